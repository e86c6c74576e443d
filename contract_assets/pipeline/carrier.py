"""Runs one document's stages: claims each, does the work, and commits the result or records the failure.

A claim is a lease on the document. A commit first checks that the claim still holds, which is the fence.
"""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Self

from sqlalchemy import Connection

from contract_assets.extraction.detect import detect
from contract_assets.extraction.models import NeedsOcr
from contract_assets.ledger import claims, counters, documents, progress
from contract_assets.ledger.claims import Claim, ClaimLost
from contract_assets.ledger.documents import Document
from contract_assets.ledger.outbox import OutboxEvent
from contract_assets.ledger.queue import LONGEST_PAUSE
from contract_assets.ledger.states import Lane, Stage
from contract_assets.messages.failures import MODEL_BROKE, Failure, FailureClass, classify, trace_of
from contract_assets.pipeline.batch import Batch, lane_of
from contract_assets.pipeline.model_calls import last_server_fault
from contract_assets.pipeline.services import Services
from contract_assets.pipeline.stages import STAGES, Work

log = logging.getLogger(__name__)

_REFUSALS_BEFORE_PAUSE = 3
_LEDGER_PATIENCE_SECONDS = 60


@dataclass
class Journey:
    """A document's progress within one run: its current lane, and the last stage done."""

    document_id: str
    lane: Lane = Lane.QUICK
    last_done: Stage | None = None


class _Paused(Failure):
    """The failure of a document that was not sent to the model, because another met an outage."""

    @classmethod
    def by(cls, outage: Failure, document: Document) -> Self:
        wait = outage.retry_after and min(outage.retry_after, LONGEST_PAUSE.total_seconds())
        # A MODEL_BROKE code marks a document that may crash the server. A pause neither adds nor clears it.
        if (own := last_server_fault(document)) and own.code in MODEL_BROKE:
            return cls.environment(own.code, own.message, wait)
        code = "model_unavailable" if outage.code in MODEL_BROKE else outage.code
        return cls.environment(code, outage.message, wait)


