"""Describes a mention of a date or a sum by the cues around it: named lists of phrases in `TOPIC.yaml`.

Phrases are separated by commas. In a phrase, `a|b` is either word, `a*` is any word that begins so, `a?` may
be left out, `N` is a number, `_` is any word, `...` is up to six words and `$name` stands for any word of a
list under `words`. A phrase hides the shorter ones within it, unless either has a `...`: «в течение срока
действия» hides «срока действия».
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from pathlib import Path
from string import Template
from typing import Any, NamedTuple

import yaml

from contract_assets.language.folding import fold_letters
from contract_assets.language.patterns import lazy
from contract_assets.language.scan import Place
from contract_assets.language.word_cache import WordCache
from contract_assets.prescreen.contract_scan import ContractScan

FOLDER = Path(__file__).parent
_WORD = lazy(r"[^\W\d_]+|[%/]")
_BETWEEN_WORDS = r"\W{0,4}"
_GAP = r"(?:\W{1,4}\w++){0,6}?"
_WILDCARDS = {"N": r"\d++", "_": r"\w++"}
_ADJACENT = 70  # The most characters of fillers between a mention and a cue that is next to it.
_FIRST_WORDS = 16  # Characters, with room for the number of a clause.
_CLAUSE_NUMBER = 12  # A statement of fewer characters may be just the number of the next.


class Hit(NamedTuple):
    """One phrase of a cue in the text."""

    start: int
    end: int
    cue: str
    hides: bool  # Whether it hides the phrases within it. One with a gap does not.


class Context(NamedTuple):
    """The cues around one mention, by where they stand. Each list is in the order of the text."""

    begins: Sequence[str]  # Among the first words of the sentence.
    before: Sequence[str]  # Earlier in the sentence.
    lead: Sequence[str]  # Earlier in the sentence, since the previous mention.
    opens: Sequence[str]  # The first of the lead, which is usually its subject.
    next_to: Sequence[str]  # Just before the mention, with only fillers between.
    then: Sequence[str]  # Just after it.
    after: Sequence[str]  # Later in the sentence, up to the next mention.

    def features(self) -> dict[str, float]:
        """A feature for each cue in each position, named as in `next_to:until`."""
        return {f"{where}:{cue}": 1 for where, cues in zip(self._fields, self, strict=True) for cue in cues}


class _Phrase(NamedTuple):
    cue: str
    words: str


class Cues:
    """The cues of one topic. A phrase is compiled when its first word is first met."""

    def __init__(self, topic: str) -> None:
        self._path = FOLDER / f"{topic}.yaml"
        self._opening_with = WordCache(self._phrases)

    def hits(self, scan: ContractScan, sentence: Place) -> list[Hit]:
        """The cues in a sentence, in order."""
        return scan.once(self._hits, sentence)

    def around(
        self, scan: ContractScan, mention: Place, between: Place, asides: Sequence[Place] = ()
    ) -> Context:
        """A mention's context. `between` runs from the previous mention to the next. Asides are skipped."""
        sentence = scan.sentence(mention.start)
        hits = self.hits(scan, sentence)
        if asides:
            hits = [hit for hit in hits if not any(start <= hit.start < end for start, end in asides)]
        before = [hit for hit in hits if hit.end <= mention.start]
        lead = [hit for hit in before if hit.start >= between.start]
        after = [hit for hit in hits if mention.end <= hit.start < between.end]
        return Context(
            begins=[hit.cue for hit in before if hit.start < sentence.start + _FIRST_WORDS],
            before=[hit.cue for hit in before],
            lead=[hit.cue for hit in lead],
            opens=[hit.cue for hit in lead if hit.start == lead[0].start],
            next_to=[hit.cue for hit in lead if self._adjoin(scan, hit.end, mention.start)],
            then=[hit.cue for hit in after if self._adjoin(scan, mention.end, hit.start)],
            after=[hit.cue for hit in after],
        )

    def above(self, scan: ContractScan, offset: int) -> list[str]:
        """The cues of the sentence before the one at an offset. It may be a heading, or open a list."""
        sentence = scan.sentence(offset)
        for _ in range(2):
            if not sentence.start:
                break
            sentence = scan.sentence(sentence.start - 1)
            if (hits := self.hits(scan, sentence)) or sentence.end - sentence.start >= _CLAUSE_NUMBER:
                return [hit.cue for hit in hits]
        return []

    def _adjoin(self, scan: ContractScan, start: int, end: int) -> bool:
        between = scan.folded[start:end].strip()
        return not between or (len(between) <= _ADJACENT and self._fillers.issuperset(_WORD.findall(between)))

    def _hits(self, scan: ContractScan, sentence: Place) -> list[Hit]:
        found = [
            Hit(said.start(), said.end(), cue, hides)
            for word in _WORD.finditer(scan.folded, *sentence)
            for cue, pattern, hides in self._opening_with[word[0]]
            if (said := pattern.match(scan.folded, word.start(), sentence.end))
        ]
        kept, cover = [], Hit(0, 0, "", True)
        for hit in sorted(found, key=lambda hit: (hit.start, -hit.end, hit.cue)):
            if hit.end > cover.end or hit[:2] == cover[:2] or not hit.hides:
                kept.append(hit)
                cover = hit if hit.hides else cover
        return kept

    def _phrases(self, word: str) -> tuple[tuple[str, re.Pattern[str], bool], ...]:
        keys = [word, *(word[:length] + "*" for length in range(2, min(len(word), 20) + 1))]
        phrases = dict.fromkeys(phrase for key in keys for phrase in self._by_first_word.get(key, ()))
        return tuple((cue, _compiled(words), "..." not in words) for cue, words in phrases)

    @cached_property
    def _lists(self) -> dict[str, Any]:
        return dict(yaml.load(fold_letters(self._path.read_text("utf-8")), yaml.CSafeLoader))

    @cached_property
    def _fillers(self) -> frozenset[str]:
        return frozenset(self._lists["fillers"].split())

    @cached_property
    def _by_first_word(self) -> dict[str, list[_Phrase]]:
        index = defaultdict(list)
        named = {name: "|".join(words.split()) for name, words in self._lists["words"].items()}
        for cue, languages in self._lists["cues"].items():
            for words in Template(",".join(languages.values())).substitute(named).split(","):
                for first in words.split()[0].split("|"):
                    index[first].append(_Phrase(cue, words.strip()))
        return index


def with_neighbours(scan: ContractScan, places: Sequence[Place]) -> Iterator[tuple[Place, Place]]:
    """Each of some mentions in order, with the stretch from the previous one to the next."""
    for index, place in enumerate(places):
        following = places[index + 1].start if index + 1 < len(places) else len(scan.text)
        yield place, Place(places[index - 1].end if index else 0, following)


@cache
def _compiled(phrase: str) -> re.Pattern[str]:
    parts = []
    for word in phrase.split():
        either = "|".join(map(_word_pattern, word.removesuffix("?").split("|")))
        parts.append(_GAP if word == "..." else f"(?:{_BETWEEN_WORDS}(?:{either})){'?' * word.endswith('?')}")
    return re.compile("".join(parts))


def _word_pattern(word: str) -> str:
    if word in _WILDCARDS:
        return _WILDCARDS[word]
    return (
        re.escape(word[:-1]) + r"\w*+" if word.endswith("*") else re.escape(word) + r"\b" * word[-1].isalnum()
    )
