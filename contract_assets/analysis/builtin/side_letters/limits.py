"""Reads the commitment sizes and investor types to which one sentence restricts a clause."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from contract_assets.analysis.builtin.side_letters.investor_types import TYPE_WORDS
from contract_assets.analysis.builtin.side_letters.prose import MODAL, Range
from contract_assets.analysis.builtin.side_letters.thresholds import Bound, bounds_in
from contract_assets.language.patterns import lazy

MEMBER = (
    r"(?:investors?|limited partners?|partners?|holders?|lps?|subscribers?|инвестор\w*|вкладчик\w*|пайщик\w*)"
)
# "Investor that is ...", "If a Limited Partner is ...", "Инвестору, являющемуся ..."
_DESCRIBED = lazy(
    rf"(?i)\b{MEMBER},? (?:(?:that|which|who)\b|(?:is|are) (?=an? |subject|exempt|not an? )"
    r"|subject to (?=title|erisa|the \w+ \w+ (?:\w+ )?act|solvency)|qualifying as"
    r"|являющ\w+|котор\w+|имеющ\w+ статус|[—–-] )"
)
_DESCRIPTION_END = lazy(rf"{MODAL.pattern}|[;:(]|, (?:the|it|we)\b|(?<!\bU\.S)(?<!\bU)\.|(?<=s) keeps?\b")
_TYPE_THEN_MEMBER = lazy(rf"(?i)(?:[ ,/]+(?:and|or|company|plan|holding|entity|regulated))* {MEMBER}\b")
_QUANTIFIED = lazy(r"(?i)(?:\b(?:each|every|all|кажд\w+)|^(?:for |to )?(?:any|an?)|^|^for|only to|^для) ?$")
NEGATED = lazy(r"(?i)\b(?:not|other than|except|excluding|non|не|кроме)\b[^,;]{0,30}$")


@dataclass(frozen=True)
class Limits:
    lower: Bound | None = None
    upper: Bound | None = None
    types: tuple[str, ...] = ()
    size_evidence: tuple[Range, ...] = ()
    type_evidence: tuple[Range, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.lower or self.upper or self.types)

    def within(self, outer: "Limits") -> "Limits":
        """Fills in the size or the types from `outer`, where these limits state none."""
        sized = self if self.lower or self.upper else outer
        typed = self if self.types else outer
        return Limits(sized.lower, sized.upper, typed.types, sized.size_evidence, typed.type_evidence)


def either(groups: Sequence[Limits]) -> Limits:
    """Returns the narrowest limits that admit an investor from any of the groups."""
    lowers, uppers = [g.lower for g in groups if g.lower], [g.upper for g in groups if g.upper]
    sized = sum(bool(group.lower or group.upper) for group in groups)
    return Limits(
        min(lowers, key=lambda b: (b.amount, not b.inclusive)) if lowers and len(lowers) == sized else None,
        max(uppers, key=lambda b: (b.amount, b.inclusive)) if uppers and len(uppers) == sized else None,
        tuple(dict.fromkeys(name for group in groups for name in group.types)),
        tuple(place for group in groups for place in group.size_evidence),
        tuple(place for group in groups for place in group.type_evidence),
    )


def sizes_in(words: str, offset: int, is_label: bool) -> Limits:
    """Reads a sentence's range of commitments. Several bands are merged into one that covers all."""
    bands: list[Limits] = []
    for bound in bounds_in(words, is_label=is_label):
        place = Range(offset + bound.start, offset + bound.end)
        last = bands[-1] if bands else Limits()
        if not bound.is_lower and last.lower and not last.upper and last.lower.amount < bound.amount:
            bands[-1] = Limits(
                last.lower, bound, size_evidence=(Range(last.size_evidence[0].start, place.end),)
            )
        else:
            lower, upper = (bound, None) if bound.is_lower else (None, bound)
            bands.append(Limits(lower, upper, size_evidence=(place,)))
    return either(bands)


def types_in(words: str, is_label: bool) -> Iterator[re.Match[str]]:
    """Finds the type words that describe the investor, skipping those that are merely mentioned."""
    descriptions = []
    for described in _DESCRIBED.finditer(words):
        end = _DESCRIPTION_END.search(words, described.end())
        descriptions.append(range(described.end(), end.start() if end else len(words)))
    verb = MODAL.search(words)
    for found in TYPE_WORDS.finditer(words):
        before = words[: found.start()]
        if NEGATED.search(before):
            continue
        in_subject = verb is not None and found.end() <= verb.start()
        names_member = _TYPE_THEN_MEMBER.match(words, found.end()) or found[0].lower().endswith("investor")
        is_addressed = in_subject or re.search(r"(?i)\b(?:each|any|an?|every|to|for) $", before)
        if (
            is_label
            or any(found.start() in description for description in descriptions)
            or (names_member and is_addressed)
            or (in_subject and _QUANTIFIED.search(before) and verb and verb.start() - found.end() < 12)
        ):
            yield found
