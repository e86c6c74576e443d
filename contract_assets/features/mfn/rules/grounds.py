"""The answers to whether an investor may elect a term, and the grounds for each."""

from collections import Counter
from collections.abc import Iterable
from enum import StrEnum


class Outcome(StrEnum):
    YES = "yes"
    NEEDS_DECISION = "needs_decision"
    NO = "no"


class Ground(StrEnum):
    """The reason for an outcome. One that ends in "unconfirmed" or "unknown" needs a person's decision."""

    WITHIN_TIER = "within_tier"
    ANY_SIZE = "any_size"
    ALLOWED = "allowed"
    UNCONFIRMED = "unconfirmed"
    BAR_UNCONFIRMED = "bar_unconfirmed"
    SIZE_UNKNOWN = "size_unknown"
    STATUS_UNCONFIRMED = "status_unconfirmed"
    STATUS_UNKNOWN = "status_unknown"
    CONDITION_UNKNOWN = "condition_unknown"
    CLOSING_UNKNOWN = "closing_unknown"
    HELD = "held"
    NO_RIGHT = "no_right"
    DENIED = "denied"
    CARVED = "carved"
    SIZE = "size"
    STATUS = "status"
    FIRST_CLOSING = "first_closing"
    CONDITION = "condition"
    NOT_DISCLOSABLE = "not_disclosable"
    NOT_ELECTABLE = "not_electable"
    BURDEN = "burden"
    NOT_OFFERED = "not_offered"
    WITHHELD = "withheld"
    LAPSED = "lapsed"


_YES = (Ground.WITHIN_TIER, Ground.ANY_SIZE, Ground.ALLOWED)
_OPEN = [ground for ground in Ground if ground.endswith(("unconfirmed", "unknown"))]
OUTCOMES = {
    ground: Outcome.YES if ground in _YES else Outcome.NEEDS_DECISION if ground in _OPEN else Outcome.NO
    for ground in Ground
}
RANK = {ground: list(Outcome).index(outcome) for ground, outcome in OUTCOMES.items()}


def tally(grounds: Iterable[Ground]) -> Counter[Outcome]:
    counts = Counter[Outcome]()
    for ground, count in Counter(grounds).items():
        counts[OUTCOMES[ground]] += count
    return counts
