"""Which documents need a run, and the mark that one was asked for."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, func, or_, select

from contract_assets.failures import FailureClass
from contract_assets.ledger.columns import now
from contract_assets.ledger.documents import in_chunks
from contract_assets.ledger.states import GIVEN_UP, GOT_THROUGH, Lane, Status
from contract_assets.ledger.tables import announcements, documents

_QUEUED = documents.c.status == Status.QUEUED
ON_ITS_WAY = documents.c.status.not_in((*GOT_THROUGH, *GIVEN_UP))


class Open(NamedTuple):
    """The little that is needed of each of a whole archive's unfinished documents."""

    id: str
    lane: Lane
    is_claimed: bool
    waits_for_environment: bool


def unfinished(db: Connection, ids: Sequence[str]) -> list[Open]:
    """Those that are queued or being worked on."""
    query = select(*documents.c["id", "lane", "claim", "error_class"]).order_by(documents.c.created_at)
    return [
        Open(key, Lane(lane), claim is not None, error_class == FailureClass.ENVIRONMENT)
        for chunk in in_chunks(ids)
        for key, lane, claim, error_class in db.execute(query.where(documents.c.id.in_(chunk), ON_ITS_WAY))
    ]


def count_unfinished(db: Connection, ids: Sequence[str]) -> int:
    counting = select(func.count()).where(ON_ITS_WAY)
    return sum(db.scalar(counting.where(documents.c.id.in_(chunk))) or 0 for chunk in in_chunks(ids))


def take_due(db: Connection, lane: Lane, limit: int) -> list[str]:
    """Mark and return the queued documents that no run is asked for, the newest first.

    The newest go first so that an upload does not wait behind an archive that was poured in before it.
    """
    due = (
        select(documents.c.id)
        .where(_QUEUED, documents.c.lane == lane, documents.c.requested_at.is_(None))
        .where(or_(documents.c.not_before.is_(None), documents.c.not_before <= now()))
        .order_by(documents.c.created_at.desc())
        .limit(limit)
        .with_for_update(skip_locked=True)
    )
    ids = list(db.scalars(due))
    mark_requested(db, ids)
    return ids


def take_untold(db: Connection, since: datetime, limit: int) -> list[str]:
    """Mark and return resting documents whose last run died before it told Dagster their result."""
    forgotten = (
        select(documents.c.id)
        .where(
            documents.c.id.in_(select(announcements.c.document_id).where(announcements.c.created_at < since))
        )
        .where(~_QUEUED, documents.c.claim.is_(None))
        .where(or_(documents.c.requested_at.is_(None), documents.c.requested_at < since))
        .limit(limit)
    )
    ids = list(db.scalars(forgotten))
    mark_requested(db, ids)
    return ids


def mark_requested(db: Connection, ids: Sequence[str]) -> None:
    for chunk in in_chunks(sorted(ids)):
        db.execute(documents.update().where(documents.c.id.in_(chunk)).values(requested_at=now()))


def release(db: Connection, ids: Sequence[str], *, keep_transient: bool = False) -> None:
    """Hand what a run leaves queued back to the sensor, but for what its own retry will take."""
    not_transient = documents.c.error_class.is_distinct_from(FailureClass.TRANSIENT)
    for chunk in in_chunks(sorted(ids)):
        _release(db, documents.c.id.in_(chunk), *([not_transient] if keep_transient else []))


def release_forgotten(db: Connection, since: datetime) -> int:
    """Let the sensor ask again for documents that have stood still since this time."""
    return _release(db, documents.c.requested_at < since, documents.c.changed_at < since)


def _release(db: Connection, *which: ColumnElement[bool]) -> int:
    return db.execute(documents.update().where(_QUEUED, *which).values(requested_at=None)).rowcount


def depth(db: Connection) -> dict[Status, int]:
    counts = db.execute(select(documents.c.status, func.count()).group_by(documents.c.status))
    return dict.fromkeys(Status, 0) | {Status(status): number for status, number in counts}


def oldest_queued(db: Connection) -> datetime | None:
    """When the oldest document that is still queued came in."""
    query = select(documents.c.created_at).where(_QUEUED).order_by(documents.c.created_at).limit(1)
    oldest: datetime | None = db.scalar(query)
    return oldest


def stopped_by_environment(db: Connection) -> int:
    return (
        db.scalar(select(func.count()).where(_QUEUED, documents.c.error_class == FailureClass.ENVIRONMENT))
        or 0
    )
