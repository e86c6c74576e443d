"""Has worker processes carry a large batch's documents whole: they claim, read, analyse and save.

The run's own process then only fetches the files and tells Dagster, so more cores give more speed. It keeps
the store, whose client may be a user's own Dagster resource.
"""

import logging
import pickle
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NoReturn, cast

from contract_assets.ledger import outbox
from contract_assets.ledger.documents import Document
from contract_assets.ledger.outbox import OutboxEvent
from contract_assets.ledger.states import Lane, Stage
from contract_assets.messages.failures import Failure
from contract_assets.pipeline import carrier
from contract_assets.pipeline.batch import Batch
from contract_assets.pipeline.carrier import Carrier, Journey
from contract_assets.pipeline.ledger_calls import PATIENCE_SECONDS, address_of, ledger_at
from contract_assets.pipeline.services import Services
from contract_assets.pipeline.workers import InThisWorker, crash, timeout_after
from contract_assets.store.port import Store


@dataclass
class _Outcome:
    journey: Journey
    goes_on: bool | None = None  # As `Carrier.carry` says. None if the worker has left a claim unfinished.
    events: list[OutboxEvent] = field(default_factory=list)
    logged: list[logging.LogRecord] = field(default_factory=list)

    def keep(self, record: logging.LogRecord) -> bool:
        """As a log filter, it takes each record away to the run's process."""
        self.logged.append(record)
        return False


class Delegate:
    """Stands in for the run's `Carrier` in the quick lane."""

    def __init__(
        self, services: Services, batch: Batch, own: Carrier, tell: Callable[[OutboxEvent], None]
    ) -> None:
        self._services, self._batch, self._own, self._tell = services, batch, own, tell

    def carry(self, journey: Journey, document: Document) -> bool:
        """As `Carrier.carry`. What a worker cannot finish, such as a mail with attachments, is done here."""
        if self._own.stopping.is_set():
            return False
        workers, limit = self._services.workers[Lane.QUICK], self._services.settings.stage_seconds
        seconds = len(Stage) * limit + PATIENCE_SECONDS
        try:
            outcome = workers.call(seconds, _carry_here, self._orders, journey, self._file(journey, document))
        except Failure as failure:
            if failure.code not in (crash().code, timeout_after(limit).code):
                raise
            self._tell_what_was_saved(journey)
            cause = failure if failure.code == crash().code else timeout_after(limit)
            return not self._own.break_off(document.id, cause) and self._own.carry(journey)
        journey.lane, journey.last_done = outcome.journey.lane, outcome.journey.last_done
        for record in outcome.logged:
            carrier.log.handle(record)
        for event in outcome.events:
            self._tell(event)
        if outcome.goes_on is None:
            self._own.break_off(document.id)
            return self._own.carry(journey)
        return outcome.goes_on

    @cached_property
    def _orders(self) -> bytes:
        services, level = self._services, carrier.log.getEffectiveLevel()
        batch = replace(self._batch, ids=())
        return pickle.dumps((services.settings, address_of(services), services.versions, batch, level))

    def _file(self, journey: Journey, document: Document) -> bytes | None:
        """The document's bytes, if its first stage reads them. A failure here is met again, under a claim."""
        stage = self._batch.next_stage(document, None, self._services.settings)
        if journey.last_done is None and stage in (Stage.RAW_DOCUMENT, Stage.EXTRACTED_TEXT):
            with suppress(Exception):
                return self._services.store.get(document.sha256)
        return None

    def _tell_what_was_saved(self, journey: Journey) -> None:
        with self._services.ledger.reading() as db:
            saved = outbox.unsent(db, [journey.document_id])
        for event in saved:
            if event.run_id == self._batch.run_id:
                self._tell(event)


class _NeedsStore(BaseException):
    """Not an `Exception`, since it is no failure of the stage."""


@dataclass
class _OneFile:
    """A worker's store. It has the file that came with the document, and can store nothing."""

    data: bytes | None

    def get(self, _: str) -> bytes:
        return self.put() if self.data is None else self.data

    def put(self, *_: object) -> NoReturn:
        raise _NeedsStore


def _carry_here(orders: bytes, journey: Journey, data: bytes | None) -> _Outcome:
    settings, address, versions, batch, level = pickle.loads(orders)
    services = Services(settings, ledger_at(address), cast("Store", _OneFile(data)))
    services.workers, services.versions = {Lane.QUICK: InThisWorker()}, versions
    outcome = _Outcome(journey)
    carrier.log.setLevel(level)
    carrier.log.filters = [outcome.keep]
    with suppress(_NeedsStore):
        outcome.goes_on = Carrier(services, batch, outcome.events.append).carry(journey)
    return outcome
