"""The work queue: which documents need a run, and which already have one requested."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, bindparam, case, func, or_, select

from contract_assets.ledger.columns import now
from contract_assets.ledger.database import count_rows
from contract_assets.ledger.documents import in_chunks
from contract_assets.ledger.states import FAILED_FOR_GOOD, FINISHED, Lane, Status
from contract_assets.ledger.tables import documents, outbox_events
from contract_assets.messages.failures import MODEL_OUTAGES, FailureClass

_QUEUED = documents.c.status == Status.QUEUED
UNFINISHED = documents.c.status.not_in((*FINISHED, *FAILED_FOR_GOOD))
_IN_OUTAGE = (documents.c.error_class == FailureClass.ENVIRONMENT) & documents.c.error_code.in_(MODEL_OUTAGES)
_HAS_WAITED = or_(documents.c.not_before.is_(None), documents.c.not_before <= bindparam("now"))
_DUE = _QUEUED & documents.c.requested_at.is_(None) & _HAS_WAITED
_DUE_LANES = select(documents.c.lane).where(_DUE).distinct()
# A longer Retry-After holds back only the document that got it, since it may be about that one's size.
LONGEST_PAUSE = timedelta(minutes=1)


class Open(NamedTuple):
    """The queue state of an unfinished document. It is kept small, since a run may load thousands."""

    id: str
    lane: Lane
    is_claimed: bool
    waits_for_environment: bool
    outage_until: datetime | None  # When to try it again, if an outage of the model server stopped it.
    attempts_spent: int


def unfinished(db: Connection, ids: Sequence[str]) -> list[Open]:
    """The state of those of these documents that are queued or being processed."""
    columns = documents.c["id", "lane", "claim", "error_class", "attempts"]
    query = select(*columns, case((_IN_OUTAGE, documents.c.not_before))).order_by(documents.c.created_at)
    rows = (
        row
        for chunk in in_chunks(ids)
        for row in db.execute(query.where(documents.c.id.in_(chunk), UNFINISHED))
    )
    return [
        Open(
            key,
            Lane(lane),
            bool(claim),
            error_class == FailureClass.ENVIRONMENT,
            until,
            attempts - bool(claim),
        )
        for key, lane, claim, error_class, attempts, until in rows
    ]


def model_paused_until(db: Connection) -> datetime | None:
    """When the model lane's latest pause ends, which may be in the past. None if there is no outage."""
    waits = select(documents.c.not_before, documents.c.changed_at).where(_QUEUED, _IN_OUTAGE)
    latest = db.execute(waits.order_by(documents.c.changed_at.desc()).limit(1)).first()
    return min(latest.not_before, latest.changed_at + LONGEST_PAUSE) if latest else None


def has_unfinished(db: Connection) -> bool:
    """The statuses are listed, so that their index serves and no finished document is read."""
    moving = [status for status in Status if status not in (*FINISHED, *FAILED_FOR_GOOD)]
    return db.scalar(select(documents.c.id).where(documents.c.status.in_(moving)).limit(1)) is not None


def count_unfinished(db: Connection, ids: Sequence[str]) -> int:
    counting = select(func.count()).where(UNFINISHED)
    return sum(db.scalar(counting.where(documents.c.id.in_(chunk))) or 0 for chunk in in_chunks(ids))


def due_lanes(db: Connection) -> set[Lane]:
    """The lanes that have a queued document for which no run is requested. The daemon asks very often."""
    return set(map(Lane, db.scalars(_DUE_LANES, {"now": now()})))


def take_due(db: Connection, lane: Lane, limit: int) -> list[str]:
    """Pick queued documents that have no run requested, mark them as requested, and return their ids.

    The newest go first, so that an upload does not wait behind a large archive that came before it.
    """
    due = (
        select(documents.c.id)
        .where(_DUE, documents.c.lane == lane)
        .order_by(documents.c.created_at.desc())
        .limit(limit)
        .with_for_update(skip_locked=True)
    )
    ids = list(db.scalars(due, {"now": now()}))
    mark_requested(db, ids)
    return ids


def unsent(db: Connection, since: datetime, limit: int) -> list[str]:
    """Finished documents whose run died before it emptied their outbox."""
    old = select(outbox_events.c.document_id).where(outbox_events.c.created_at < since)
    if db.scalar(old.limit(1)) is None:  # SQLite would go through the documents even so.
        return []
    forgotten = (
        select(documents.c.id)
        .where(documents.c.id.in_(old))
        .where(~_QUEUED, documents.c.claim.is_(None))
        .where(or_(documents.c.requested_at.is_(None), documents.c.requested_at < since))
        .limit(limit)
    )
    return list(db.scalars(forgotten))


def mark_requested(db: Connection, ids: Sequence[str]) -> None:
    for chunk in in_chunks(sorted(ids)):
        db.execute(documents.update().where(documents.c.id.in_(chunk)).values(requested_at=now()))


def release(db: Connection, ids: Sequence[str], *, keep_transient: bool = False) -> None:
    """Clear the request of the documents that a run leaves queued, so that the sensor picks them up.

    `keep_transient` skips those with a transient failure, which Dagster's retry of the run will take.
    """
    not_transient = documents.c.error_class.is_distinct_from(FailureClass.TRANSIENT)
    for chunk in in_chunks(sorted(ids)):
        _release(db, documents.c.id.in_(chunk), *([not_transient] if keep_transient else []))


def release_forgotten(db: Connection, since: datetime) -> int:
    """Clear the requests made before this time on which nothing has happened. Returns how many."""
    return _release(db, documents.c.requested_at < since, documents.c.changed_at < since)


def _release(db: Connection, *which: ColumnElement[bool]) -> int:
    return db.execute(documents.update().where(_QUEUED, *which).values(requested_at=None)).rowcount


def depth(db: Connection) -> dict[Status, int]:
    """How many documents have each status."""
    counts = db.execute(select(documents.c.status, func.count()).group_by(documents.c.status))
    return dict.fromkeys(Status, 0) | {Status(status): number for status, number in counts}


def oldest_queued(db: Connection) -> datetime | None:
    """When the oldest document that is still queued came in."""
    query = select(documents.c.created_at).where(_QUEUED).order_by(documents.c.created_at).limit(1)
    oldest: datetime | None = db.scalar(query)
    return oldest


def stopped_by_environment(db: Connection) -> int:
    return count_rows(db, documents, _QUEUED, documents.c.error_class == FailureClass.ENVIRONMENT)
