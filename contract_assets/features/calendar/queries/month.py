"""What a month's page shows. It counts all confirmed obligations, but opens only those that it lists."""

from collections import Counter
from collections.abc import Iterator
from datetime import date, timedelta
from functools import lru_cache
from typing import NamedTuple

from sqlalchemy import Connection

from contract_assets.features.calendar.queries import stored
from contract_assets.features.calendar.queries.stored import Item, Obligation, Version
from contract_assets.features.calendar.rules.models import Rhythm
from contract_assets.ledger.columns import today

_MOST_LISTED = 100
_AHEAD = timedelta(days=70)  # Past months, this one and the next share their outlines.


class Month(NamedTuple):
    items: list[Item]  # Of the days that the page shows.
    overdue: list[Item]  # The latest of those before the month.
    overdue_count: int
    waiting: list[Obligation]  # The newest of those that wait for their event.
    waiting_count: int
    holidays: str | None  # The calendar that most obligations go by.


class _Outline(NamedTuple):
    due: tuple[date, ...]
    overdue: tuple[date, ...]
    is_waiting: bool
    calendar: str | None


def month_of(db: Connection, first: date, shown: tuple[date, date], document_id: str | None) -> Month:
    """`shown` is the first and the last day on the page, which reach into the neighbouring months."""
    outlines = dict(_outlines(db, max(shown[1], today() + _AHEAD), document_id))
    late = [(day, key) for key, each in outlines.items() for day in each.overdue if day < first]
    late.sort(key=lambda pair: pair[0])
    listed = {key for _, key in late[-_MOST_LISTED:]}
    listed |= {key for key, each in outlines.items() for day in each.due if shown[0] <= day <= shown[1]}
    items = stored.calendar(stored.with_ids(db, [key for key in outlines if key in listed]), shown[1])
    waiting = [key for key, each in outlines.items() if each.is_waiting]
    calendars = Counter(each.calendar for each in outlines.values() if each.calendar)
    return Month(
        items=[item for item in items if item.due >= shown[0]],
        overdue=[item for item in items if item.due < first and item.overdue][-_MOST_LISTED:],
        overdue_count=len(late),
        waiting=list(stored.with_ids(db, waiting[:_MOST_LISTED])),
        waiting_count=len(waiting),
        holidays=max(sorted(calendars), key=calendars.__getitem__, default=None),
    )


def _outlines(db: Connection, until: date, document_id: str | None) -> Iterator[tuple[str, _Outline]]:
    known, versions = _known_on(today(), until), stored.confirmed_versions(db, document_id)
    fresh = {}
    for obligation in stored.with_ids(db, [each.id for each in versions if each not in known]):
        duty, items = obligation.duty, stored.items_of(obligation, until)
        fresh[obligation.id] = outline = _Outline(
            due=tuple(item.due for item in items),
            overdue=tuple(item.due for item in items if item.overdue),
            is_waiting=duty.rhythm is Rhythm.EVENT and not obligation.events,
            calendar=duty.calendar,
        )
        if obligation.holders is None:  # A side letter's holders change without a new revision.
            known[Version(obligation.id, obligation.revision, obligation.changed_at)] = outline
    return ((each.id, fresh.get(each.id) or known[each]) for each in versions)


@lru_cache(maxsize=4)
def _known_on(day: date, until: date) -> dict[Version, _Outline]:
    """The outlines that this process has worked out on a day."""
    return {}
