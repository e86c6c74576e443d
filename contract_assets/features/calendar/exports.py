"""Writes the calendar as an iCalendar file, with one all-day event for each occurrence."""

from collections.abc import Iterable
from datetime import timedelta
from textwrap import shorten

from icalendar import STATUS, TRANSP, Alarm, Calendar, Event, Timezone

from contract_assets.features.calendar.queries.stored import Item

MEDIA_TYPE = "text/calendar; charset=utf-8"


def to_ics(items: Iterable[Item], reminder_days: int) -> bytes:
    """The file's bytes. An event keeps its UID when its date changes, so importing again updates it."""
    calendar = Calendar(prodid="-//contract-assets//obligations//EN", version="2.0")
    calendar.add("x-wr-calname", "Contract obligations")
    events = [_event(item, reminder_days) for item in items]
    # RFC 5545 requires at least one component. A time zone is one that shows nothing in a calendar.
    calendar.subcomponents += events or [Timezone.from_tzid("UTC")]
    return bytes(calendar.to_ical())


def _event(item: Item, reminder_days: int) -> Event:
    summary = f"{'✓ ' if item.done else ''}{shorten(item.what or '', 100, placeholder='…')} ({item.filename})"
    lines = (
        item.what,
        " → ".join(filter(None, (item.debtor, item.creditor))),
        ", ".join(filter(None, (item.filename, item.clause_number))),
        item.opens and f"Not before {item.opens}.",
        item.allowed_until and f"This is a day off. The law allows until {item.allowed_until}.",
        item.provisional and "The date may move: its days off are not certain.",
        item.needs_review and "Its words are read differently than when it was confirmed.",
        item.done and f"Done: {item.done.done_by}, {item.done.done_at:%Y-%m-%d}",
    )
    event = Event.new(
        uid=f"{item.obligation_id}-{item.occurrence}@contract-assets",
        stamp=item.changed_at,
        sequence=item.revision,
        start=item.due,
        end=item.due + timedelta(days=1),
        summary=summary,
        description="\n".join(line for line in lines if isinstance(line, str) and line),
        status=STATUS.TENTATIVE if item.provisional or item.needs_review else STATUS.CONFIRMED,
        transparency=TRANSP.TRANSPARENT,
    )
    if not (item.done or item.passed):
        alarm = Alarm(action="DISPLAY", description=summary)
        alarm.TRIGGER = timedelta(days=-reminder_days)
        event.add_component(alarm)
    return event
