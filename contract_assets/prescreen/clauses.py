"""Decides whether a contract has a clause of some kind, by ranking the sentences that may be one."""

from collections.abc import Callable, Iterator

from contract_assets.language.scan import Found, Place, Stems, Wording
from contract_assets.prescreen.contract_scan import ContractScan
from contract_assets.prescreen.ranking import Candidate, Features, Ranker

_MOST_SENTENCES = 3  # Kept as evidence. Further ones add nothing to the confidence.
_LONGEST_ENTRY = 90  # Characters in a heading, or in a line of the table of contents.
_LONGEST_CONTENTS = 6000
_CONTENTS = Stems(ru="содержание,оглавление", be="змест", en="contents,index")
_PAGE_NUMBER = Wording(r"[^\W\d]\)?(?: \| | )\d{1,3}$")
_LEADER = Wording(r"[^.]{0,90}(?:\.{4,200}+|(?:\. ){3,100}+\.?) ?\d{1,3}\b")


class Flag:
    """A term that is true or false. `describe` gives the features of a sentence that has one of the stems."""

    def __init__(self, name: str, stems: Stems, describe: Callable[[ContractScan, Place], Features]) -> None:
        self._stems, self._describe = stems, describe
        self.ranker = Ranker(name, self._propose)

    def read(self, scan: ContractScan) -> Found[bool]:
        """True with the plainest sentences as evidence, or else False. Either has its confidence."""
        chance = self.ranker.ranked(scan)[0].confidence or 0
        sentences = [c for c in self.ranker.candidates(scan) if c.places]
        if chance < self.ranker.least_confidence or not sentences:
            return Found(False, (), confidence=round(1 - chance, 3))
        plain = [c for c in sentences if self.ranker.score(c.features) > 0] or sentences[:1]
        return Found(True, tuple(sorted(c.places[0] for c in plain)), confidence=chance)

    def holds(self, scan: ContractScan, sentence: Place) -> bool:
        """Whether one sentence is likelier than not to be such a clause."""
        return self.ranker.score(self._features(scan, sentence)) > 0

    def _features(self, scan: ContractScan, sentence: Place) -> Features:
        return {
            "sentence": 1,
            "in_contents": all(_is_in_contents(scan, at) for at in scan.offsets(self._stems, *sentence)),
            **self._describe(scan, sentence),
        }

    def _propose(self, scan: ContractScan) -> Iterator[Candidate[bool]]:
        # The clause may be there in words that have none of the stems.
        yield Candidate(True, (), {"unseen": 1, "unseen_in_noise": scan.is_noisy})
        scored, plain = [], 0
        for sentence in scan.sentences_with(self._stems):
            features = self._features(scan, sentence)
            scored.append((self.ranker.score(features, self.ranker.by_hand), sentence, features))
            if (plain := plain + (scored[-1][0] > 0)) == _MOST_SENTENCES:
                break
        for _, sentence, features in sorted(scored, key=lambda each: -each[0])[:_MOST_SENTENCES]:
            yield Candidate(True, (sentence,), features)


def _is_in_contents(scan: ContractScan, offset: int) -> bool:
    """Whether a word is in an entry of the table of contents, which ends in a page number."""
    line = scan.line(offset)
    if scan.match(_LEADER, offset):
        return True
    is_entry = line.end - line.start < _LONGEST_ENTRY and scan.search(_PAGE_NUMBER, line.end - 12, line.end)
    return bool(is_entry) and any(0 < offset - at < _LONGEST_CONTENTS for at in scan.once(_contents_headings))


def _contents_headings(scan: ContractScan) -> list[int]:
    return [at for at in scan.offsets(_CONTENTS) if scan.line(at).end - at <= len("содержание:")][:3]
