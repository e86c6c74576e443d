"""dagster-postgres's storages, with pooled connections for speed.

No lock or setting here outlives its transaction, so a pooler such as PgBouncer may share the sessions.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import Any

from dagster_postgres import PostgresEventLogStorage, PostgresRunStorage, PostgresScheduleStorage
from sqlalchemy import Engine, create_engine, event, inspect, text

from contract_assets.orchestration.check_storage import BulkChecks
from contract_assets.orchestration.known_schema import KnownSchema

_CREATION_LOCK = 7_261_002
_LAST_TABLE = "job_ticks"  # It is created last, so once it exists all tables do.


class _LocalTimeout:
    _engine: Engine

    def optimize_for_webserver(self, statement_timeout: int, pool_recycle: int, max_overflow: int) -> None:
        """Apply the UI's timeout to each statement. Dagster would set it for the whole session."""
        self._engine = self._engine.execution_options()  # The same pool, with listeners of its own.

        @event.listens_for(self._engine, "before_cursor_execute", retval=True)
        def limit(_db: Any, _cursor: Any, statement: str, parameters: Any, *_: Any) -> tuple[str, Any]:
            return f"SET LOCAL statement_timeout = {statement_timeout:d}; {statement}", parameters


class _Runs(_LocalTimeout, KnownSchema, PostgresRunStorage):
    pass


class _Schedules(_LocalTimeout, KnownSchema, PostgresScheduleStorage):
    pass


class _Events(_LocalTimeout, KnownSchema, BulkChecks, PostgresEventLogStorage):
    def dispose(self) -> None:
        super().dispose()
        self._engine.dispose()


def postgres_storages(
    url: str,
) -> tuple[PostgresRunStorage, PostgresEventLogStorage, PostgresScheduleStorage]:
    engine = create_engine(
        url, isolation_level="AUTOCOMMIT", pool_pre_ping=True, pool_size=2, max_overflow=30
    )
    is_new = not inspect(engine).has_table(_LAST_TABLE)
    with _creation_lock(engine) if is_new else nullcontext():
        storages = _Runs(url, is_new), _Events(url, is_new), _Schedules(url, is_new)
    for storage in storages:
        storage._engine = engine
    return storages


@contextmanager
def _creation_lock(engine: Engine) -> Iterator[None]:
    """An advisory lock, so that only one process creates Dagster's tables.

    It is taken only while they are missing: otherwise a process that froze while holding it would block all.
    """
    while True:
        with engine.execution_options(isolation_level="READ COMMITTED").begin() as db:
            if db.scalar(text("SELECT pg_try_advisory_xact_lock(:key)"), {"key": _CREATION_LOCK}):
                yield
                return
        time.sleep(0.2)  # Waiting in the database would hold a pooler's session that the creator needs.
