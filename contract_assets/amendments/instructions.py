"""Groups an amendment's statements into instructions, each with the new wording that it brings."""

from collections.abc import Iterator
from typing import NamedTuple

from contract_assets.amendments import phrases
from contract_assets.amendments.amendment import Amendment
from contract_assets.amendments.statements import SIGNS, statements_of
from contract_assets.amendments.targets import Target, narrowed
from contract_assets.analysis.headings import is_heading
from contract_assets.language.clause_numbers import Marker, follows
from contract_assets.language.page_numbers import is_page_number
from contract_assets.language.scan import Place, Wording
from contract_assets.language.text import ParagraphKind

_CAPTION = 90  # Characters in an item's heading.
_WORDS_IN_A_LABEL = 6
_FORMAL_SENTENCES = 12  # Any more under one heading are shown, in case its end was missed.
_LONGEST_NAME = 40  # A shorter quote may only open the wording, as a defined term does.
_CAPTIONED = Wording(
    r"(?:\w+ )?(?:amendment|modification|change|deletion|addition|replacement|revision)s? (?:to|of) "
    r"(?:section|article|clause|paragraph|exhibit|schedule)s? \S+"
    r"(?: (?:of|to) (?:the )?(?:\w+ ){0,3}\w+\.?)?$"
)
_NAMES_A_CLAUSE = Wording(
    r"(?:section|article|clause|paragraph|exhibit|schedule) \S+(?: of the agreement)?,? ?"
    r"(?:\([^()]+\)|-(?: (?!is |shall |will )[\w,]+){1,6})?\.?$"
)
_OPENS = Wording(
    r":-*$|\b(?:as follows|with the following)[.;,]?$|\b(?:amended|modified|revised)(?: by| to)?$"
)
_OF_THE_CONTRACT = Wording(r"\.?,? (?:(?:of|to) the (?:\w+ ){0,3}(?:agreement|contract|lease)|договора)")
_THE_FOLLOWING = Wording(r"\bthe following\b|следующего содержания|редакции")
_HEREBY = Wording(r"\bhereby\b")
_NO_ITEM = (0,)


class Instruction(NamedTuple):
    """One operative sentence."""

    head: Place  # Its own words, without the item's number.
    wording: Place | None  # What follows its colon.
    targets: list[Target]  # Its own, or else those of the line above: «В пункте 3.1:».
    introduction: Place | None  # The sentence that opens its list, which may give the day.
    item: str  # Its number in the amendment.
    is_formal: bool = False  # Whether it stands under a heading such as "Miscellaneous".


class _Scope(NamedTuple):
    """What stands under a heading or a lead-in, which has this number."""

    marker: Marker | None

    def ends_at(self, other: Marker) -> bool:
        if not self.marker:
            return other.is_decimal and len(other.value) == 1
        if self.marker.is_decimal:
            return other.is_decimal and len(other.value) <= len(self.marker.value)
        return other.style is self.marker.style or (other.is_decimal and other.value != (1,))

    def is_inner(self, other: Marker) -> bool:
        return bool(self.marker) and not other.is_decimal


