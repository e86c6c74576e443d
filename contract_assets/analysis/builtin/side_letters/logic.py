"""Joins a sentence's tests by its "and", "or" and "not". Ambiguous words are not understood."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from contract_assets.analysis.builtin.side_letters.criteria import EXCEPT, MEMBER, Criterion
from contract_assets.analysis.builtin.side_letters.prose import MODAL
from contract_assets.analysis.letter_terms import Condition
from contract_assets.language.patterns import lazy

NOT_UNDERSTOOD = Condition(not_understood=True)

_DENIED = (
    r"\bnot (?:apply|be available|available|extend) (?:to|if|where)|не (?:применя|распространя)\w+ (?:к|на)"
)
# "No bank may ..." denies a right, and "No bank shall be required to ..." gives one.
_NONE_MAY = lazy(
    r"(?i)no (?:(?!\b(?:shall|will|need)\b).)*\b(?:may(?! be)"
    r"|(?:shall|will|is) (?:be )?(?:entitled|eligible|receive|offered))"
)
_EXCLUDES = lazy(rf"(?i)(?P<set_off>[,(] ?)?(?:\b{EXCEPT}|\bunless\b)(?![^,;()]*[,;)])|(?P<all>{_DENIED})")
_NEGATES = lazy(r"(?i)\b(?:not|neither|non|не)\b(?:(?! and | or | but )[^,;)]|(?<=\(\w)\)){0,40}$")
_ENDS_EXCLUSION = lazy(rf"[);]|,(?! (?:or|and)\b)|{MODAL.pattern}")
_OR = lazy(
    rf"(?i)\b(?:or|или|либо)\b|\b(?:and|и) (?:to |for )?(?:each|any|every|all|those|{MEMBER})\b|^,? and $"
)
_AND = lazy(r"(?i)\b(?:and|but|и|но)\b")
_PLAINLY_OR = lazy(r"(?i)[,;] or\b|\bor \(\w+\)")
_SIZE = {"min_commitment", "max_commitment", "min_share", "max_share", "min_inclusive", "max_inclusive"}


def joined(words: str, criteria: Sequence[Criterion]) -> Condition:
    """The condition that the tests make together. They must be in order, and must not overlap."""
    kept: list[tuple[str, Condition]] = []  # Each test, with the words that lead to it.
    excluded: list[list[tuple[str, Condition]]] = []
    is_excluding = is_set_off = bool(_NONE_MAY.match(words))
    excluded += [[]] * is_excluding
    reached = 0
    for start, end, test in criteria:
        gap, reached = words[reached:start], end
        if opening := _EXCLUDES.search(gap):
            is_excluding, is_set_off = True, bool(opening["set_off"] or opening["all"])
            excluded.append([])
            gap = gap[opening.end() :]
        elif is_excluding and _ENDS_EXCLUSION.search(gap):
            is_excluding = False
        elif is_excluding and not is_set_off and not _OR.search(gap):
            return NOT_UNDERSTOOD  # "Each Investor other than a bank with $50m": whose $50m?
        (excluded[-1] if is_excluding else kept).append(
            (gap, negated(test) if _NEGATES.search(gap) else test)
        )
    if not all(excluded):  # "No Investor other than a bank may ..."
        return _combined(excluded[1]) if len(excluded) == 2 and not kept else NOT_UNDERSTOOD
    return every([*([_combined(kept)] if kept else []), *(negated(_combined(one)) for one in excluded)])


def _combined(tests: Sequence[tuple[str, Condition]]) -> Condition:
    for index, (gap, _) in enumerate(tests):
        if index and "either" in gap:
            return every([_combined(tests[:index]), _combined([("", tests[index][1]), *tests[index + 1 :]])])
    groups, gaps = [[tests[0][1]]], [gap for gap, _ in tests[1:]]
    for (_, before), (gap, test) in pairwise(tests):
        is_band = gap.strip(", ") == "and" and not (before.investor_types or test.investor_types)
        if _OR.search(gap) and not (is_band and before.model_fields_set != test.model_fields_set):
            groups.append([])
        groups[-1].append(test)
    if len(groups) > 1 and not any(map(_PLAINLY_OR.search, gaps)):
        has_and = any(_AND.search(gap) and not _OR.search(gap) for gap in gaps)
        # "Not a bank or over $50m" and "a bank and over $50m or a plan" each have two readings.
        if has_and or (groups[0][-1].none_of and not groups[1][0].none_of):
            return NOT_UNDERSTOOD
    return either(map(every, groups))


def every(tests: Iterable[Condition]) -> Condition:
    """All of the tests, as one flat condition where their fields allow it."""
    values: dict[str, object] = {}
    apart: list[Condition] = []
    for test in dict.fromkeys(tests):
        own = {name: getattr(test, name) for name in test.model_dump(exclude_defaults=True)}
        apart += own.pop("all_of", ())
        clashes = any(values.get(name, value) != value for name, value in own.items())
        if clashes or (own.keys() & _SIZE and values.keys() & _SIZE):
            apart.append(Condition.model_validate(own))
        else:
            values |= own
    return Condition.model_validate({**values, "all_of": tuple(apart)})


def either(tests: Iterable[Condition]) -> Condition:
    distinct = tuple(dict.fromkeys(tests))
    if all(test == Condition(investor_types=test.investor_types) for test in distinct):
        return Condition(investor_types=tuple(dict.fromkeys(n for t in distinct for n in t.investor_types)))
    return distinct[0] if len(distinct) == 1 else Condition(any_of=distinct)


def negated(test: Condition) -> Condition:
    """The opposite of a test. That of a single bound is the other bound."""
    values = test.model_dump(exclude_defaults=True)
    if values.keys() == {"none_of"}:
        return either(test.none_of)
    for measure in ("commitment", "share"):
        for side, other in (("min", "max"), ("max", "min")):
            if values.keys() - {"currency", f"{side}_inclusive"} == {f"{side}_{measure}"}:
                turned = {
                    f"{other}_{measure}": values[f"{side}_{measure}"],
                    f"{other}_inclusive": not getattr(test, f"{side}_inclusive"),
                }
                return Condition.model_validate({**turned, "currency": test.currency})
    return Condition(none_of=(test,))


def is_sized(test: Condition) -> bool:
    """Whether this test itself, not one within it, measures the commitment."""
    bounds = (test.min_commitment, test.max_commitment, test.min_share, test.max_share, test.largest)
    return any(bound is not None for bound in bounds)


def with_affiliates(test: Condition) -> Condition:
    inner = {
        name: tuple(map(with_affiliates, getattr(test, name))) for name in ("all_of", "any_of", "none_of")
    }
    return test.model_copy(update={**inner, "with_affiliates": is_sized(test)})
