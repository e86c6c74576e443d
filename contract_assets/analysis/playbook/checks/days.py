"""A length of time in calendar days, for comparing with a rule's threshold."""

from contract_assets.language.durations import Duration, Unit


def calendar_days(length: Duration) -> int:
    """Five working days make a week."""
    return length.number * 7 // 5 if length.unit is Unit.WORKING_DAY else length.days
