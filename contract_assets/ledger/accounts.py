"""Accounts for every accepted file: it has a result, has failed, is on its way, or is stuck."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, func, or_, select

from contract_assets.ledger import queue
from contract_assets.ledger.database import count_rows
from contract_assets.ledger.states import FAILED_FOR_GOOD, FINISHED, Status
from contract_assets.ledger.tables import documents
from contract_assets.messages.failures import FailureClass


class Counts(NamedTuple):
    accepted: int
    with_result: int
    in_progress: int
    failed: int
    dead_lettered: int
    stuck: int


def of_archive(
    db: Connection, queued_since: datetime, silent_since: datetime, limit: int
) -> tuple[Counts, dict[str, str]]:
    """The counts, and the state and error code of the latest files that are failed or stuck, by id.

    A file is stuck if it waits for an outage to end, if its worker has been silent since `silent_since`, or
    if nobody has asked for it since `queued_since` and nobody works in its lane.
    """
    row = documents.c
    busy_lanes = list(db.scalars(select(row.lane).where(row.claim.is_not(None)).distinct()))
    forgotten = (func.coalesce(row.requested_at, row.changed_at) < queued_since) & row.lane.not_in(busy_lanes)
    stuck = or_(
        (row.status == Status.QUEUED) & ((row.error_class == FailureClass.ENVIRONMENT) | forgotten),
        row.claim.is_not(None) & (row.changed_at < silent_since),
    )
    by_status, stuck_count = queue.depth(db), count_rows(db, documents, stuck)
    accepted, with_result = sum(by_status.values()), sum(by_status[status] for status in FINISHED)
    failed, dead = by_status[Status.FAILED], by_status[Status.DEAD_LETTERED]
    latest = select(row.id, row.status, row.error_code).where(row.status.in_(FAILED_FOR_GOOD) | stuck)
    named = {
        key: ": ".join(filter(None, (status if status in FAILED_FOR_GOOD else "stuck", code)))
        for key, status, code in db.execute(latest.order_by(row.changed_at.desc()).limit(limit))
    }
    in_progress = accepted - with_result - failed - dead - stuck_count
    return Counts(accepted, with_result, in_progress, failed, dead, stuck_count), named
