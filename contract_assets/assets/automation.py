"""When Dagster renews the assets that follow from others."""

from datetime import timedelta
from functools import reduce
from operator import or_
from typing import Any

import dagster as dg

_When = dg.AutomationCondition


def _once_after(label: str, *triggers: dg.AutomationCondition[Any]) -> dg.AutomationCondition[Any]:
    """One run at a time, once any input exists. A change that comes during a run gets a run of its own.

    `eager()` would wait for ever on a failed document. Each trigger has its own `since`, because `|` drops
    the times by which Dagster tells a change that came just after a request from one before it.
    """
    due = reduce(or_, (trigger.since(_When.newly_requested()) for trigger in triggers))
    return (due & ~_When.in_progress() & _When.any_deps_match(~_When.missing())).with_label(label)


ON_CHANGE_AND_DAILY = _once_after(
    "on_change_and_daily",
    _When.any_deps_match(_When.newly_updated()),
    _When.initial_evaluation(),
    _When.cron_tick_passed("0 0 * * *"),
)
FRESH_DAILY = dg.FreshnessPolicy.time_window(fail_window=timedelta(hours=26))
