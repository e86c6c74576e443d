"""Splits a clause that gives different terms to different investors into one tier for each."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from contract_assets.analysis.builtin.side_letters.conditions import ConditionReader
from contract_assets.analysis.builtin.side_letters.limits import Limits
from contract_assets.analysis.builtin.side_letters.logic import NOT_UNDERSTOOD, with_affiliates
from contract_assets.analysis.builtin.side_letters.outline import is_sentence
from contract_assets.analysis.builtin.side_letters.prose import LISTS_TESTS, MODAL, Prose, Range
from contract_assets.analysis.builtin.side_letters.rates import find_figures
from contract_assets.analysis.builtin.side_letters.statements import REFERS_BACK
from contract_assets.analysis.letter_terms import Condition
from contract_assets.language.clause_numbers import marker_at
from contract_assets.language.patterns import lazy

_SEPARATOR = lazy(r"(?:[,;] (?:and |or |while |и |а )?| (?:and|и) )")
_NEXT_SUBJECT = lazy(r"[,;] (?:and|while) (?=(?:each|any|every|an?|those|one|Tier|Investors|Limited)\b)")
_ITEM_BEFORE = lazy(r"\(\w{1,3}\) $")
_FIRST_ITEM = lazy(r":? (?=\(\w{1,3}\) )|: ")
_THE_REST = lazy(r"(?i)\b(?:(?:all|any|every) other|otherwise|remaining|the rest|остальн|проч)")
_ADDS_UP = lazy(r"(?i)\b(?:further|additional|cumulative|дополнительно)")


class Tier(NamedTuple):
    ranges: list[Range]  # The words that the tiers share, and its own.
    own: Range
    limits: Limits


def tiers_of(prose: Prose, reader: ConditionReader, ranges: Sequence[Range]) -> list[Tier]:
    """The tiers of a clause: its items, rows, sentences or parts of a sentence. None if it has but one."""
    if LISTS_TESTS.search(prose.words(*ranges)):
        return []
    units = [
        sentence
        for line in prose.lines
        for part in ranges
        if (start := max(line.start, part.start)) < (end := min(line.end, part.end))
        for sentence in (
            [Range(start, end)] if " | " in prose.words(line) else prose.sentences(Range(start, end))
        )
    ]
    owns: dict[Range, Limits] = {}
    borrowed: dict[Range, Range] = {}  # The first tier's verb, without which a later one says nothing.
    for unit in units:
        pieces, verb = _pieces(prose, reader, unit)
        for piece in pieces:
            limits = reader.stated(piece, is_label=piece != unit and not MODAL.search(prose.words(piece)))
            if limits and _may_be_tier(prose, piece, limits, is_first=not owns, units=units):
                owns[piece] = limits
            elif piece != unit and any(find_figures(prose.words(piece))):
                owns[piece] = _for_the_rest(prose, piece, list(owns.values()))
        borrowed |= dict.fromkeys(pieces[1:], verb) if verb else {}
    if len({limits.test for limits in owns.values()}) < 2:
        return []
    if any(part.with_affiliates for part in next(iter(owns.values())).test.parts()):  # Said once, for all.
        owns = {own: limits._replace(test=with_affiliates(limits.test)) for own, limits in owns.items()}
    shared = [rest for part in ranges for rest in _without(prose, part, list(owns))]
    tiers = [
        Tier(sorted([*shared, own, *filter(None, [borrowed.get(own)])]), own, limits)
        for own, limits in owns.items()
    ]
    return [_below_the_next(prose, tier, tiers) for tier in tiers]


def _for_the_rest(prose: Prose, piece: Range, earlier: list[Limits]) -> Limits:
    """The limits of a rate that names no test: "and 2% for all other Investors"."""
    if not earlier or not _THE_REST.search(prose.words(piece)):
        return Limits(NOT_UNDERSTOOD, (piece,))
    return Limits(Condition(none_of=tuple(limits.test for limits in earlier)), (piece,))


def _may_be_tier(prose: Prose, piece: Range, limits: Limits, *, is_first: bool, units: list[Range]) -> bool:
    words = prose.words(piece)
    if REFERS_BACK.match(words) or words.endswith(":"):
        return False
    is_item = " | " in words or (prose.text.endswith("\n", 0, piece.start) and bool(marker_at(words)))
    if any(find_figures(words)) or (is_item and piece != units[0]):
        return True
    if not is_sentence(words) or limits.test == NOT_UNDERSTOOD:
        return False
    # After a right for everybody, a sentence on some investors adds to it.
    return not is_first or not any(
        is_sentence(prose.words(unit)) for unit in units if unit.end <= piece.start
    )


def _pieces(prose: Prose, reader: ConditionReader, sentence: Range) -> tuple[list[Range], Range | None]:
    """Cuts a sentence between its tiers. The second value is the first tier's verb, if the others need it."""
    text, tests = prose.text, reader.limits.places(sentence)
    if len(tests) < 2 or " | " in prose.words(sentence):
        return [sentence], None
    figures = (
        Range(sentence.start + f.start, sentence.start + f.end) for f in find_figures(prose.words(sentence))
    )
    rates = [rate for rate in figures if not any(test.start <= rate.start < test.end for test in tests)]
    marks = sorted([*((test, False) for test in tests), *((rate, True) for rate in rates)])
    is_rate_first = marks[0][1]
    cuts = []
    for (before, was_rate), (after, is_rate) in pairwise(marks):
        if is_rate == is_rate_first != was_rate and (
            found := list(_SEPARATOR.finditer(text, before.end, after.start))
        ):
            cuts.append(found[-1] if is_rate_first else max(found, key=lambda cut: len(cut[0])))
    if len(rates) < 2 or not cuts:
        cuts = [
            cut
            for cut in _NEXT_SUBJECT.finditer(text, *sentence)
            if MODAL.search(text, sentence.start, cut.start())
        ]
        is_rate_first, rates = False, []
    start = sentence.start
    if is_rate_first:
        first = max((rate for rate in rates if rate.end <= tests[0].start), key=lambda rate: rate.start)
        item = _ITEM_BEFORE.search(text, start, first.start)
        start = item.start() if item else text.rfind(" ", start, first.start) + 1 or start
        repeated = text[cuts[0].end() : text.find(" ", cuts[0].end()) + 1]  # "by 10 …, and by 25 …"
        start -= len(repeated) if text.endswith(f" {repeated}", sentence.start, start) else 0
    elif rates and (item := _FIRST_ITEM.search(text, start, tests[0].start)):
        start = item.end()
    edges = [start, *(edge for cut in cuts for edge in cut.span()), sentence.end]
    pieces = [Range(*pair) for pair in zip(edges[::2], edges[1::2], strict=True)]
    verb = MODAL.search(text, start, rates[0].start) if rates and not is_rate_first else None
    return pieces, Range(verb.start(), rates[0].start - 1) if verb else None


