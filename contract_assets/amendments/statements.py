"""Cuts an amendment's operative part into statements. No cut falls within a quote."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from contract_assets.amendments import phrases
from contract_assets.amendments.amendment import Amendment
from contract_assets.amendments.quotes import MASK, masked
from contract_assets.language.clause_numbers import Marker, marker_at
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
_JOINER = Wording(
    r"(?P<mark>,? (?:а|и|and) |, )(?:в |из |(?:а также )?(?:дополнить|изложить|исключить) |in |a new )?$"
)
_IN_ITS_PLACE = Wording(r"therefor|in (?:its|their) (?:place|stead)|in lieu|substituted|вместо")
_SHORT_LINE = 90  # Characters.
SIGNS = " \n.;,"


class Statement(NamedTuple):
    start: int  # With its number.
    head: Place  # Its words, without the number.
    marker: Marker | None


def statements_of(amendment: Amendment) -> Iterator[Statement]:
    scan, (start, end) = amendment.scan, amendment.body
    text = masked(scan.text, amendment.quotes_in(Place(0, len(scan.text))))
    cuts = set(statement_starts(text, amendment.words))
    cuts.update(found.end() for cut in (_COLON, _AFTER_A_QUOTE) for found in cut.finditer(text, start, end))
    cuts.update(
        at.end() for at in _BEFORE_AN_ITEM.finditer(text, start, end) if _may_end(amendment, at.start())
    )
    ordered = [start, *(at for at in sorted(cuts) if start < at < end and not _splits_words(amendment, at))]
    ordered = sorted(
        {*ordered, *(at for pair in pairwise([*ordered, end]) for at in _next_commands(amendment, *pair))}
    )
    opened, marker = None, None
    for first, last in zip(ordered, [*ordered[1:], end], strict=True):
        words = text[first:last].rstrip()
        number = marker_at(text[first:last])
        if number and number.word and amendment.edits(Place(first, last)):
            number = None  # «Пункт 4.1. изложить…» names a clause of the base.
        skipped = found.end() if (found := _BULLET.match(words)) else number.end if number else 0
        opened, marker = first if opened is None else opened, marker or number
        if words[skipped:].strip(SIGNS) and not scan.is_note(first):
            yield Statement(opened, Place(first + skipped, first + len(words)), marker)
            opened, marker = None, None


def _next_commands(amendment: Amendment, start: int, end: int) -> Iterator[int]:
    """Where a sentence turns to another clause: «Пункт 5.3 исключить, пункт 5.4 изложить…»."""
    if not amendment.edits(Place(start, end)):
        return
    for last, target in pairwise(amendment.targets_in(Place(start, end))):
        joiner = _JOINER.pattern().search(amendment.words, last.end, target.start)
        left, right = Place(start, target.start), Place(target.start, end)
        if joiner and amendment.edits(left) and not amendment.says(_IN_ITS_PLACE, right):
            has_verb = amendment.edits(right) or amendment.says(phrases.RENUMBERS, right)
            if has_verb or amendment.edits(Place(last.end, target.start)):
                yield (start := joiner.end("mark"))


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
