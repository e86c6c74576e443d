"""Puts an obligation into words for a reader, in English or Russian."""

from contract_assets.features.calendar.rules.models import Base, Duty, Rhythm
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
    if duty.offset == 0:
        return Message("calendar.due_on", base=base)
    count = abs(duty.offset or 0)
    length = Message(f"calendar.length_{duty.unit}", n=count, number=count or "?")
    return Message(
        f"calendar.due_{'after' if (duty.offset or 0) > 0 else 'before'}", length=length, base=base
    )


def as_message(stored: object) -> object:
    """A stored value as a message, if it is a phrase that the product wrote, such as "Each party"."""
    own = (
        Message("calendar.each_party"),
        Message("calendar.other_party"),
        Message("calendar.term_ends"),
        Message("calendar.last_notice"),
    )
    return next((message for message in own if message == stored), stored)
