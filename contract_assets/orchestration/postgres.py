"""dagster-postgres's storages with pooled connections, for the reason that storage.py gives.

Nothing here outlives a transaction. Behind a pooler such as PgBouncer, the next one may get another
session, and this session another client.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import Any

from dagster_postgres import PostgresEventLogStorage, PostgresRunStorage, PostgresScheduleStorage
from sqlalchemy import Engine, create_engine, event, inspect, text

from contract_assets.orchestration.known_schema import KnownSchema

_CREATION_LOCK = 7_261_002
_LAST_TABLE = "job_ticks"  # Of the storage that is created last.


class _LocalTimeout:
    _engine: Engine

    def optimize_for_webserver(self, statement_timeout: int, pool_recycle: int, max_overflow: int) -> None:
        """Dagster would set its UI's timeout for the session. This sets it for each statement."""
        self._engine = self._engine.execution_options()  # The same pool, with listeners of its own.

        @event.listens_for(self._engine, "before_cursor_execute", retval=True)
        def limit(_db: Any, _cursor: Any, statement: str, parameters: Any, *_: Any) -> tuple[str, Any]:
            return f"SET LOCAL statement_timeout = {statement_timeout:d}; {statement}", parameters


class _Runs(_LocalTimeout, KnownSchema, PostgresRunStorage):
    pass


class _Schedules(_LocalTimeout, PostgresScheduleStorage):
    pass


class _Events(_LocalTimeout, KnownSchema, PostgresEventLogStorage):
    def dispose(self) -> None:
        super().dispose()
        self._engine.dispose()


def postgres_storages(
    url: str,
) -> tuple[PostgresRunStorage, PostgresEventLogStorage, PostgresScheduleStorage]:
    engine = create_engine(
        url, isolation_level="AUTOCOMMIT", pool_pre_ping=True, pool_size=2, max_overflow=30
    )
    with nullcontext() if inspect(engine).has_table(_LAST_TABLE) else _creation_lock(engine):
        storages = _Runs(url), _Events(url), _Schedules(url)
    for storage in storages:
        storage._engine = engine
    return storages


@contextmanager
def _creation_lock(engine: Engine) -> Iterator[None]:
    """Two processes must not both create the tables. Later none locks, as one that froze would stop all."""
    while True:
        with engine.execution_options(isolation_level="READ COMMITTED").begin() as db:
            if db.scalar(text("SELECT pg_try_advisory_xact_lock(:key)"), {"key": _CREATION_LOCK}):
                yield
                return
        time.sleep(0.2)  # Waiting in the database would hold a pooler's session that the creator needs.