def _without(prose: Prose, part: Range, removed: list[Range]) -> list[Range]:
    """What is left of a range. The commas and "and" between two tiers belong to neither."""
    inside = sorted(piece for piece in removed if part.start <= piece.start < part.end)
    edges = [part.start, *(edge for piece in inside for edge in piece), part.end]
    left = []
    for start, end in zip(edges[::2], edges[1::2], strict=True):
        words = prose.text[start:end]
        if words.strip() and not _SEPARATOR.fullmatch(words):
            left.append(Range(end - len(words.lstrip()), start + len(words.rstrip())))
    return left


def _below_the_next(prose: Prose, tier: Tier, tiers: list[Tier]) -> Tier:
    """Ends an open tier of rates where the next begins, so that no investor is given two rates."""
    test = tier.limits.test
    has_rate = any(find_figures(prose.words(tier.own)))
    if not has_rate or test.min_commitment is None or test.max_commitment is not None:
        return tier
    higher = [
        other.limits
        for other in tiers
        if (other.limits.test.min_commitment or 0) > test.min_commitment
        and _apart_from_size(other.limits.test) == _apart_from_size(test)
        and not _ADDS_UP.search(prose.words(other.own))
    ]
    if not higher:
        return tier
    above = min(higher, key=lambda limits: limits.test.min_commitment or 0)
    ceiling = {"max_commitment": above.test.min_commitment, "max_inclusive": not above.test.min_inclusive}
    return tier._replace(
        limits=Limits(test.model_copy(update=ceiling), tier.limits.evidence + above.evidence)
    )


def _apart_from_size(test: Condition) -> dict[str, object]:
    return test.model_dump(exclude={"min_commitment", "min_inclusive", "max_commitment", "max_inclusive"})
