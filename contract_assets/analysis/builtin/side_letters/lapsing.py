"""Recognises words by which a default or a sale ends a right."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from contract_assets.analysis.builtin.side_letters.rates import find_figures
from contract_assets.analysis.builtin.side_letters.themes import PATTERNS, touches
from contract_assets.language.patterns import lazy

_STAKE, _SELLING = PATTERNS["stake"], PATTERNS["selling"]
_ON_A_SALE = lazy(rf"(?i)\b(?:(?:up)?on|following|after|event of|при|в случае) (?:\w+ ){{0,4}}?{_SELLING}")
_A_SALE = lazy(rf"(?<!not be ){_SELLING}(?=[^.;]{{0,80}}{_STAKE})|{_STAKE}[^.;,]{{0,30}}{_SELLING}")
_SAVE_TO_AFFILIATES = lazy(
    r"(?i)\b(?:other(?:wise)? than|except|save|excluding|not|кроме) (?:[\w']+ ){0,5}(?:affiliat|аффилир)"
    r"|\b(?:un|non-)affiliate|\bthird part|\b(?:and|with) (?:its|your) affiliates,? (?:\w+ ){0,2}hold"
)
_RETAINS = lazy(
    r"(?i)\b(?:holds?|retains?|owns?|maintains?|keeps?|владеет|сохраняет)\b[^.;]{0,60}"
    rf"\b(?:of (?:its|your|their|the \w+['’]s|the(?= interest))|сво\w+) (?:\w+ ){{0,2}}{_STAKE}"
)
_HOLDS_ALL = lazy(
    rf"(?i)\b(?:holds?|holder of|retains?|owns?|keeps?) (?:the whole|all|\w+ entire\w*)\b"
    rf"[^.;]{{0,25}}{_STAKE}"
)
_LEAVES = lazy(
    r"(?i)\b(?:ceases? to|no longer|(?:long as|while) (?:\w+ ){1,2}?(?=is|are|remain|hold))"
    r" ?(?:be|is|are|remains?|holds?|own)? (?:an?|any) (?:limited partner|partner|investor|interest)\b"
    r"|перест\w+ быть (?:инвестор|участник|владельц|товарищ)"
)
_PARTS = {"half": 2, "majority": 2, "third": 3, "quarter": 4, "fourth": 4, "fifth": 5, "tenth": 10}
_PARTS |= {"половин": 2, "трет": 3, "четверт": 4}
_TIMES = {"two": 2, "three": 3, "двух": 2, "трех": 3, "трёх": 3}
_PART = lazy(
    rf"(?i)\b(?:({'|'.join(_TIMES)})[ -])?({'|'.join(_PARTS)})(?![ -]part)(?=s? (?:of|or)\b|(?:[ыиь]|[ое]й) )"
)
_NOT_YET = lazy(r"(?i)\b(?:not(?! to)|unless|until|пока)\b[^,]*$")
_ALL = lazy(r"(?i)\b(?:all(?! or)|entire|whole(?! or))\b")


def lapses_in(words: str) -> Iterator[dict[str, Any]]:
    """What a sentence says of losing a right, as `Traits` fields."""
    is_conditional = touches(words, "ending", "only_while") and not touches(words, "surviving")
    is_its_default = is_conditional and touches(words, "default") and not touches(words, "not_its_default")
    if is_its_default or touches(words, "not_in_default"):
        yield {"lapses_on_default": True}
    allowed = _part_that_may_be_sold(words) if is_conditional else None
    if allowed is not None:
        excepted = bool(_SAVE_TO_AFFILIATES.search(words))
        yield {"lapses_on_transfer": True, "transfer_allowed": allowed, "affiliates_excepted": excepted}


def _part_that_may_be_sold(words: str) -> Fraction | None:
    """How much of its interest an investor may sell and keep the right. None if a sale does not end it."""
    if (kept := _RETAINS.search(words)) and (part := _part_in(kept[0])):
        return 1 - part
    if _HOLDS_ALL.search(words):
        return Fraction(0)
    sale = _ON_A_SALE.search(words) or _A_SALE.search(words)
    if sale and (touches(words, "ending") or _NOT_YET.search(words[: sale.end()][-70:])):
        rest = words[sale.end() : sale.end() + 80]
        if part := _part_in(rest):
            return part
        if not touches(words, "consenting", "a_sum"):
            return Fraction(bool(_ALL.search(rest[:30])))
    return Fraction(1) if _LEAVES.search(words) else None


def _part_in(words: str) -> Fraction | None:
    if figure := next(find_figures(words), None):
        return Fraction(figure.percent / 100).limit_denominator(100)
    if found := _PART.search(words):
        return Fraction(_TIMES.get((found[1] or "").lower(), 1), _PARTS[found[2].lower()])
    return None
