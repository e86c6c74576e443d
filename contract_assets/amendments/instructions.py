"""Cuts an amendment's operative part into instructions, each with the new wording that it brings."""

from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from contract_assets.amendments import phrases
from contract_assets.amendments.quotes import MASK, find_quotes, masked
from contract_assets.amendments.targets import Target, annex_at, find_targets
from contract_assets.analysis.headings import is_heading, opens_annex
from contract_assets.language.clause_numbers import Marker, follows, marker_at
from contract_assets.language.page_numbers import is_page_number
from contract_assets.language.patterns import lazy
from contract_assets.language.scan import Place, Scan, Wording
from contract_assets.language.sentences import ends_sentence, statement_starts
from contract_assets.language.text import DocumentText, ParagraphKind

_PREAMBLE_WITHIN = 12_000  # Characters.
_COLON = lazy(r"(?<!\d):-?\s*|:\n")
_AFTER_A_QUOTE = lazy(rf'{MASK}"?[.;]?(?:\n| (?=[А-ЯA-Z\d]))')
_LISTED = lazy(r"\n(?=[-–—•] |\(?\w{1,3}[.)] )")
_BULLET = lazy(r"[-–—•] ")
_ATTACHED_AS = Wording(r"(?:редакции|согласно|соответствии с|рэдакцыи|attached (?:hereto |to this \w+ )?as) ")
_SIGNS = " \n.;,"
_CAPTION = 90  # Characters in an item's heading.
_LONGEST_NAME = 40  # A shorter quote may only open the wording, as a defined term does.


class Instruction(NamedTuple):
    """One operative sentence."""

    head: Place  # Its own words, without the item's number.
    wording: Place | None  # What follows its colon.
    targets: list[Target]
    is_inherited: bool  # Whether the targets are those of the line above: «В пункте 3.1:».


