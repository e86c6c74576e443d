"""An amendment's text, ready for patterns: its operative part, its quotes and its attached annexes."""

from bisect import bisect_left
from operator import attrgetter

from contract_assets.amendments import phrases
from contract_assets.amendments.quotes import MASK, find_quotes, masked
from contract_assets.amendments.targets import Target, annex_at, find_targets, is_attached
from contract_assets.analysis.headings import opens_annex
from contract_assets.language.clause_numbers import marker_at
from contract_assets.language.scan import Place, Scan, Wording
from contract_assets.language.sentences import ends_sentence
from contract_assets.language.text import DocumentText, Paragraph

# Lengths in characters.
_PREAMBLE_WITHIN = 12_000
_FIRST_PAGE = 3000
_SHORTEST_SENTENCE = 40
_ANNEX_HEADING = 200
_ANNEX_NAME = 16
_NEAR = 120
_LINES_AHEAD = 25

_ATTACHED_AS = Wording(
    ru=r"редакции|согласно|соответствии с",
    be="рэдакцыі",
    en=r"attached (?:hereto |to this \w+ )?as|(?:replaced|entirety|replacing it) (?:by|with)|form of"
    r"(?: the| an?| new| revised| attached)*",
    frame="... ",
)
_ATTACHED_ANNEX = Wording(r"\b(?:exhibit|schedule|annex|appendix|attachment) ")
_THEN = Wording(r"\b(?:shall|will|is|are|считать|понимать)\b")
_AS_AMENDED = Wording(r"\bas (?:\w+ )?(?:amended|modified)")
_VERBS = (phrases.REPLACES, phrases.DELETES, phrases.ADDS, phrases.AMENDS)


