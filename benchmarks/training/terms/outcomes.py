"""What the rankers made of the documents that were left out of their fit, and tables of it."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from benchmarks.accuracy.terms import Check, calibration
from benchmarks.training.terms.labelled import WRITTEN

_THRESHOLDS = (0.2, 0.3, 0.4, 0.5, 0.6, 0.7)


class Outcome(NamedTuple):
    """One field of one document: the likeliest value, whether it was given, and what is right."""

    set: str
    field: str
    file: str
    value: str | None  # None if nothing was proposed.
    confidence: float
    is_given: bool
    value_is_right: bool
    null_is_right: bool
    was_proposed: bool  # Whether a right value was among the candidates.

    def is_right(self, is_given: bool) -> bool:
        return self.value_is_right if is_given else self.null_is_right


def tables(outcomes: Sequence[Outcome]) -> Iterator[str]:
    """Markdown tables: by set and field; by the threshold of abstention; by confidence."""
    yield "| Set | Field | Proposed | Right; wrong, of those given |\n|---|---|---:|---:|"
    for name, of_set in _grouped(outcomes, lambda each: each.set):
        for field, own in (*_grouped(of_set, lambda each: each.field), ("all", of_set)):
            stated = [each.was_proposed for each in own if not each.null_is_right]
            yield f"| {name} | {field} | {sum(stated)}/{len(stated)} | {_figures(own)} |"
    real = [each for each in outcomes if each.set != WRITTEN and not each.set.startswith("contracts-")]
    yield f"\n| Least confidence | {' | '.join(map(str, _THRESHOLDS))} |\n|---|{'---:|' * len(_THRESHOLDS)}"
    for field, own in _grouped(real, lambda each: each.field):
        yield f"| {field} | {' | '.join(_figures(own, least) for least in _THRESHOLDS)} |"
    yield ""
    given = (each for each in real if each.is_given)
    yield from calibration(
        [Check(o.file, o.field, o.value, None, o.value_is_right, o.confidence) for o in given]
    )


def _grouped(outcomes: Sequence[Outcome], key: Callable[[Outcome], str]) -> list[tuple[str, list[Outcome]]]:
    groups = defaultdict(list)
    for outcome in outcomes:
        groups[key(outcome)].append(outcome)
    return sorted(groups.items())


def _figures(outcomes: Sequence[Outcome], least: float | None = None) -> str:
    """With `least`, as if every value of that confidence were given."""
    given = [each.is_given if least is None else each.confidence >= least for each in outcomes]
    right = [each.is_right(is_given) for each, is_given in zip(outcomes, given, strict=True)]
    wrong = sum(is_given and not is_right for is_given, is_right in zip(given, right, strict=True))
    return f"{sum(right)}/{len(right)}; {wrong}/{sum(given)}"
