"""Starts and retries runs in this process, for the command line, which has no Dagster daemon."""

import sys
import time
import uuid
from collections.abc import Callable, Sequence
from datetime import timedelta
from itertools import product

import dagster as dg

from contract_assets.ledger import documents, outbox, queue
from contract_assets.ledger.answers import count_answers
from contract_assets.ledger.columns import now
from contract_assets.ledger.states import Lane
from contract_assets.messages import Message
from contract_assets.messages.failures import Failure
from contract_assets.orchestration import recovery, requests
from contract_assets.pipeline import liveness
from contract_assets.pipeline.services import Services

_BATCH_SIZE = 1000  # Kept modest: deleting a document rewrites the history of its whole run.
_MOST_BROKEN_RUNS = 3
_PATIENCE = timedelta(seconds=100)  # How long to wait for a model server without any progress.
_SHORTEST_PAUSE = timedelta(seconds=0.5)


def finish(
    services: Services,
    instance: dg.DagsterInstance,
    job: dg.JobDefinition,
    ids: Sequence[str],
    grown: Callable[[list[str]], None] = lambda _: None,
) -> list[Failure]:
    """Run these documents and their attachments until each is done, has failed, or waits on the environment.

    Returns the failures of any runs that crashed on the way and were made up for by later runs.
    """
    tried: set[tuple[str, Lane]] = set()
    broken: list[Failure] = []
    outage = _OutageWait(services)
    while True:
        recovery.recover_dead_runs(services, instance)
        recovery.sweep_working(services)
        with services.ledger.reading() as db:
            everything = list(dict.fromkeys([*ids, *documents.attachments_of(db, ids)]))
            open_ones = queue.unfinished(db, everything)
            unsent = outbox.unsent(db, everything)
        grown(everything)
        due = [document.id for document in open_ones if _is_due(document, tried)]
        due += [a.document_id for a in unsent if not liveness.is_alive(services.settings.home, a.run_id)]
        due = list(dict.fromkeys(due)) or outage.wait(open_ones)
        if not due:
            if not any(document.is_claimed for document in open_ones):
                return broken
            time.sleep(0.3)  # Another process is working on them.
            continue
        lanes, slow = tuple(Lane), {document.id for document in open_ones if document.lane is not Lane.QUICK}
        # Slow work goes last, or each batch would wait for the scans and model calls of the one before.
        if len(due) > _BATCH_SIZE and (quick := [key for key in due if key not in slow]):
            due, lanes = quick, (Lane.QUICK,)
        with services.ledger.writing() as db:
            queue.mark_requested(db, due)
        for batch in documents.in_chunks(due, _BATCH_SIZE):
            if failure := _run(services, instance, job, batch, lanes):
                broken.append(failure)
                if len(broken) >= _MOST_BROKEN_RUNS:
                    raise failure
            tried.update(product(batch, lanes))


def report_only(
    services: Services, instance: dg.DagsterInstance, job: dg.JobDefinition, ids: Sequence[str]
) -> None:
    """Send these documents' waiting events and their checks, in runs that have no lane and so do no work."""
    for batch in documents.in_chunks(ids, _BATCH_SIZE):
        if failure := _run(services, instance, job, batch, ()):
            raise failure


class _OutageWait:
    """Waits through model outages, and gives up after `_PATIENCE` without any progress."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._progress: tuple[int, int, int] | None = None
        self._stalled_at = now()

    def wait(self, open_ones: Sequence[queue.Open]) -> list[str]:
        """Sleep until the model lane's pause ends, and return the documents to retry. Empty on giving up."""
        waits = {one.id: one.outage_until for one in open_ones if one.outage_until and not one.is_claimed}
        if not waits:
            return []
        with self._services.ledger.reading() as db:
            paused_until = queue.model_paused_until(db) or now()
            answers = count_answers(db, [one.id for one in open_ones])
        progress = (len(open_ones), sum(one.attempts_spent for one in open_ones), answers)
        if progress != self._progress:
            self._progress, self._stalled_at = progress, now()
        # With a tiny CONTRACTS_RETRY_SECONDS the ledger's waits alone would make hundreds of runs.
        least = max(_SHORTEST_PAUSE, (now() - self._stalled_at) / 4)
        until = max(min(waits.values()), paused_until, now() + least)
        if until > self._stalled_at + _PATIENCE:
            return []
        seconds = max((until - now()).total_seconds(), 0)
        print(f"The model server is not taking requests: trying again in {seconds:.0f} s.", file=sys.stderr)
        time.sleep(seconds)
        return [key for key, due in waits.items() if due <= until]


def _is_due(document: queue.Open, tried: set[tuple[str, Lane]]) -> bool:
    """Whether to run the document now. After an environment failure it gets only one try per command."""
    return not document.is_claimed and not (
        document.waits_for_environment and (document.id, document.lane) in tried
    )


def _run(
    services: Services,
    instance: dg.DagsterInstance,
    job: dg.JobDefinition,
    ids: Sequence[str],
    lanes: Sequence[Lane],
) -> Failure | None:
    """Execute one run. Returns a failure only if the run itself crashed, not if some documents failed."""
    run_id = str(uuid.uuid4())
    try:
        with liveness.alive(services.settings.home, run_id):
            job.execute_in_process(
                instance=instance,
                run_id=run_id,
                run_config=requests.run_config(ids, lanes),
                tags={"contracts/documents": str(len(ids)), "dagster/max_retries": "0"},
            )
    except dg.Failure:
        return None  # Transient failures: the next round retries them.
    except (dg.DagsterExecutionInterruptedError, KeyboardInterrupt):
        with services.ledger.writing() as db:
            queue.release(db, ids)
        raise KeyboardInterrupt from None
    except Failure as failure:
        return failure
    except Exception as error:
        message = Message("orchestration.run_failed", run=run_id, error=type(error).__name__)
        return Failure.environment("run_failed", message)
    return None
