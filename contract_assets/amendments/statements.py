"""Cuts an amendment's operative part into statements. No cut falls within a quote."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from contract_assets.amendments import phrases
from contract_assets.amendments.amendment import Amendment
from contract_assets.amendments.compounds import cuts_within
from contract_assets.amendments.quotes import MASK, masked
from contract_assets.language.clause_numbers import Marker, marker_at
from contract_assets.language.page_numbers import FILING_PAGE_BREAK, FILING_SOURCE, is_page_number
from contract_assets.language.patterns import lazy
from contract_assets.language.scan import Place, Wording
from contract_assets.language.sentences import ends_sentence, is_open_ended, statement_starts

_COLON = lazy(r"(?<!\d):-?\s*|:\s")
_AFTER_A_QUOTE = lazy(rf"{MASK}[\"”»“][.;]?(?:\n(?![a-zа-я]\w)| (?=[А-ЯA-Z]\w|\d+\.))|{MASK}[\"”»“][.;] ")
_BEFORE_AN_ITEM = lazy(r"\n(?=[-–—•] |\(?\w{1,3}[.)]\s)")
_BULLET = lazy(r"[-–—•] ")
_AFTER_A_REFERENCE = Wording(
    r"(?:\bпп?\.?|пункт\w*|раздел\w*|стать\w+|\d\.?,|\d и) ?\d{1,2}(?:\.\d{1,2})*\. $"
)
_QUOTE_GOES_ON = Wording(
    rf'"{MASK}+",? (?:зам[ея]н|[иc]сключ|выключ|помен|допол|удал|(?:на|and|with|is|are|shall) )'
)
_AFTER_AN_OPENER = Wording(r"\b(?:the|this|that|all|as) $")
_FOOTER = lazy(rf"{FILING_SOURCE}|.{{0,60}}Initials:? ?_+.{{0,60}}")
_A_PAGE_LINE = lazy(rf"(?m)^(?:{FILING_SOURCE}|{FILING_PAGE_BREAK})$")
_INSTEAD = Wording(
    r"therefor\b|in (?:its|their) (?:place|stead)|in lieu thereof|^(?:it|they) \w+ (?:\w+ )?replaced"
)
_SHORT_LINE = 90  # Characters.
SIGNS = " \n.;,"


class Statement(NamedTuple):
    start: int  # With its number.
    head: Place  # Its words, without the number.
    marker: Marker | None


def statements_of(amendment: Amendment) -> list[Statement]:
    """A deletion, and the sentence that says what comes in its place, are one statement."""
    statements: list[Statement] = []
    for each in _cut(amendment):
        if amendment.words[slice(*each.head)] == "and":
            continue
        if statements and _fills_place(amendment, statements[-1].head, each.head):
            statements[-1] = statements[-1]._replace(head=Place(statements[-1].head.start, each.head.end))
        else:
            statements.append(each)
    return statements


def _fills_place(amendment: Amendment, last: Place, head: Place) -> bool:
    if not amendment.says(_INSTEAD, head) or amendment.says(phrases.DELETES, head):
        return False
    only_deletes = amendment.says(phrases.DELETES, last) and not amendment.says(phrases.REPLACES, last)
    named = {each.clause for each in amendment.targets_in(last)}
    is_same = all(each.clause in named for each in amendment.targets_in(head))
    return only_deletes and is_same and amendment.edits(last) and amendment.edits(head)


def _cut(amendment: Amendment) -> Iterator[Statement]:
    scan, (start, end) = amendment.scan, amendment.body
    text = masked(scan.text, amendment.quotes_in(Place(0, len(scan.text))))
    cuts = set(statement_starts(text, amendment.words))
    cuts.update(found.end() for cut in (_COLON, _AFTER_A_QUOTE) for found in cut.finditer(text, start, end))
    cuts.update(
        at.end() for at in _BEFORE_AN_ITEM.finditer(text, start, end) if _may_end(amendment, at.start())
    )
    for line in _A_PAGE_LINE.finditer(text, start, end):
        if ends_sentence(text[max(line.start() - 20, 0) : line.start() - 1].rstrip("\n0123456789")):
            cuts.update((line.start(), line.end() + 1))
    ordered = [start, *(at for at in sorted(cuts) if start < at < end and not _splits_words(amendment, at))]
    ordered = sorted(
        {*ordered, *(at for pair in pairwise([*ordered, end]) for at in cuts_within(amendment, Place(*pair)))}
    )
    opened, marker = None, None
    for first, last in zip(ordered, [*ordered[1:], end], strict=True):
        words = text[first:last].rstrip()
        number = marker_at(text[first:last])
        if number and number.word and _is_instruction(amendment, Place(first, last)):
            number = None  # «Пункт 4.1. изложить…» names a clause of the base.
        skipped = found.end() if (found := _BULLET.match(words)) else number.end if number else 0
        opened, marker = first if opened is None else opened, marker or number
        if words[skipped:].strip(SIGNS) and not _is_furniture(amendment, Place(first, first + len(words))):
            yield Statement(opened, Place(first + skipped, first + len(words)), marker)
            opened, marker = None, None
        elif not marker:
            opened = None


def _is_instruction(amendment: Amendment, place: Place) -> bool:
    """Whether it edits a clause, or gives one clause another's number."""
    if amendment.edits(place):
        return True
    return amendment.says(phrases.RENUMBERS, place) and len(amendment.targets_in(place)) == 2


def _is_furniture(amendment: Amendment, head: Place) -> bool:
    """Whether it belongs to the page rather than to the text."""
    words = amendment.scan.text[slice(*head)]
    is_line = amendment.scan.text[head.start - 1] == "\n" and "\n" not in words
    if is_line and (is_page_number(words) or _FOOTER.fullmatch(words)):
        return True
    is_legend = amendment.says(phrases.FURNITURE, head) and not amendment.targets_in(head)
    return is_legend or amendment.scan.is_note(head.start)


def _may_end(amendment: Amendment, at: int) -> bool:
    line = amendment.scan.text[amendment.scan.line(at - 1).start : at]
    is_short = len(line) < _SHORT_LINE and not is_open_ended(line)
    return is_short or ends_sentence(line) or line.endswith((",", " and"))


def _splits_words(amendment: Amendment, at: int) -> bool:
    """Whether a cut falls within «п. 3.4. Договора» or «слова: "…" заменить», or after a wrapped "The"."""
    scan = amendment.scan
    if MASK in amendment.words[at - 1 : at + 1]:
        return True
    if scan.text[at - 1] != "\n" and scan.before(_AFTER_A_REFERENCE, at):
        return True
    if amendment.words[at - 2 : at] == ": ":
        return bool(_QUOTE_GOES_ON.pattern().match(amendment.words, at))
    return bool(scan.before(_AFTER_AN_OPENER, at))