class Instructions:
    def __init__(self, amendment: Amendment) -> None:
        self._amendment, self._statements = amendment, statements_of(amendment)
        self._item: tuple[int, ...] = _NO_ITEM  # The amendment's own number for the current item.
        self._marker: Marker | None = None  # Its last number or letter.

    def __iter__(self) -> Iterator[Instruction]:
        amendment, at = self._amendment, 0
        above, introduction = list[Target](), None
        lead: _Scope | None = None  # The list that `above` and `introduction` hold for.
        formal: _Scope | None = None
        formal_until = 0
        while at < len(self._statements):
            _, head, marker = self._statements[at]
            at += 1
            if marker:
                self._marker = marker
                self._item = marker.value if marker.is_decimal else self._item
                formal = None if formal and formal.ends_at(marker) else formal
                if lead and lead.ends_at(marker):
                    introduction, above, lead = introduction if lead.is_inner(marker) else None, [], None
            own = [self._within(above, each) for each in amendment.targets_in(head)]
            opens = amendment.says(_OPENS, head) or self._leads_to_quote(head, at)
            if opens and self._introduces(head, at):
                introduction = head if not (own and introduction) or self._names(head) else introduction
                above, lead = own or (above if self._names(head) else []), self._scope(marker, bool(own))
            elif self._is_caption(head):
                above, lead = (own, self._scope(marker, True)) if own else (above, lead)
                if amendment.says(phrases.FORMAL_HEADINGS, head) and not own:
                    formal, formal_until = formal or _Scope(marker), at + _FORMAL_SENTENCES
                elif formal and not (formal.marker and marker):
                    formal = None
            else:
                targets, wording = own or (above if amendment.edits(head) else []), None
                if opens and at < len(self._statements):
                    wording, at = self._wording(at, targets)
                    wording = wording if amendment.scan.text[slice(*wording)].strip() else None
                item = ".".join(map(str, self._item))
                yield Instruction(
                    head, wording, targets, introduction, item, is_formal=bool(formal) and at <= formal_until
                )

    def _scope(self, marker: Marker | None, names_clause: bool) -> _Scope | None:
        """An unnumbered lead-in that names no clause holds to the end."""
        marker = marker or self._marker
        return _Scope(marker) if marker or names_clause else None

    def _names(self, head: Place) -> bool:
        return self._amendment.says(phrases.A_DEFINITION, head)

    def _within(self, above: list[Target], target: Target) -> Target:
        is_apart = not above or (above[0].annex and self._amendment.scan.match(_OF_THE_CONTRACT, target.end))
        return target if is_apart else narrowed(above[0], target)

    def _leads_to_quote(self, head: Place, at: int) -> bool:
        """Whether new wording follows although the colon is missing."""
        if at == len(self._statements) or not self._amendment.edits(head):
            return False
        start, following, _ = self._statements[at]
        return self._amendment.words[start] == '"' and not self._amendment.edits(following)

    def _introduces(self, head: Place, at: int) -> bool:
        """Whether a sentence only opens a list of instructions: "The Lease is amended as follows:"."""
        amendment = self._amendment
        if any(amendment.says(verb, head) for verb in (phrases.REPLACES, phrases.DELETES, phrases.ADDS)):
            is_general = not (amendment.targets_in(head) or amendment.says(_THE_FOLLOWING, head))
            if not (is_general and at < len(self._statements) and self._commands(at)):
                return False
        following = [each.head for each in self._statements[at : at + 2] if not self._is_caption(each.head)]
        if following and amendment.edits(following[0]):
            return True
        is_general = amendment.says(phrases.AMENDS, head) or amendment.says(phrases.AGREES, head)
        return is_general and not (amendment.targets_in(head) or self._names(head))

    def _commands(self, at: int) -> bool:
        """Whether a statement is an instruction, and so no part of a new wording."""
        amendment, head = self._amendment, self._statements[at].head
        if not amendment.edits(head):
            return bool(amendment.says(phrases.RENUMBERS, head) and amendment.targets_in(head))
        names_words = amendment.says(phrases.WORDS, head) and bool(amendment.quotes_in(head))
        is_plain = amendment.says(_HEREBY, head) and amendment.says(phrases.AMENDS, head)
        return names_words or is_plain or self._names(head) or bool(amendment.targets_in(head))

    def _is_caption(self, head: Place) -> bool:
        """Whether it is a heading or a page's number."""
        amendment = self._amendment
        words, following = amendment.scan.text[slice(*head)], amendment.scan.text[head.end : head.end + 1]
        if len(words) > _CAPTION or amendment.edits(head):
            return False
        if words.endswith(":"):
            is_label = len(words.split()) <= _WORDS_IN_A_LABEL and words.isascii()
            return is_label and following == " "
        if is_page_number(words) or len(words.split()) == 1 or amendment.scan.match(_CAPTIONED, *head):
            return True
        if amendment.scan.match(_NAMES_A_CLAUSE, *head):
            return True
        if words.endswith(".") and not words.isascii() and following != " ":
            return False
        line = amendment.text.paragraph_at(head.start)
        return is_heading(line._replace(text=" ".join(words.rstrip(".").split()), kind=ParagraphKind.BODY))

    def _wording(self, at: int, targets: list[Target]) -> tuple[Place, int]:
        """The new wording that opens with a statement, and the index of the first statement after it."""
        words, statements, last = self._amendment.words, self._statements, at + 1
        while last < len(statements) and not self._ends_wording(at, last, targets):
            last += 1
        while last - 1 > at and self._opens_next_item(last - 1):
            last -= 1
        start, end = statements[at].start, statements[last - 1].head.end
        if words[start] != '"':
            return Place(start, end), last
        quotes = self._amendment.quotes_in(Place(start, end))
        if not quotes or quotes[0].start != start + 1:  # Never closed, or opened again at each paragraph.
            return Place(
                start + 1, max(start + 1, start + len(words[start:end].removesuffix('".').removesuffix('"')))
            ), last
        rest = words[quotes[0].end : statements[at].head.end].strip(SIGNS + '"')
        if (
            not rest and last > at + 1 and words[statements[at + 1].start] == '"'
        ):  # Each line has its own quotes.
            return Place(start + 1, quotes[-1].end), last
        if rest in ("", "and") and (quotes[0].end - start > _LONGEST_NAME or last == at + 1):
            return quotes[0], at + 1
        return Place(start, end), last

    def _opens_next_item(self, at: int) -> bool:
        """Whether the last statement before an instruction is its caption, and so no part of the wording."""
        _, head, marker = self._statements[at]
        is_same_line = self._amendment.scan.text[head.end : head.end + 1] == " "
        return marker is not None and is_same_line and self._is_caption(head)

    def _ends_wording(self, first: int, at: int, targets: list[Target]) -> bool:
        amendment, (start, head, marker) = self._amendment, self._statements[at]
        opens_line = amendment.scan.text[start - 1] == "\n"
        if self._commands(at):
            return True
        if marker and not marker.is_decimal and self._marker and marker.style is self._marker.style:
            is_next = marker.value == (self._marker.value[0] + 1,)
            earlier = (each.marker for each in self._statements[first:at])
            if is_next and not any(each and each.style is marker.style for each in earlier):
                return True
        if marker and marker.is_decimal and (opens_line or marker.value == (self._item[0] + 1,)):
            is_new = any(f"{marker.label}.".startswith(f"{each.clause}.") for each in targets)
            is_next = follows(marker.value, self._item) and len(marker.value) <= len(self._item)
            if is_next and self._item != _NO_ITEM and not (is_new and len(marker.value) > 1):
                return True
        return opens_line and amendment.is_closing(head)
