"""Claims: the leases that let one worker at a time process a document, and what ends them.

A claim opens an attempt. Success, failure or the worker's death closes it, and decides whether the document
is queued again.
"""

import uuid
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, bindparam, select

from contract_assets.ledger import counters, documents, outbox, tables
from contract_assets.ledger.columns import now
from contract_assets.ledger.documents import Document
from contract_assets.ledger.outbox import OutboxEvent, Summary
from contract_assets.ledger.states import FAILED_FOR_GOOD, WORKING_STATUS, Lane, Outcome, Stage, Status
from contract_assets.messages import Message
from contract_assets.messages.failures import Failure, FailureClass

INTERRUPTED = Failure.transient("interrupted", Message("ledger.interrupted"), retry_after=0)
_LONGEST_WAIT = 3600.0
_documents, _attempts = tables.documents, tables.attempts
_OPEN = _attempts.insert()
_CLOSE = _attempts.update().where(_attempts.c.token == bindparam("claim"))
_CLAIM = _documents.update().where(
    _documents.c.id == bindparam("key"),
    _documents.c.claim.is_(None),
    _documents.c.changed_at == bindparam("seen"),
)
_HELD = (
    select(_documents.c.id, _attempts.c.token, _attempts.c.stage, _attempts.c.run_id)
    .join(_attempts, _attempts.c.token == _documents.c.claim)
    .where(_documents.c.claim.is_not(None))
    .order_by(_documents.c.id)
)


class ClaimLost(Exception):
    """The worker's claim was taken back, or its document was deleted. The worker must write nothing."""


@dataclass(frozen=True)
class RetryPolicy:
    """How often a stage is tried, and how long a document waits between attempts."""

    max_attempts: int
    first_wait: float  # Seconds. It doubles with each attempt.

    def wait_after(self, failure: Failure, attempts: int, last_wait: float = 0) -> timedelta:
        environment_wait = self.first_wait * 15
        if failure.is_model_outage:  # No attempt is spent, so double the previous wait instead.
            doubled = min(2 * last_wait, environment_wait)
            seconds = max(self.first_wait, doubled if failure.retry_after is None else failure.retry_after)
        elif failure.failure_class is FailureClass.ENVIRONMENT:
            seconds = environment_wait
        elif failure.retry_after is not None:
            seconds = failure.retry_after
        else:
            seconds = self.first_wait * 2 ** (attempts - 1)
        return timedelta(seconds=min(seconds, _LONGEST_WAIT))


@dataclass(frozen=True)
class Claim:
    """A worker's lease on one stage of one document."""

    document: Document  # Its row at the moment of the claim.
    stage: Stage
    token: str
    run_id: str
    last_wait: float = 0  # Seconds of backoff after the previous failure.


def claim(db: Connection, seen: Document, stage: Stage, lane: Lane, run_id: str) -> Claim | None:
    """Claim a document and open an attempt. Returns None if its row has changed since `seen` was read."""
    token = uuid.uuid4().hex
    spent = seen.attempts if seen.status is Status.QUEUED and seen.stage is stage else 0
    changes = {
        "status": WORKING_STATUS[stage],
        "stage": stage,
        "lane": lane,
        "attempts": spent + 1,
        "claim": token,
        "changed_at": now(),
    }
    if not db.execute(_CLAIM, {"key": seen.id, "seen": seen.changed_at, **changes}).rowcount:
        return None
    attempt = {"document_id": seen.id, "token": token, "stage": stage, "run_id": run_id, "started_at": now()}
    db.execute(_OPEN, attempt)
    last_wait = (seen.not_before - seen.changed_at).total_seconds() if seen.not_before else 0
    return Claim(seen.model_copy(update=changes), stage, token, run_id, last_wait)


def fence(db: Connection, claim: Claim) -> Document:
    """Lock the claimed document's row for this transaction. Raises ClaimLost if the claim has ended."""
    try:
        document = documents.get(db, claim.document.id, lock=True)
    except documents.NotFound:
        raise ClaimLost from None
    if document.claim != claim.token:
        raise ClaimLost
    return document


def renew(db: Connection, token: str) -> None:
    """The heartbeat of long work: it keeps the sweep from taking the claim back."""
    db.execute(_documents.update().where(_documents.c.claim == token).values(changed_at=now()))


def succeed(db: Connection, claim: Claim, version: str, digest: str, summary: Summary) -> OutboxEvent:
    """Close the attempt as a success, and put the event for Dagster in the outbox."""
    closing = {"finished_at": now(), "outcome": Outcome.SUCCESS, "version": version, "digest": digest}
    db.execute(_CLOSE, {"claim": claim.token, **closing})
    return _add_event(db, claim, summary, version=version, digest=digest)


