"""Running totals for the metrics. Each is raised in the same transaction as the change that it counts."""

import json
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import Connection, select, text

from contract_assets.ledger.tables import counters

DELETIONS = "documents_deleted"  # Lets the derived assets notice a deletion.

SECONDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 300)
SHARES = (0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0)
# Written as SQL text, because SQLAlchemy cannot cache a compiled upsert.
_RAISE = text(
    "INSERT INTO counters (name, labels, value) VALUES (:name, :labels, :value) "
    "ON CONFLICT (name, labels) DO UPDATE SET value = counters.value + excluded.value"
)


class Count(NamedTuple):
    name: str
    labels: str  # A JSON object with sorted keys.
    value: float


def count(name: str, value: float = 1, /, **labels: str) -> Count:
    return Count(name, json.dumps(labels, sort_keys=True), value)


def bounds_of(histogram: str) -> tuple[float, ...]:
    return SECONDS if histogram.endswith("_seconds") else SHARES


def observe(name: str, value: float, **labels: str) -> list[Count]:
    """The increments that record one value in a histogram. Buckets are not cumulative until they are read."""
    bound = next((str(float(bound)) for bound in bounds_of(name) if value <= bound), "+Inf")
    return [count(f"{name}_bucket", le=bound, **labels), count(f"{name}_sum", value, **labels)]


def add(db: Connection, counts: Iterable[Count]) -> None:
    """Apply the increments. Call it once, last in a transaction: a fixed lock order avoids deadlocks."""
    sums: dict[tuple[str, str], float] = defaultdict(float)
    for name, labels, value in counts:
        sums[name, labels] += value
    if sums:
        rows = [
            {"name": name, "labels": labels, "value": sums[name, labels]} for name, labels in sorted(sums)
        ]
        db.execute(_RAISE, rows)


def totals(db: Connection) -> list[Count]:
    return [Count(*row) for row in db.execute(select(counters).order_by(counters.c.name, counters.c.labels))]
