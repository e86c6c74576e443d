"""dagster-postgres's storages with pooled connections, for the reason that storage.py gives."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from dagster_postgres import PostgresEventLogStorage, PostgresRunStorage, PostgresScheduleStorage
from sqlalchemy import Engine, create_engine, inspect, text

from contract_assets.orchestration.known_schema import KnownEventSchema, KnownRunSchema

_CREATION_LOCK = 7_261_002
_LAST_TABLE = "job_ticks"  # Of the storage that is created last.


class _Runs(KnownRunSchema, PostgresRunStorage):
    pass


class _Events(KnownEventSchema, PostgresEventLogStorage):
    def dispose(self) -> None:
        super().dispose()
        self._engine.dispose()


def postgres_storages(
    url: str,
) -> tuple[PostgresRunStorage, PostgresEventLogStorage, PostgresScheduleStorage]:
    engine = create_engine(
        url, isolation_level="AUTOCOMMIT", pool_pre_ping=True, pool_size=2, max_overflow=30
    )
    with nullcontext() if inspect(engine).has_table(_LAST_TABLE) else _alone(engine):
        storages = _Runs(url), _Events(url), PostgresScheduleStorage(url)
    for storage in storages:
        storage._engine = engine
    return storages


@contextmanager
def _alone(engine: Engine) -> Iterator[None]:
    """Two processes must not both create the tables. Later none locks, as one that froze would stop all."""
    with engine.connect() as db:
        db.execute(text("SELECT pg_advisory_lock(:key)"), {"key": _CREATION_LOCK})
        try:
            yield
        finally:
            db.execute(text("SELECT pg_advisory_unlock(:key)"), {"key": _CREATION_LOCK})
