"""The calendar as an iCalendar file: one all-day event for each occurrence."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from textwrap import shorten

from icalendar import Alarm, Calendar, Event, Timezone, TimezoneStandard

from contract_assets.features.calendar.queries.stored import Item

MEDIA_TYPE = "text/calendar; charset=utf-8"


def to_ics(items: Iterable[Item], reminder_days: int) -> bytes:
    """The same ledger gives the same bytes, and an occurrence keeps its UID when its date is edited."""
    calendar = Calendar()
    calendar.add("prodid", "-//contract-assets//obligations//EN")
    calendar.add("version", "2.0")
    calendar.add("x-wr-calname", "Contract obligations")
    for item in items:
        calendar.add_component(_event(item, reminder_days))
    if not calendar.subcomponents:
        calendar.add_component(_utc())
    return bytes(calendar.to_ical())


def _utc() -> Timezone:
    """RFC 5545 requires at least one component. A time zone is one that shows nothing in a calendar."""
    standard = TimezoneStandard()
    standard.add("dtstart", datetime(1970, 1, 1))  # noqa: DTZ001 (a zone's onset is in local time)
    standard.add("tzoffsetfrom", timedelta())
    standard.add("tzoffsetto", timedelta())
    zone = Timezone()
    zone.add("tzid", "UTC")
    zone.add_component(standard)
    return zone


def _event(item: Item, reminder_days: int) -> Event:
    summary = f"{'✓ ' if item.done else ''}{shorten(item.what or '', 100, placeholder='…')} ({item.filename})"
    lines = (
        item.what,
        " → ".join(filter(None, (item.debtor, item.creditor))),
        ", ".join(filter(None, (item.filename, item.clause_number))),
        item.provisional and "The date may move: this year's days off are not known yet.",
        item.needs_review and "The document has changed since this was confirmed.",
        item.done and f"Done: {item.done.done_by}, {item.done.done_at:%Y-%m-%d}",
    )
    event = Event()
    event.add("uid", f"{item.obligation_id}-{item.occurrence}@contract-assets")
    event.add("dtstamp", item.changed_at)
    event.add("sequence", item.revision)
    event.add("dtstart", item.due)
    event.add("dtend", item.due + timedelta(days=1))
    event.add("summary", summary)
    event.add("description", "\n".join(line for line in lines if isinstance(line, str) and line))
    event.add("status", "TENTATIVE" if item.provisional or item.needs_review else "CONFIRMED")
    event.add("transp", "TRANSPARENT")
    if not item.done:
        alarm = Alarm()
        alarm.add("action", "DISPLAY")
        alarm.add("description", summary)
        alarm.add("trigger", timedelta(days=-reminder_days))
        event.add_component(alarm)
    return event
