"""Finds the single tests that a sentence sets for an investor: its size, share, rank, closing and type."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from contract_assets.analysis.builtin.side_letters.investor_types import TYPE_WORDS
from contract_assets.analysis.builtin.side_letters.prose import MODAL
from contract_assets.analysis.builtin.side_letters.thresholds import Bound, bounds_in, shares_in
from contract_assets.analysis.letter_terms import Condition
from contract_assets.language.dates import find_dates
from contract_assets.language.folding import fold_case
from contract_assets.language.numerals import VALUES
from contract_assets.language.patterns import lazy

MEMBER = (
    r"(?:investors?|limited partners?|(?<!general )partners?|(?:share|unit)?holders?|lps?|subscribers?"
    r"|beneficiar(?:y|ies)|participants?|инвестор\w*|вкладчик\w*|пайщик\w*|участник\w*)"
)
EXCEPT = r"(?:other than|except(?: for)?|excluding|save(?: for)?|but not|apart from|кроме|за исключением)"
# "Investor that is ...", "If a Limited Partner is ...", "Инвестору, являющемуся ..."
_DESCRIBED = lazy(
    rf"(?i)\b(?:{MEMBER}|those|one),? \(?(?:(?:that|which|who|whose)\b"
    rf"|(?:is|are) (?=an? |subject|exempt|not an? )"
    r"|subject to (?=title|erisa|the \w+ \w+ (?:\w+ )?act|solvency)|qualifying as|with(?= (?:an? )?commit)"
    rf"|not being|having|committing|holding|admitted|{EXCEPT}"
    r"|(?:не )?являющ\w+|(?:\w+ )?котор\w+|имеющ\w+ статус|[—–-] )"
    rf"|\b(?:if|unless|or|and) (?:you are|it is|is(?= (?:not )?an? )) "
    rf"|\b(?:not (?:apply|be available|available|extend)|only) to "
)
_DESCRIPTION_END = lazy(
    rf"{MODAL.pattern}|[;:]|, (?:the|it|we)\b|(?<!\bU\.S)(?<!\bU)\.(?!\d)|(?<=s) keeps?\b"
    rf"|\b(?:to|for|from) an? "
)
_TYPE_THEN_MEMBER = lazy(rf"(?i)(?:[ ,/]+(?:and|or|company|plan|holding|entity|regulated))* {MEMBER}\b")
_QUANTIFIED = lazy(
    r"(?i)(?:\b(?:each|every|all|кажд\w+)|^(?:for |to )?(?:any|an?|no)|^|^for|only to|^для) ?$"
)
_LISTED = lazy(
    r"(?i)(?: (?:compan(?:y|ies)|plans?|entit(?:y|ies)|institutions?|undertakings?|schemes?|investors?"
    r"|partners?|организаци\w+))?"
    r"(?:,|,? (?:and|or|nor|and/or|и|или)|/)(?: (?:an?|any|other))? ?"
)
_RANK = lazy(
    rf"(?i)\b(?:(?P<count>\w+)(?: \(\d+\))? (?:largest|biggest|крупнейш\w+)"
    rf"|(?P<members>\w+)(?: \(\d+\))? {MEMBER} (?:with|having|holding) the (?:largest|highest|greatest)"
    rf"|(?P<members_ru>\w+) {MEMBER} с (?:наибольш|крупнейш)\w+|top (?P<top>\w+))\b"
)
_OF_MEMBERS = lazy(rf"(?i)(?: по (?:\w+ ){{0,2}}\w+)? {MEMBER}")
_ADMITTED = (
    r"\b(?:admitted|accepted|clos(?:ed|es|ing)|subscri\w+|participat\w+|joined|invest(?:ed|s|ing)|commit\w+)"
)
_FIRST_CLOSING = lazy(
    rf"(?i){_ADMITTED}(?: (?:to|in) the \w+)?(?: was| is)?(?: accepted| made)? (?:at|on|in|as of)"
    r"(?: or (?:before|prior to))? the (?:first|initial) clos(?:e|ing)(?: date)?"
    rf"|\b(?:first|initial)[ -]clos(?:e|ing)(?= {MEMBER})"
    r"|(?:(?:присоедини|приня|вступи)\w+ (?:к договору |в \w+ )?)?"
    r"\b(?:при|на|в)(?: дату)? перв\w+ закрыти\w+"
)
_AFTER_FIRST_CLOSING = lazy(rf"(?i){_ADMITTED}(?: to the \w+)? after the (?:first|initial) clos(?:e|ing)")
_CLOSED = lazy(
    rf"(?i){_ADMITTED}(?: to the \w+)? (?:(?P<by>on or (?:before|prior to)|by|no later than)"
    r"|(?P<before>before|prior to)|(?P<since>on or after)|(?P<after>after)) $"
)


class Criterion(NamedTuple):
    """One test, with the place of its words in the sentence."""

    start: int
    end: int
    test: Condition


def criteria_in(words: str, *, is_label: bool) -> list[Criterion]:
    """A sentence's tests. `is_label` marks a heading or a definition, which has no verb."""
    return [*sizes_in(words, is_label=is_label), *_ranks(words), *_closings(words), *_types(words, is_label)]


