"""Runs a batch's documents in parallel, with a thread pool for each lane: quick work, OCR and model calls."""

import math
import queue
import threading
import time
from collections.abc import Generator, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from itertools import chain

from contract_assets.ledger import claims, documents, outbox
from contract_assets.ledger.columns import now
from contract_assets.ledger.documents import Document
from contract_assets.ledger.outbox import OutboxEvent
from contract_assets.ledger.states import Lane
from contract_assets.messages.failures import MODEL_BROKE, MODEL_NOT_SERVING, Failure, FailureClass
from contract_assets.pipeline import liveness
from contract_assets.pipeline.batch import Batch
from contract_assets.pipeline.carrier import Carrier, Journey
from contract_assets.pipeline.delegation import Delegate
from contract_assets.pipeline.ledger_calls import WORTH_SHARING
from contract_assets.pipeline.services import Services

_GATHER_SECONDS = 1
_GATHER_SECONDS_OF_MANY = 2  # Dagster takes some time for each group of events, whatever its size.
_MOST_GATHERED = 500  # After that time, events that are already waiting are added up to this number.
_SUSPECT = (claims.INTERRUPTED.code, *MODEL_BROKE)


def run_batch(services: Services, batch: Batch) -> Generator[list[OutboxEvent], None, None]:
    """Run the batch, and yield its outbox events every second or two, after they are on the disk.

    Events that a dead run left in the outbox come first. A group of events leaves the outbox when the caller
    asks for the next.
    """
    with services.ledger.reading() as db:
        waiting = outbox.unsent(db, batch.ids)
        found = documents.get_many(db, batch.ids)
    unsent = [news for news in waiting if not liveness.is_alive(services.settings.home, news.run_id)]
    with closing(_Lanes(services, batch)) as lanes:
        for news in filter(None, chain([unsent], lanes.results(found if batch.lanes else []))):
            services.ledger.flush()
            yield news
            with services.ledger.writing(redoable=True) as db:
                outbox.forget(db, [event.token for event in news])


def _turn_after_pause(document: Document) -> float:
    """A sort key that moves documents stopped by a model outage to the back, so the others get a turn."""
    return -document.changed_at.timestamp() if document.error_code in MODEL_NOT_SERVING else -math.inf


class _Lanes:
    def __init__(self, services: Services, batch: Batch) -> None:
        self._services, self._batch = services, batch
        # The threads put events and exceptions here, and None whenever a document is done.
        self._news: queue.SimpleQueue[OutboxEvent | BaseException | None] = queue.SimpleQueue()
        self._carrier = Carrier(services, batch, self._news.put)
        self._delegate = Delegate(services, batch, self._carrier, self._news.put)
        self._under_way = 0
        self._carried: set[str] = set()  # The documents that a thread is busy with.
        threads = {
            Lane.QUICK: 2 * services.workers[Lane.QUICK].size,  # Half of them fetch or save meanwhile.
            Lane.OCR: services.workers[Lane.OCR].size,
            Lane.MODEL: services.settings.llm_concurrency,
        }
        self._pools = {lane: ThreadPoolExecutor(count, f"lane-{lane}") for lane, count in threads.items()}
        threading.Thread(target=self._renew_claims, daemon=True).start()

    def results(self, found: list[Document]) -> Iterator[list[OutboxEvent]]:
        # A document that was in work when its process or the model server crashed is run alone. If it causes
        # another crash, no other document loses an attempt.
        suspects = [document for document in found if document.error_code in _SUSPECT]
        others = [document for document in found if document.error_code not in _SUSPECT]
        for document in sorted(suspects, key=self._wait_of):
            yield from self._start_when_due(document)
            yield from self._until_all_end()
        for document in sorted(others, key=lambda other: (self._wait_of(other), _turn_after_pause(other))):
            yield from self._start_when_due(document)
        yield from self._until_all_end()

    def close(self) -> None:
        """Stop the threads and release the open claims, so that an interruption spends no attempt."""
        self._carrier.stopping.set()
        for pool in self._pools.values():
            pool.shutdown(wait=False, cancel_futures=True)
        deadline = time.monotonic() + 5
        while self._carried and time.monotonic() < deadline:
            self._services.stop_workers()
            time.sleep(0.05)
        for key in self._carried.copy():
            with suppress(Failure):
                self._carrier.break_off(key)

    def _wait_of(self, document: Document) -> float:
        """The seconds left of a transient failure's backoff. A rerun that a person asks for skips it."""
        if self._batch.redo or document.error_class is not FailureClass.TRANSIENT or not document.not_before:
            return 0
        return max((document.not_before - now()).total_seconds(), 0)

    def _start_when_due(self, document: Document) -> Iterator[list[OutboxEvent]]:
        due = time.monotonic() + self._wait_of(document)
        while (left := due - time.monotonic()) > 0:
            yield self._gather(min(left, _GATHER_SECONDS))
        self._under_way += 1
        self._pools[Lane.QUICK].submit(self._travel, Journey(document.id), document)

    def _travel(self, journey: Journey, document: Document) -> None:
        try:
            self._carried.add(document.id)
            try:
                if journey.lane is Lane.QUICK and len(self._batch.ids) >= WORTH_SHARING:
                    goes_on = self._delegate.carry(journey, document)
                else:
                    goes_on = self._carrier.carry(journey)
            finally:
                self._carried.remove(document.id)
            if goes_on:
                self._pools[journey.lane].submit(self._travel, journey, document)
            else:
                self._news.put(None)
        except BaseException as error:
            self._news.put(error)

    def _until_all_end(self) -> Iterator[list[OutboxEvent]]:
        while self._under_way:
            are_many = self._under_way > WORTH_SHARING
            yield self._gather(_GATHER_SECONDS_OF_MANY if are_many else _GATHER_SECONDS)

    def _gather(self, seconds: float) -> list[OutboxEvent]:
        """Collect the threads' events for this many seconds, or until the last document is done."""
        gathered, deadline = list[OutboxEvent](), time.monotonic() + seconds
        with suppress(queue.Empty):
            while (left := deadline - time.monotonic()) > 0 or len(gathered) < _MOST_GATHERED:
                news = self._news.get(timeout=max(left, 0))
                if isinstance(news, BaseException):
                    raise news
                if news:
                    gathered.append(news)
                    continue
                self._under_way -= 1
                if not self._under_way:
                    break
        return gathered

    def _renew_claims(self) -> None:
        every = min(self._services.settings.working_minutes * 60 / 4, 60)
        while not self._carrier.stopping.wait(every):
            for key in self._carried.copy():
                with suppress(Failure), self._services.ledger.writing() as db:
                    for claim in claims.held_by(db, self._batch.run_id, [key]):
                        claims.renew(db, claim.token)