class Amendment:
    """The operative part of an amendment. `words` is the folded text with its quotes masked."""

    def __init__(self, scan: Scan, text: DocumentText) -> None:
        self.scan, self.text = scan, text
        start = self._opening()
        self.quotes = find_quotes(scan, start, len(scan.text))
        self.words = masked(scan.folded, self.quotes)
        self.body = Place(start, self._closing(start))

    def says(self, wording: Wording, place: Place) -> bool:
        return self.scan.says(wording, self.words[slice(*place)]) is not None

    def quotes_in(self, place: Place) -> list[Place]:
        return [quote for quote in self.quotes if place.start <= quote.start < place.end]

    def edits(self, head: Place) -> bool:
        """Whether a sentence tells the reader to change the base's text."""
        if self.words[slice(*head)].isascii() or self.scan.language == "en":
            return self.says(phrases.COMMANDS, head)
        return any(
            self.says(verb, head)
            for verb in (phrases.REPLACES, phrases.DELETES, phrases.ADDS, phrases.AMENDS)
        )

    def is_formality(self, head: Place) -> bool:
        is_own = self.says(phrases.ABOUT_ITSELF, head)
        return self.says(phrases.BOILERPLATE, head) or (
            is_own and (self.says(phrases.FORMALITY, head) or self.says(phrases.TAKES_EFFECT, head))
        )

    def attached(self, annex: str | None) -> Place | None:
        """The annex of this name that follows the signatures, or all that follows them under a heading."""
        heads = [p.start for p in self.text.paragraphs if p.start >= self.body.end and opens_annex(p.text)]
        for start in heads:
            if annex is None:
                return Place(self.scan.line(start).end + 1, len(self.words)) if len(heads) else None
            if annex_at(self.scan, start) == annex:
                others = (
                    at for at in heads if at > start + 200 and annex_at(self.scan, at) not in (annex, None)
                )
                return Place(start, next(others, len(self.words) + 1) - 1)
        return None

    def attached_as(self, head: Place) -> str | None:
        """The amendment's own annex that holds the new wording: «в редакции Приложения № 1»."""
        said = self.scan.search(_ATTACHED_AS, *head)
        return annex_at(self.scan, said.end()) if said else None

    def instructions(self) -> Iterator[Instruction]:
        item: tuple[int, ...] = (0,)
        at, above = 0, list[Target]()
        while at < len(self._heads):
            head, marker = self._heads[at]
            at += 1
            if marker and marker.is_decimal:
                above = above if marker.value[: len(item)] == item or len(marker.value) > 1 else []
                item = marker.value
            own = find_targets(self.scan, self.words, *head)
            opens = self.words[slice(*head)].rstrip("-").endswith(":") or self._leads_to_quote(head, at)
            if self._is_caption(head) or (opens and self._introduces(head, at)):
                above = own or (above if opens else [])
                continue
            targets, wording = own or (above if self.edits(head) else []), None
            if opens and at < len(self._heads):
                wording, at = self._wording(at, item, targets)
            yield Instruction(head, wording, targets, not own)

    def _leads_to_quote(self, head: Place, at: int) -> bool:
        """Whether new wording follows although the colon is missing."""
        if at == len(self._heads) or not self.edits(head):
            return False
        return self.words[self._heads[at][0].start] == '"' and not self.edits(self._heads[at][0])

    def _introduces(self, head: Place, at: int) -> bool:
        """Whether a sentence only opens a list of instructions: "The Lease is amended as follows:"."""
        if any(self.says(verb, head) for verb in (phrases.REPLACES, phrases.DELETES, phrases.ADDS)):
            return False
        following = [place for place, _ in self._heads[at : at + 2] if not self._is_caption(place)]
        if following and self.edits(following[0]):
            return True
        is_general = self.says(phrases.AMENDS, head) or self.says(phrases.AGREED, head)
        return is_general and not find_targets(self.scan, self.words, *head)

    def _is_caption(self, head: Place) -> bool:
        words = self.scan.text[slice(*head)]
        if len(words) > _CAPTION or self.edits(head) or words.endswith(":"):
            return False
        paragraph = self.text.paragraph_at(head.start)._replace(
            text=words.rstrip("."), kind=ParagraphKind.BODY
        )
        is_short = len(words.split()) <= 3 and not any(map(str.isdigit, words))
        return is_page_number(words) or is_short or is_heading(paragraph)

    def _wording(self, at: int, item: tuple[int, ...], targets: list[Target]) -> tuple[Place, int]:
        """The new wording that opens with a statement, and the index of the first statement after it."""
        start, last = self._starts[at], at + 1
        while last < len(self._heads) and not self._ends_wording(last, item, targets):
            last += 1
        end = self._heads[last - 1][0].end
        quote = next((each for each in self.quotes if each.start == start + 1), None)
        if quote and self.words[start] == '"':
            rest = self.words[quote.end : self._heads[at][0].end].strip(_SIGNS + '"')
            is_whole = quote.end - quote.start > _LONGEST_NAME or last == at + 1
            goes_on = last > at + 1 and self.words[self._starts[at + 1]] == '"'
            if not rest and is_whole and not goes_on:
                return quote, at + 1
            if goes_on:
                return Place(start + 1, self.quotes_in(Place(start, end))[-1].end), last
        elif self.words[start] == '"':  # Never closed, or opened again at each paragraph.
            start, end = (
                start + 1,
                start + len(self.scan.folded[start:end].removesuffix(".").removesuffix('"')),
            )
            end += self.scan.folded[end : end + 1] == "."
        return Place(start, end), last

    def _ends_wording(self, at: int, item: tuple[int, ...], targets: list[Target]) -> bool:
        head, marker = self._heads[at]
        if self.edits(head) and (
            find_targets(self.scan, self.words, *head) or self.says(phrases.WORDS, head)
        ):
            return True
        opens_line = self.scan.text[self._starts[at] - 1] == "\n"
        if marker and marker.is_decimal and opens_line:
            is_new = any(f"{marker.label}.".startswith(f"{each.clause}.") for each in targets)
            is_next = follows(marker.value, item) and len(marker.value) <= len(item)
            return (is_next and item != (0,) and not (is_new and len(marker.value) > 1)) or (
                not is_new and self.is_formality(head)
            )
        return opens_line and self.is_formality(head)

    @cached_property
    def _starts(self) -> list[int]:
        return [start for start, _, _ in self._statements]

    @cached_property
    def _heads(self) -> list[tuple[Place, Marker | None]]:
        return [(head, marker) for _, head, marker in self._statements]

    @cached_property
    def _statements(self) -> list[tuple[int, Place, Marker | None]]:
        """Each statement's start, its words, and the number before them."""
        text, (start, end) = masked(self.scan.text, self.quotes), self.body
        cuts = {start, *statement_starts(text, self.words)}
        cuts.update(
            found.end() for cut in (_COLON, _AFTER_A_QUOTE) for found in cut.finditer(text, start, end)
        )
        cuts.update(at.end() for at in _LISTED.finditer(text, start, end) if self._may_end(at.start()))
        ordered = [at for at in sorted(cuts) if start <= at < end and not self._splits_words(at)]
        found, opened, marker = [], None, None
        for first, last in zip(ordered, [*ordered[1:], end], strict=False):
            words = text[first:last].rstrip()
            number = marker_at(words)
            if number and number.word and words[number.end : number.end + 1].islower():
                number = None  # «Пункт 4.1. изложить…» names a clause of the base.
            skipped = number.end if number else bullet.end() if (bullet := _BULLET.match(words)) else 0
            if number and number.word and self.edits(Place(first, last)):
                number, skipped = None, 0
            opened, marker = first if opened is None else opened, marker or number
            if words[skipped:].strip(_SIGNS) and not self.scan.is_note(first):
                found.append((opened, Place(first + skipped, first + len(words)), marker))
                opened, marker = None, None
        return found

    def _may_end(self, at: int) -> bool:
        line = self.scan.text[self.scan.line(at - 1).start : at]
        return ends_sentence(line) or line.endswith((",", " and")) or len(line) < _CAPTION

    def _splits_words(self, at: int) -> bool:
        """Whether a cut falls within «п. 3.4. Договора» or «слова: "…" заменить»."""
        if at == self.body.start:
            return False
        return (
            bool(_HELD.pattern().search(self.words, max(at - 40, 0), at)) and self.scan.text[at - 1] != "\n"
        ) or bool(self.words[at - 2 : at] == ": " and _GOES_ON.pattern().match(self.words, at))

    def _opening(self) -> int:
        """The operative part follows "agree as follows", or else the preamble's last sentence."""
        scan = self.scan
        if agreed := scan.search(phrases.AGREED, 0, _PREAMBLE_WITHIN):
            is_sentence = agreed[0].startswith("now")
            return agreed.start() if is_sentence else _skipped(scan.folded, agreed.end())
        preamble = scan.search(phrases.PREAMBLE, 0, _PREAMBLE_WITHIN // 4)
        if not preamble:
            return next(
                (p.start for p in self.text.paragraphs if ends_sentence(p.text) and len(p.text) > 40), 0
            )
        end = scan.sentence(preamble.start()).end
        colon = scan.folded.find(": ", preamble.end(), end)
        return _skipped(scan.folded, end if colon < 0 else colon)

    def _closing(self, start: int) -> int:
        first = bisect_right(self.text.paragraphs, start, key=lambda paragraph: paragraph.start)
        for before, paragraph in zip(
            self.text.paragraphs[max(first - 1, 0) :], self.text.paragraphs[first:], strict=False
        ):
            if self.words[paragraph.start] == MASK or before.text.endswith(":"):
                continue
            place = Place(paragraph.start, paragraph.end)
            is_annex = (
                opens_annex(paragraph.text) and not self.edits(place) and not ends_sentence(paragraph.text)
            )
            if is_annex or self.scan.match(phrases.SIGNATURES, *place):
                return paragraph.start - 1
        return len(self.words)


_HELD = Wording(r"(?:\bп|\bпп|пункт\w*|раздел\w*|стать\w+|, \d[\d.]*| и \d[\d.]*)\.? ?[\d.]*\d\. $")
_GOES_ON = Wording(
    rf'"{MASK}+",? (?:замен|исключ|на |помен|замян|выключ|допол|удал|and |with |is |are |shall )'
)


def _skipped(folded: str, at: int) -> int:
    while folded[at : at + 1] in (" ", ":", ".", ","):
        at += 1
    return at