def sizes_in(words: str, *, is_label: bool) -> list[Criterion]:
    """Each band of commitments or of shares. A lower bound and the upper one after it are one band."""
    bands: list[list[Bound]] = []
    for bound in (*bounds_in(words, is_label=is_label), *shares_in(words, is_label=is_label)):
        if bands and len(bands[-1]) == 1 and _closes(bands[-1][0], bound, words):
            bands[-1].append(bound)
        else:
            bands.append([bound])
    return [Criterion(band[0].start, band[-1].end, _band(band)) for band in bands]


def _closes(first: Bound, second: Bound, words: str) -> bool:
    lower, upper = (first, second) if first.is_lower else (second, first)
    is_band = lower.is_lower and not upper.is_lower and lower.amount < upper.amount
    return is_band and first.is_share == second.is_share and len(words[first.end : second.start]) < 25


def _band(bounds: list[Bound]) -> Condition:
    values: dict[str, object] = {}
    for bound in bounds:
        side = "min" if bound.is_lower else "max"
        values[f"{side}_{'share' if bound.is_share else 'commitment'}"] = bound.amount
        values[f"{side}_inclusive"] = bound.inclusive
        values["currency"] = values.get("currency") or bound.currency
    return Condition.model_validate(values)


def _ranks(words: str) -> Iterator[Criterion]:
    for found in _RANK.finditer(words):
        written = fold_case(found[found.lastgroup or 0])
        count = int(written) if written.isdecimal() else VALUES.get(written, int(written == "the"))
        is_of_members = found["members"] or found["members_ru"] or _OF_MEMBERS.match(words, found.end())
        if count and is_of_members:
            yield Criterion(*found.span(), Condition(largest=count))


def _closings(words: str) -> Iterator[Criterion]:
    first = Condition(first_closing=True)
    yield from (Criterion(*found.span(), first) for found in _FIRST_CLOSING.finditer(words))
    yield from (
        Criterion(*f.span(), Condition(none_of=(first,))) for f in _AFTER_FIRST_CLOSING.finditer(words)
    )
    for day in find_dates(words):
        if found := _CLOSED.search(words, max(day.start - 60, 0), day.start):
            shift = {"before": -1, "after": 1}.get(found.lastgroup or "", 0)
            name = "closed_by" if found.lastgroup in ("by", "before") else "closed_from"
            value = day.value.fromordinal(day.value.toordinal() + shift)
            yield Criterion(found.start(), day.end, Condition.model_validate({name: value}))


def _types(words: str, is_label: bool) -> Iterator[Criterion]:
    """Each list of types that describes the investor. Types that are merely mentioned are skipped."""
    lists: list[list[re.Match[str]]] = []
    for found in TYPE_WORDS.finditer(words):
        if lists and _LISTED.fullmatch(words, lists[-1][-1].end(), found.start()):
            lists[-1].append(found)
        else:
            lists.append([found])
    for listed in lists:
        start, end = listed[0].start(), listed[-1].end()
        if is_label or _describes_investor(words, start, end):
            names = tuple(dict.fromkeys(str(found.lastgroup) for found in listed))
            yield Criterion(start, end, Condition(investor_types=names))


def _describes_investor(words: str, start: int, end: int) -> bool:
    if any(
        not _DESCRIPTION_END.search(words, d.end(), start) for d in _DESCRIBED.finditer(words, 0, start + 9)
    ):
        return True
    before, verb = words[:start], MODAL.search(words)
    in_subject = verb is not None and end <= verb.start()
    if _TYPE_THEN_MEMBER.match(words, end) or words[:end].lower().endswith("investor"):
        return in_subject or bool(re.search(r"(?i)\b(?:each|any|an?|every|to|for) $", before))
    is_subject = verb is not None and in_subject and verb.start() - end < 12
    return (
        is_subject
        or words.startswith(
            (" with ", " whose ", " that ", " which ", " and each ", " and any ", " or any "), end
        )
    ) and bool(_QUANTIFIED.search(before))