def give_back(db: Connection, claim: Claim, lane: Lane) -> Document:
    """Cancel a claim and queue the document in this lane, without spending an attempt."""
    document = fence(db, claim)
    db.execute(_attempts.delete().where(_attempts.c.token == claim.token))
    return documents.update(
        db,
        document,
        status=Status.QUEUED,
        claim=None,
        attempts=document.attempts - 1,
        lane=lane,
        changed_at=now(),
    )


def fail(
    db: Connection, claim: Claim, failure: Failure, policy: RetryPolicy, counts: Sequence[counters.Count] = ()
) -> OutboxEvent | None:
    """Close the attempt as a failure. Returns an event for Dagster if the document will not be retried."""
    document, event = _fail(db, claim, failure, policy)
    counters.add(db, [*counts, *_counts(document, failure)])
    return event


def _fail(
    db: Connection, claim: Claim, failure: Failure, policy: RetryPolicy
) -> tuple[Document, OutboxEvent | None]:
    document = fence(db, claim)
    spent = document.attempts - (failure.failure_class is FailureClass.ENVIRONMENT)
    if failure.failure_class is FailureClass.PERMANENT:
        status = Status.FAILED
    elif failure.failure_class is FailureClass.TRANSIENT and spent >= policy.max_attempts:
        status = Status.DEAD_LETTERED
    else:
        status = Status.QUEUED
    error = {"error_code": failure.code, "error_message": failure.message}
    outcome = Outcome(f"{failure.failure_class}_failure")
    if outcome is Outcome.ENVIRONMENT_FAILURE:  # A wait of days leaves one row in the log, not thousands.
        same_cause = (_attempts.c.outcome == outcome, _attempts.c.error_code == failure.code)
        db.execute(_attempts.delete().where(_attempts.c.document_id == document.id, *same_cause))
    db.execute(_CLOSE, {"claim": claim.token, "finished_at": now(), "outcome": outcome, **error})
    wait = policy.wait_after(failure, spent, claim.last_wait)
    document = documents.update(
        db,
        document,
        status=status,
        claim=None,
        attempts=spent,
        changed_at=now(),
        not_before=now() + wait if status is Status.QUEUED else None,
        error_class=failure.failure_class,
        **error,
    )
    if status not in FAILED_FOR_GOOD:
        return document, None
    return document, _add_event(db, claim, {"status": status.value}, error=str(failure))


def _counts(document: Document, failure: Failure) -> list[counters.Count]:
    counts = [counters.count("prescreen_errors", error_type=failure.code)]
    if document.status is Status.DEAD_LETTERED:
        counts.append(counters.count("prescreen_dlq_messages"))
    return counts


def working_runs(db: Connection, since: datetime) -> set[str]:
    """The runs that hold a claim which has had a heartbeat since this time."""
    held = select(_attempts.c.run_id).join(_documents, _attempts.c.token == _documents.c.claim)
    return set(db.scalars(held.where(_documents.c.changed_at >= since)))


def free_run(db: Connection, run_id: str, policy: RetryPolicy) -> list[str]:
    """Take back the claims of a run that has died. Returns their documents' ids."""
    return _free(db, _attempts.c.run_id == run_id, policy)


def free_expired(db: Connection, since: datetime, policy: RetryPolicy) -> list[str]:
    """Take back the claims that have had no heartbeat since this time. Returns their documents' ids."""
    return _free(db, _documents.c.changed_at < since, policy)


def held_by(db: Connection, run_id: str, ids: Sequence[str]) -> list[Claim]:
    """A run's open claims on these documents."""
    return _claims(db, _HELD.where(_attempts.c.run_id == run_id, _documents.c.id.in_(ids)))


def _claims(db: Connection, held: Select[Any]) -> list[Claim]:
    return [
        Claim(documents.get(db, key), Stage(stage), token, run_id)
        for key, token, stage, run_id in db.execute(held).all()
    ]


def _free(db: Connection, which: ColumnElement[bool], policy: RetryPolicy) -> list[str]:
    freed, counts = [], []
    for lost in _claims(db, _HELD.where(which).with_for_update(of=_documents)):
        document, _ = _fail(db, lost, INTERRUPTED, policy)
        documents.update(db, document, requested_at=None)
        freed.append(document.id)
        counts += _counts(document, INTERRUPTED)
    counters.add(db, counts)
    return freed


def _add_event(db: Connection, claim: Claim, summary: Summary, **facts: str) -> OutboxEvent:
    event = OutboxEvent(
        token=claim.token,
        run_id=claim.run_id,
        document_id=claim.document.id,
        stage=claim.stage,
        summary={"filename": claim.document.filename, **summary},
        **facts,
    )
    outbox.add(db, event)
    return event
