"""Dagster's storages, located by our settings and changed to reuse their connections.

By default they build an engine and inspect the schema for every event, which costs several times a document's
real work. The private methods that they override are listed in the test of `dagster_internals.py`.
"""

import os
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Self

from dagster import DagsterEventType, DagsterInstance, EventLogEntry
from filelock import FileLock
from sqlalchemy import Engine, create_engine, event

from contract_assets.orchestration.check_storage import BulkChecks
from contract_assets.orchestration.dagster_internals import (
    CompositeStorage,
    ConfigurableClassData,
    ConsolidatedSqliteEventLogStorage,
    SqlEventLogStorageTable,
    SqliteRunStorage,
    SqliteScheduleStorage,
    SqlPollingEventWatcher,
)
from contract_assets.orchestration.known_schema import KnownSchema
from contract_assets.settings import Settings, load_settings
from contract_assets.system.disk import flush_sqlite

_ADD_EVENTS = SqlEventLogStorageTable.insert().returning(SqlEventLogStorageTable.c.id)


def dagster_home(settings: Settings) -> Path:
    return Path(os.environ.get("DAGSTER_HOME") or settings.home / "dagster").expanduser().absolute()


def flush_history(instance: DagsterInstance) -> None:
    """Force Dagster's SQLite history to the disk. For speed, our connections do not sync each event."""
    for name in ("event_log.db", "runs.db"):
        flush_sqlite(Path(instance.root_directory, "history", name))


class _Pooled(KnownSchema):
    """Makes one of Dagster's SQLite storages reuse its connections."""

    _conn_string: str

    @cached_property
    def _pool(self) -> Engine:
        engine = create_engine(self._conn_string, max_overflow=100, connect_args={"timeout": 60})
        pragmas = "PRAGMA synchronous=NORMAL; PRAGMA secure_delete=ON"
        event.listen(engine, "connect", lambda connection, _: connection.executescript(pragmas))
        return engine

    def connect(self) -> Any:
        return self._pool.begin()

    _connect = connect  # The event log's name for it.

    def dispose(self) -> None:
        self._pool.dispose()


class _SqliteEvents(_Pooled, BulkChecks, ConsolidatedSqliteEventLogStorage):
    @cached_property
    def _watcher(self) -> SqlPollingEventWatcher:
        """Polls for new events. Dagster's watcher looks at the database file, which changes too rarely."""
        return SqlPollingEventWatcher(self)

    def store_event_batch(self, events: Sequence[EventLogEntry]) -> None:
        """Store one asset's materialisations in a single transaction, as Dagster does on Postgres."""
        kinds = {(event.dagster_event_type, event.get_dagster_event().asset_key) for event in events}
        if len(kinds) > 1 or events[0].dagster_event_type is not DagsterEventType.ASSET_MATERIALIZATION:
            super().store_event_batch(events)
            return
        with self._connect() as db:
            ids = sorted(db.scalars(_ADD_EVENTS, [self._event_to_row(event) for event in events]))
            self._store_asset_event_tags(db, events, ids)
            self._store_asset_event(db, events[-1], ids[-1])

    def watch(self, run_id: str, cursor: str | None, callback: Any) -> None:
        self._watcher.watch_run(run_id, cursor, callback)

    def end_watch(self, run_id: str, handler: Any) -> None:
        self._watcher.unwatch_run(run_id, handler)

    def dispose(self) -> None:
        self._watcher.close()
        super().dispose()


class _SqliteRuns(_Pooled, SqliteRunStorage):
    pass


class _SqliteSchedules(_Pooled, SqliteScheduleStorage):
    """The storage of sensor and schedule ticks. It is created on first use, as most commands need none."""

    def __init__(self, file: Path) -> None:
        super().__init__(f"sqlite:///{file}")
        self._file = file

    def connect(self) -> Any:
        _create(self._file, SqliteScheduleStorage.from_local)
        return super().connect()


def _create(file: Path, storage_in: Callable[[str], Any]) -> str:
    """Create a SQLite database if it is missing, and return its URL.

    It is built in a temporary folder and then renamed, so a file that exists is complete and needs no check.
    """
    if not file.exists():
        with FileLock(file.with_name("creating.lock")), TemporaryDirectory(dir=file.parent) as aside:
            if not file.exists():
                storage_in(aside).dispose()
                Path(aside, file.name).rename(file)
    return f"sqlite:///{file}"


class HomeStorage(CompositeStorage):
    """The storage that dagster.yaml names: SQLite in the home, or the ledger's Postgres database."""

    @classmethod
    def config_type(cls) -> Any:
        return {}

    @classmethod
    def from_config_value(
        cls, inst_data: ConfigurableClassData | None, config_value: Mapping[str, Any]
    ) -> Self:
        return cls.of(load_settings(), inst_data)

    @classmethod
    def of(cls, settings: Settings, inst_data: ConfigurableClassData | None = None) -> Self:
        if settings.on_postgres:
            from contract_assets.orchestration.postgres import postgres_storages

            return cls(*postgres_storages(settings.ledger_url), inst_data)
        folder = dagster_home(settings) / "history"
        _create(folder / "event_log.db", _SqliteEvents)
        runs = _SqliteRuns(_create(folder / "runs.db", _SqliteRuns.from_local))
        return cls(runs, _SqliteEvents(str(folder)), _SqliteSchedules(folder / "schedules.db"), inst_data)
