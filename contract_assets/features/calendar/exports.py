"""Writes the calendar as an iCalendar file, with one all-day event for each occurrence."""

from collections.abc import Iterable
from datetime import timedelta
from textwrap import shorten

from icalendar import STATUS, TRANSP, Alarm, Calendar, Event, Timezone

from contract_assets.features.calendar.queries.stored import Item
from contract_assets.features.calendar.rules.describing import as_message
from contract_assets.messages import Message, in_language

MEDIA_TYPE = "text/calendar; charset=utf-8"


def to_ics(items: Iterable[Item], reminder_days: int, language: str = "en") -> bytes:
    """The file's bytes. An event keeps its UID when its date changes, so importing again updates it."""
    calendar = Calendar(prodid="-//contract-assets//obligations//EN", version="2.0")
    calendar.add("x-wr-calname", in_language(Message("calendar.ics_name"), language))
    events = [_event(item, reminder_days, language) for item in items]
    # RFC 5545 requires at least one component. A time zone is one that shows nothing in a calendar.
    calendar.subcomponents += events or [Timezone.from_tzid("UTC")]
    return bytes(calendar.to_ical())


def _event(item: Item, reminder_days: int, language: str) -> Event:
    what, debtor, creditor = (
        in_language(Message.restore(as_message(it or "")), language)
        for it in (item.what, item.debtor, item.creditor)
    )
    summary = f"{'✓ ' if item.done else ''}{shorten(what, 100, placeholder='…')} ({item.filename})"
    lines = (
        what,
        " → ".join(filter(None, (debtor, creditor))),
        ", ".join(filter(None, (item.filename, item.clause_number))),
        item.opens and Message("calendar.ics_opens", day=Message.day(item.opens)),
        item.allowed_until and Message("calendar.ics_day_off", day=Message.day(item.allowed_until)),
        item.provisional and Message("calendar.ics_provisional"),
        item.needs_review and Message("calendar.ics_needs_review"),
        item.done
        and Message("calendar.ics_done", by=item.done.done_by, day=Message.day(item.done.done_at.date())),
    )
    event = Event.new(
        uid=f"{item.obligation_id}-{item.occurrence}@contract-assets",
        stamp=item.changed_at,
        sequence=item.revision,
        start=item.due,
        end=item.due + timedelta(days=1),
        summary=summary,
        description="\n".join(
            in_language(line, language) for line in lines if isinstance(line, str) and line
        ),
        status=STATUS.TENTATIVE if item.provisional or item.needs_review else STATUS.CONFIRMED,
        transparency=TRANSP.TRANSPARENT,
    )
    if not (item.done or item.passed):
        alarm = Alarm(action="DISPLAY", description=summary)
        alarm.TRIGGER = timedelta(days=-reminder_days)
        event.add_component(alarm)
    return event
