"""Puts an obligation into words for a reader, in English or Russian."""

from datetime import timedelta

from contract_assets.features.calendar.rules.models import Base, Duty, Nature, Rhythm
from contract_assets.language.durations import Unit
from contract_assets.language.months import month_names
from contract_assets.messages import Message


def describe(duty: Duty) -> Message:
    """When a duty is due, such as "45 days after the end of each quarter". An unknown part shows as "?"."""
    base: str = Message.day(duty.date) if duty.date else "?"
    if duty.rhythm is Rhythm.EVENT:
        base = (
            Message("calendar.named_event", event=duty.event) if duty.event else Message("calendar.any_event")
        )
    elif duty.rhythm is Rhythm.RECURRING:
        name = duty.months if duty.months in (1, 3, 6, 12) else "other"
        period = Message(f"calendar.period_{name}", months=duty.months or "?")
        if duty.weeks and duty.base is Base.DATE:
            period = Message("calendar.weeks_long", weeks=duty.weeks)
        elif duty.days and duty.base is Base.DATE:
            period = Message("calendar.days_long", days=duty.days)
        if duty.base is None:
            return Message("calendar.throughout", period=period)
        form, month = str(duty.base), ""
        if duty.day and duty.base is not Base.DATE:
            form = "yearly" if duty.month else f"day_{form}"
            month = Message.bilingual(
                *(month_names(code, "format")[(duty.month or 1) - 1] for code in ("en", "ru"))
            )
        base = Message(f"calendar.base_{form}", period=period, day=duty.day or "", month=month, date=base)
        base = Message("calendar.but_last", base=base) if duty.skips_last_period else base
    is_ahead = duty.nature is Nature.RENEWAL if duty.offset is None else duty.offset < 0
    side = "before" if is_ahead else "after"
    due = Message(f"calendar.due_{side}", length=_length(duty.offset, duty.unit), base=base)
    if duty.offset == 0:
        due = Message("calendar.due_on", base=base)
    if duty.opens is None:
        return due
    if duty.rhythm is Rhythm.ONCE and duty.date and duty.offset == 0 and duty.opens_unit is Unit.DAY:
        return Message("calendar.not_before_day", due=due, day=Message.day(duty.date + timedelta(duty.opens)))
    side = "after" if duty.opens > 0 else "before"
    return Message(f"calendar.window_{side}", due=due, length=_length(duty.opens, duty.opens_unit))


def _length(offset: int | None, unit: Unit) -> Message:
    count = abs(offset or 0)
    return Message(f"calendar.length_{unit}", n=count, number=count or "?")


def as_message(stored: object) -> object:
    """A stored value as a message, if it is a phrase that the product wrote, such as "Each party"."""
    own = (
        Message("calendar.each_party"),
        Message("calendar.other_party"),
        Message("calendar.term_ends"),
        Message("calendar.last_notice"),
    )
    return next((message for message in own if message == stored), stored)
