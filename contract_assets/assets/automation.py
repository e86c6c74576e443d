"""When Dagster renews the assets that follow from others."""

from datetime import timedelta

import dagster as dg

_When = dg.AutomationCondition
_INPUT_CHANGED = _When.any_deps_match(_When.newly_updated()) | _When.initial_evaluation()


def _once_after(
    trigger: dg.AutomationCondition[dg.AssetKey], label: str
) -> dg.AutomationCondition[dg.AssetKey]:
    """One run at a time, once any input exists. A change that comes during a run gets a run of its own.

    `eager()` would wait for ever on an input that is missing, such as a failed document's.
    """
    due = trigger.since(_When.newly_requested())
    return (due & ~_When.in_progress() & _When.any_deps_match(~_When.missing())).with_label(label)


ON_CHANGE = _once_after(_INPUT_CHANGED, "on_change")
ON_CHANGE_AND_DAILY = _once_after(_INPUT_CHANGED | _When.cron_tick_passed("0 0 * * *"), "on_change_and_daily")
FRESH_DAILY = dg.FreshnessPolicy.time_window(fail_window=timedelta(hours=26))
