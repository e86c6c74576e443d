"""What wakes each sensor under `contracts serve`. A look reads a few rows, however large the archive."""

from collections.abc import Callable
from functools import partial

import dagster as dg
from sqlalchemy import Connection

from contract_assets.ledger import inbox_archives, queue
from contract_assets.ledger.columns import now
from contract_assets.ledger.states import Source
from contract_assets.orchestration import requests
from contract_assets.orchestration.waking import Alarm
from contract_assets.pipeline import liveness
from contract_assets.pipeline.inbox_watches import watch_of
from contract_assets.pipeline.services import Services
from contract_assets.sensors.archive import archive_checks
from contract_assets.sensors.automation import contract_automation
from contract_assets.sensors.confirmations import confirmations, mark_of_acts
from contract_assets.sensors.inboxes import inbox_folder, s3_inbox
from contract_assets.sensors.queue import canceled_runs, failed_runs, queued_documents

_UPLOAD_SECONDS = 0.4
_LEFTOVER_SECONDS = 5


def alarms_of(services: Services, instance: dg.DagsterInstance) -> list[Alarm]:
    """Most look as often as their sensors would tick under Dagster's own daemon."""

    def read(query: Callable[[Connection], object]) -> object:
        with services.ledger.reading() as db:
            return query(db)

    def has_files(source: Source) -> object:
        has_news = watch_of(services.settings.home, source).look(services)
        return has_news or read(lambda db: inbox_archives.waiting(db, source))

    def has_leftovers() -> object:
        return any(liveness.dead_runs(services.settings.home)) or read(requests.untold)

    def endings(sensor: dg.SensorDefinition, kind: dg.DagsterEventType) -> object:
        """The sensor takes only a few runs in a tick, so it stays awake while its cursor moves."""
        if not (latest := instance.fetch_run_status_changes(kind, limit=1).records):
            return None
        states = (one for one in instance.all_instigator_state() if one.instigator_name == sensor.name)
        return latest[0].storage_id, [getattr(one.instigator_data, "cursor", None) for one in states]

    def events() -> object:
        return instance.event_log_storage.get_maximum_record_id(), now().date()

    looks: list[tuple[dg.SensorDefinition, Callable[[], object]]] = [
        (inbox_folder, partial(has_files, Source.INBOX)),
        *([(s3_inbox, partial(has_files, Source.S3))] if services.settings.s3_bucket else []),
        (failed_runs, _changes(partial(endings, failed_runs, dg.DagsterEventType.RUN_FAILURE))),
        (canceled_runs, _changes(partial(endings, canceled_runs, dg.DagsterEventType.RUN_CANCELED))),
        (confirmations, _changes(partial(read, mark_of_acts))),
        (archive_checks, _changes(events)),
        (archive_checks, partial(read, queue.has_unfinished)),
        (contract_automation, _changes(events)),
    ]
    return [
        Alarm(queued_documents.name, _UPLOAD_SECONDS, partial(requests.is_any_due, services, instance)),
        Alarm(queued_documents.name, _LEFTOVER_SECONDS, has_leftovers),
        *(Alarm(sensor.name, sensor.minimum_interval_seconds or 0, look) for sensor, look in looks),
    ]


def _changes(mark: Callable[[], object]) -> Callable[[], bool]:
    """Rings at the first look, and whenever the mark differs from the last one."""
    last: object = object()

    def has_changed() -> bool:
        nonlocal last
        was, last = last, mark()
        return was != last

    return has_changed