class Amendment:
    """`words` is the folded text with the quotes of its operative part masked."""

    def __init__(self, scan: Scan, text: DocumentText) -> None:
        self.scan, self.text, self.words = scan, text, scan.folded
        self._quotes: list[Place] = []  # Those of the opening are not masked.
        start = self._opening()
        self._quotes = find_quotes(scan, start, len(scan.text))
        self.words = masked(scan.folded, self._quotes)
        self.body = Place(start, max(self._closing(start), start))

    def says(self, wording: Wording, place: Place) -> bool:
        return self.scan.says(wording, self.words[slice(*place)]) is not None

    def quotes_in(self, place: Place) -> list[Place]:
        first, last = (bisect_left(self._quotes, at, key=attrgetter("start")) for at in place)
        return self._quotes[first:last]

    def targets_in(self, place: Place, *, cited: bool = False) -> list[Target]:
        return find_targets(self.scan, self.words, *place, cited=cited)

    def edits(self, head: Place) -> bool:
        """Whether a sentence tells the reader to change the base's text."""
        if self.renames(head):
            return True
        if self.words[slice(*head)].isascii() or self.scan.language == "en":
            return self.says(phrases.COMMANDS, head)
        return any(self.says(verb, head) for verb in _VERBS)

    def renames(self, head: Place) -> bool:
        """Whether references to some quoted words are to be read as other quoted words."""
        quotes = self.quotes_in(head)
        if len(quotes) != 2 or not self.says(phrases.REFERS, Place(head.start, quotes[1].start)):
            return False
        return self.says(_THEN, Place(quotes[0].end, quotes[1].start)) and not self.says(_AS_AMENDED, head)

    def is_closing(self, head: Place) -> bool:
        """Whether it is a formality that no clause of the base could hold."""
        about = (phrases.FORMALITY, phrases.TAKES_EFFECT, phrases.BOILERPLATE, phrases.COPIES)
        names = phrases.ABOUT_ITSELF.pattern(self.scan.languages).finditer(self.words, *head)
        near = [Place(max(head.start, n.start() - _NEAR), min(head.end, n.end() + _NEAR)) for n in names]
        is_own = any(self.says(each, place) for each in about for place in near)
        return is_own or self.says(phrases.THE_REST, head)

    def attached(self, annex: str | None) -> Place | None:
        """The annex of this name that follows the signatures. With no name, all under the first heading."""
        heads = [p for p in self.text.paragraphs if p.start >= self.body.end and opens_annex(p.text)]
        names = [annex_at(self.scan, head.start) for head in heads]
        end = len(self.words)
        if annex is None:
            return Place(heads[0].end + 1, end) if heads and heads[0].end < end else None
        if annex not in names:
            return None
        start = heads[names.index(annex)].start
        others = (head.start for head, name in zip(heads, names, strict=True) if name not in (annex, None))
        return Place(start, next((at - 1 for at in others if at > start + _ANNEX_HEADING), end))

    def attached_as(self, head: Place) -> str | None:
        """The amendment's own annex that holds the new wording: «в редакции Приложения № 1»."""
        names = (annex_at(self.scan, said.end()) for said in self.scan.every(_ATTACHED_AS, *head))
        own = (each.clause for each in self._annexes_in(head) if is_attached(self.scan, each))
        return next(filter(None, names), None) or next(own, None)

    def _annexes_in(self, head: Place) -> list[Target]:
        starts = (said.start() for said in self.scan.every(_ATTACHED_ANNEX, *head))
        return [
            each for at in starts for each in self.targets_in(Place(at, min(at + _ANNEX_NAME, head.end)))[:1]
        ]

    def _opening(self) -> int:
        """The operative part follows "agree as follows" or the preamble, or opens with an instruction."""
        scan = self.scan
        preamble = scan.search(phrases.PREAMBLE, 0, _FIRST_PAGE)
        if agreed := scan.search(phrases.AGREED, 0, _PREAMBLE_WITHIN):
            start = agreed.start() if agreed[0].startswith("now") else self._skipped(agreed.end())
        elif preamble:
            end = scan.sentence(preamble.start()).end
            colon = scan.folded.find(": ", preamble.end(), end)
            start = self._skipped(end if colon < 0 else colon)
        else:
            whole = (
                p for p in self.text.paragraphs if len(p.text) > _SHORTEST_SENTENCE and ends_sentence(p.text)
            )
            return next((paragraph.start for paragraph in whole), 0)
        at = scan.sentence(preamble.start()).start if preamble else start
        while (sentence := scan.sentence(at)).end <= start and at < sentence.end:
            if self._acts(sentence) and not self.says(phrases.RECITES, sentence):
                return sentence.start
            at = sentence.end + 1
        return start

    def _acts(self, sentence: Place) -> bool:
        is_edit = self.edits(sentence) and bool(self.targets_in(sentence))
        return is_edit or self.says(phrases.TERMINATES, sentence)

    def _skipped(self, at: int) -> int:
        while self.words[at : at + 1] in (" ", ":", ".", ","):
            at += 1
        return at

    def _closing(self, start: int) -> int:
        """The signatures or an annex end the operative part, unless a numbered instruction soon follows."""
        lines = self.text.paragraphs
        for line in lines[self.text.paragraph_at(start).position + 1 :]:
            if self.words[line.start] == MASK or lines[line.position - 1].text.endswith(":"):
                continue
            place = Place(line.start, line.end)
            is_annex = opens_annex(line.text) and not self.edits(place) and not ends_sentence(line.text)
            if self.scan.match(phrases.TESTIMONIUM, line.start):
                return line.start - 1
            if (is_annex or self.scan.match(phrases.SIGNATURES, *place)) and not any(
                map(self._goes_on, lines[line.position + 1 : line.position + _LINES_AHEAD])
            ):
                return line.start - 1
        return len(self.words)

    def _goes_on(self, line: Paragraph) -> bool:
        place = Place(line.start, line.end)
        return bool(marker_at(line.text)) and (
            self.is_closing(place) or (self.edits(place) and bool(self.targets_in(place)))
        )
