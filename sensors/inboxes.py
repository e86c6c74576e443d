"""The sensors that ingest files from the inbox folder and the S3 inbox.

Dagster stores their ticks, so their logs and errors must name no file.
"""

import socket
from datetime import timedelta
from typing import Any

import dagster as dg

from contract_assets.jobs.archives import summary_of, unpack_inbox_folder, unpack_s3_inbox
from contract_assets.jobs.documents import process_documents
from contract_assets.ledger import inbox_archives
from contract_assets.ledger.columns import now
from contract_assets.ledger.states import Source
from contract_assets.orchestration.celery_config import MACHINE
from contract_assets.orchestration.document_assets import previews_allowed
from contract_assets.orchestration.events import QUIET
from contract_assets.orchestration.nameless_errors import without_names
from contract_assets.orchestration.requests import request_due
from contract_assets.pipeline import liveness
from contract_assets.pipeline.folder_inbox import empty_folder_inbox
from contract_assets.pipeline.inbox_watches import Take, watch_of
from contract_assets.pipeline.receipts import Refused
from contract_assets.pipeline.services import Services

_ON = dg.DefaultSensorStatus.RUNNING
_TICK_SECONDS = 20  # Dagster gives up on a tick after a minute.
_PAUSE_AFTER_FAILURE = timedelta(minutes=1)
_UNPACKING_JOBS = {Source.INBOX: unpack_inbox_folder.name, Source.S3: unpack_s3_inbox.name}


class _InboxSensor(dg.SensorDefinition):
    def with_updated_jobs(self, new_jobs: Any) -> dg.SensorDefinition:
        with previews_allowed():  # Dagster passes a beta parameter here itself, and then warns of it.
            return super().with_updated_jobs(new_jobs)


def _from_folder(
    context: dg.SensorEvaluationContext, contracts_pipeline: dg.ResourceParam[Services]
) -> dg.SensorResult:
    return without_names(lambda: _tick(context, contracts_pipeline, Source.INBOX, empty_folder_inbox))


def _from_s3(
    context: dg.SensorEvaluationContext, contracts_pipeline: dg.ResourceParam[Services]
) -> dg.SensorResult:
    """The store's client comes from the resource `contracts_s3`."""
    from contract_assets.pipeline.s3_inbox import read_s3_inbox

    return without_names(lambda: _tick(context, contracts_pipeline, Source.S3, read_s3_inbox))


inbox_folder = _InboxSensor(
    "inbox_folder",
    description="Takes in the files in the home's inbox/ folder, once they have stopped changing.",
    evaluation_fn=_from_folder,
    jobs=[process_documents, unpack_inbox_folder],
    minimum_interval_seconds=2,
    default_status=_ON,
)
s3_inbox = _InboxSensor(
    "s3_inbox",
    description="Takes in the new and changed objects under CONTRACTS_S3_INBOX_PREFIX.",
    evaluation_fn=_from_s3,
    jobs=[process_documents, unpack_s3_inbox],
    minimum_interval_seconds=5,
    default_status=_ON,
)


def _tick(
    context: dg.SensorEvaluationContext,
    services: Services,
    source: Source,
    take: Take,
) -> dg.SensorResult:
    receipts = watch_of(services.settings.home, source).take(services, take, _TICK_SECONDS)
    if any(isinstance(receipt, Refused) for receipt in receipts):
        context.log.warning(summary_of(receipts))
    due = request_due(services, context.instance) if receipts else []
    requests = [request.with_replaced_attrs(job_name=process_documents.name) for request in due]
    with services.ledger.reading() as db:
        archives = len(inbox_archives.waiting(db, source))
    if archives and _may_start_unpacking(context.instance, services, source):
        tags = {MACHINE: socket.gethostname()}
        requests.append(dg.RunRequest(job_name=_UNPACKING_JOBS[source], run_config=QUIET, tags=tags))
    if requests:
        return dg.SensorResult(run_requests=requests)
    return dg.SensorResult(
        skip_reason=f"Archives still to unpack: {archives}." if archives else "Nothing new."
    )


def _may_start_unpacking(instance: dg.DagsterInstance, services: Services, source: Source) -> bool:
    """Whether to start an unpacking run: an inbox has one at a time, with a pause after a failure."""
    records = instance.get_run_records(dg.RunsFilter(job_name=_UNPACKING_JOBS[source]), limit=1)
    if not records:
        return True
    run, settings = records[0].dagster_run, services.settings
    unchanged_for = now() - records[0].update_timestamp
    if run.is_finished:
        return run.is_success or unchanged_for > _PAUSE_AFTER_FAILURE
    if run.status is dg.DagsterRunStatus.QUEUED or liveness.is_alive(settings.home, run.run_id):
        return False
    # A run that died before it could mark itself alive stays unfinished for ever.
    return unchanged_for > timedelta(minutes=settings.working_minutes)
