"""Builds run requests for queued documents. A mark in the ledger, not a run key, prevents duplicates."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any

import dagster as dg
from sqlalchemy import Connection

from contract_assets.ledger import queue
from contract_assets.ledger.columns import now
from contract_assets.ledger.documents import in_chunks
from contract_assets.ledger.states import Lane
from contract_assets.orchestration.celery_config import CELERY_QUEUE
from contract_assets.orchestration.events import QUIET
from contract_assets.orchestration.graph import STEP
from contract_assets.pipeline.services import Services

QUEUE, FRESH, BULK = "contracts/queue", "fresh", "bulk"

_BATCH_SIZE = 250
_SHARED_SLOW_BATCH_SIZE = 50  # A run stays on one worker, so smaller ones spread slow work over more.
_BATCHES_A_TICK = 8
_FRESH_SIZE = 20  # A batch this small is probably an upload that someone waits for, so it gets priority.
_UNTOLD_AFTER = timedelta(minutes=1)
_GATHERING = timedelta(seconds=3)
_UNFINISHED = (dg.DagsterRunStatus.QUEUED, dg.DagsterRunStatus.STARTING, dg.DagsterRunStatus.STARTED)


def run_config(ids: Sequence[str], lanes: Sequence[Lane] = tuple(Lane)) -> dict[str, Any]:
    """The config of a run over these documents. Console logging is off, as the events are in Dagster's UI."""
    config = {"documents": list(ids), "lanes": [lane.value for lane in lanes]}
    return {"ops": {STEP: {"config": config}}, **QUIET}


def documents_of(run: dg.DagsterRun) -> list[str]:
    config: Any = run.run_config
    return list(config.get("ops", {}).get(STEP, {}).get("config", {}).get("documents", []))


def waiting_runs(instance: dg.DagsterInstance) -> Sequence[dg.DagsterRun]:
    return instance.get_runs(dg.RunsFilter(statuses=[dg.DagsterRunStatus.QUEUED]))


def queue_tags(services: Services, name: str) -> dict[str, str]:
    """The tags that put a run in a queue. With workers, dagster-celery reads the second."""
    return {QUEUE: name} | ({CELERY_QUEUE: name} if services.settings.celery_broker_url else {})


def is_any_due(services: Services, instance: dg.DagsterInstance) -> bool:
    """Whether to ask for runs now. While a quick run is new and unfinished, arrivals gather for the next."""
    with services.ledger.reading() as db:
        if not (due := queue.due_lanes(db)):
            return False
        lanes = {lane for lane in due if _most_at_once(services, db, lane)}
    if not (lanes := lanes & set(_open_lanes(instance))):
        return False
    latest = instance.get_runs(dg.RunsFilter(statuses=_UNFINISHED, created_after=now() - _GATHERING))
    return not any(run.tags.get(QUEUE) in (FRESH, BULK) for run in latest)


def untold(db: Connection) -> list[str]:
    """A batch of the documents whose events a dead run has left unsent."""
    return queue.unsent(db, now() - _UNTOLD_AFTER, _BATCH_SIZE)


def _open_lanes(instance: dg.DagsterInstance) -> list[Lane]:
    backed_up = {run.tags.get(QUEUE) for run in waiting_runs(instance)}
    return [lane for lane in Lane if lane.value not in backed_up]


def request_due(services: Services, instance: dg.DagsterInstance) -> list[dg.RunRequest]:
    """Run requests for the documents that are due. A slow lane that has a run waiting gets no new one."""
    lanes = _open_lanes(instance)
    with services.ledger.writing() as db:
        due = {lane: queue.take_due(db, lane, _most_at_once(services, db, lane)) for lane in lanes}
        queue.mark_requested(db, left := untold(db))
        due[Lane.QUICK] += left
    return [
        _request(services, batch, lane)
        for lane, ids in due.items()
        for batch in in_chunks(ids, _batch_size(services, lane))
    ]


def _most_at_once(services: Services, db: Connection, lane: Lane) -> int:
    """How many documents to request now. The model lane gets none during a pause, and one batch after it."""
    if lane is Lane.MODEL and (until := queue.model_paused_until(db)):
        return _batch_size(services, lane) if until <= now() else 0
    return _BATCH_SIZE * _BATCHES_A_TICK


def _batch_size(services: Services, lane: Lane) -> int:
    is_shared = services.settings.celery_broker_url and lane is not Lane.QUICK
    return _SHARED_SLOW_BATCH_SIZE if is_shared else _BATCH_SIZE


def _request(services: Services, ids: Sequence[str], lane: Lane) -> dg.RunRequest:
    """The request for one batch. An OCR or model run also does the quick stages, to save a second wait."""
    is_fresh = len(ids) <= _FRESH_SIZE
    return dg.RunRequest(
        run_config=run_config(ids, sorted({lane, Lane.QUICK})),
        tags={
            **queue_tags(services, lane.value if lane is not Lane.QUICK else FRESH if is_fresh else BULK),
            "contracts/documents": str(len(ids)),
            "dagster/priority": "1" if is_fresh else "0",
            "dagster/max_retries": str(services.settings.max_attempts),
            "dagster/retry_strategy": "ALL_STEPS",
        },
    )