class Carrier:
    """Runs documents' stages for all threads of a run. `tell` gets each outbox event once it is committed."""

    def __init__(self, services: Services, batch: Batch, tell: Callable[[OutboxEvent], None]) -> None:
        self.stopping = threading.Event()
        self._services, self._batch, self._tell = services, batch, tell
        self._model_refusals: list[Failure] = []
        self._outage: Failure | None = None  # Once it is set, this run asks the model nothing more.

    def carry(self, journey: Journey) -> bool:
        """Run the document's stages in its current lane. True if it should go on in a new `journey.lane`."""
        lane, work = journey.lane, None
        try:
            with self._services.ledger.writing(redoable=True) as db:
                claim = self._claim_next(db, documents.get(db, journey.document_id, lock=True), journey)
            while claim:
                work = work or Work(self._services, claim.document)
                work.document = claim.document
                claim = self._attempt(claim, work, journey)
        except (ClaimLost, documents.NotFound):
            log.warning("taken back or deleted", extra={"document_id": journey.document_id})
            return False
        return journey.lane is not lane and journey.lane in self._batch.lanes

    def break_off(self, document_id: str, failure: Failure | None = None) -> bool:
        """End this run's claim on a document, if it has one. Only a failure spends an attempt.

        Work that cannot be stopped, such as a model call, then saves nothing.
        """
        with suppress(ClaimLost, documents.NotFound):
            with self._services.ledger.writing() as db:
                documents.get(db, document_id, lock=True)  # A killed worker's last commit may be on its way.
                held = claims.held_by(db, self._batch.run_id, [document_id])
            for claim in held:
                if failure and not self.stopping.is_set():
                    self._fail(claim, failure, [])
                else:
                    self._give_back(claim, claim.document.lane)
                return True
        return False

    def _claim_next(self, db: Connection, document: Document, journey: Journey) -> Claim | None:
        stage = self._batch.next_stage(document, journey.last_done, self._services.settings)
        if stage is None or self.stopping.is_set():
            return None
        lane = lane_of(document, stage, self._services.settings)
        if lane is journey.lane and lane in self._batch.lanes:
            return claims.claim(db, document, stage, lane, self._batch.run_id)
        journey.lane = lane
        if lane not in self._batch.lanes:
            documents.update(db, document, lane=lane, requested_at=None)
        return None

    def _attempt(self, claim: Claim, work: Work, journey: Journey) -> Claim | None:
        """Run one stage. On success, claim the next in the same transaction and return that claim."""
        services, started = self._services, time.monotonic()
        try:
            if journey.lane is Lane.MODEL and self._outage:
                raise _Paused.by(self._outage, claim.document)
            if journey.lane is Lane.MODEL and len(self._model_refusals) >= _REFUSALS_BEFORE_PAUSE:
                raise self._model_refusals[-1]  # Do not try a wrong API key on every document.
            save = STAGES[claim.stage](work)
            timing = _timing(claim, work, "success", started)
            with services.ledger.writing(redoable=True) as db:
                saved = save(db, claims.fence(db, claim))
                version = services.versions[claim.stage]
                event = claims.succeed(db, claim, version, saved.digest, saved.summary)
                document = progress.move_on(db, saved.document, prescreen=services.settings.prescreen_enabled)
                journey.last_done = claim.stage
                following = self._claim_next(db, document, journey)
                counters.add(db, saved.counts + timing)
        except ClaimLost:
            raise
        except NeedsOcr:
            journey.lane = Lane.OCR
            self._give_back(claim, Lane.OCR)
            return None
        except Exception as error:
            journey.lane = claim.document.lane
            if self.stopping.is_set():
                self._give_back(claim, journey.lane)
            else:
                self._fail(claim, error, _timing(claim, work, classify(error).code, started))
            return None
        if claim.document.lane is Lane.MODEL:
            self._model_refusals.clear()
        log.info("stage done", extra=_context(claim))
        self._tell(event)
        return following

    def _give_back(self, claim: Claim, lane: Lane) -> None:
        with self._services.ledger.writing() as db:
            document = claims.give_back(db, claim, lane)
            if lane not in self._batch.lanes:
                documents.update(db, document, requested_at=None)

    def _fail(self, claim: Claim, error: Exception, counts: list[counters.Count]) -> None:
        failure = classify(error)
        trace = {"trace": trace_of(error)} if failure.code == "unexpected" else {}
        if not isinstance(failure, _Paused):
            log.warning("stage failed", extra={**_context(claim), "error_code": failure.code, **trace})
        if failure.is_model_outage:
            self._outage = self._outage or failure
        elif claim.document.lane is Lane.MODEL and failure.failure_class is FailureClass.ENVIRONMENT:
            self._model_refusals.append(failure)
        deadline = time.monotonic() + _LEDGER_PATIENCE_SECONDS
        while True:
            try:
                with self._services.ledger.writing() as db:
                    event = claims.fail(db, claim, failure, self._services.retry_policy, counts)
                break
            except Failure:  # The database is down. It may only be restarting.
                if time.monotonic() > deadline or self.stopping.wait(1):
                    raise
        if event:
            self._tell(event)


def _context(claim: Claim) -> dict[str, str]:
    """The fields of a log record about a claim. They hold the file's name, but none of its text."""
    document = claim.document
    return {
        "document_id": document.id,
        "correlation_id": document.correlation_id,
        "stage": claim.stage,
        "run_id": claim.run_id,
    }


def _timing(claim: Claim, work: Work, outcome: str, started: float) -> list[counters.Count]:
    if claim.stage is not Stage.EXTRACTED_TEXT:
        return []
    seconds = time.monotonic() - started
    try:
        format_ = str(work.format or detect(work.data))
    except Exception:
        format_ = "unknown"
    return counters.observe("extraction_duration_seconds", seconds, format=format_, outcome=outcome)
