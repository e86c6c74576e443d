"""Opens the ledger, migrates its schema, and provides transactions."""

import stat
import threading
import uuid
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from functools import cache
from pathlib import Path
from typing import Any

from filelock import FileLock
from sqlalchemy import (
    ColumnElement,
    Connection,
    Dialect,
    Engine,
    Table,
    TextClause,
    bindparam,
    create_engine,
    event,
    func,
    inspect,
    make_url,
    select,
    text,
)
from sqlalchemy.exc import DatabaseError, IntegrityError, InterfaceError, OperationalError

from contract_assets.messages import Message
from contract_assets.messages.failures import Failure
from contract_assets.system.disk import flush_sqlite

MIGRATIONS = Path(__file__).with_name("migrations")
_MIGRATION_LOCK = 7_261_001  # Any number that other users of the database do not lock.
_PRAGMAS = (
    "journal_mode=WAL",
    "foreign_keys=ON",
    "secure_delete=ON",
    "wal_autocheckpoint=8000",  # Pages. The default of 1,000 would flush the disk every few documents.
    "journal_size_limit=67108864",
)


class LedgerMissing(Exception):
    """The database holds no ledger, and none was to be created."""

    def __init__(self, place: str) -> None:
        super().__init__(f"There is no ledger at {place}.")
        self.place = place


class Ledger:
    """A connection pool to the ledger. Opening it runs any migrations that are due."""

    def __init__(self, url: str, *, create: bool = True) -> None:
        self.opening = uuid.uuid4().hex
        self._url = make_url(url)
        self._on_sqlite = self._url.get_backend_name() == "sqlite"
        # SQLite makes a second writer sleep and poll. Threads of one process queue here instead.
        self._turn: AbstractContextManager[Any] = threading.Lock() if self._on_sqlite else nullcontext()
        if self._on_sqlite:
            file = Path(str(self._url.database))
            if not create and not file.is_file():
                raise LedgerMissing(self.place)
            with FileLock(f"{file}.lock"):
                _make_private(file)
                self._engine = _sqlite_engine(url)
                self._migrate(create=create)
        else:
            self._engine = _postgres_engine(url)
            self._migrate(create=create)

    @property
    def place(self) -> str:
        """The database's URL without its password, for messages."""
        return self._url.set(query={}).render_as_string(hide_password=True)

    @property
    def dialect(self) -> Dialect:
        return self._engine.dialect

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """A read transaction, which sees one consistent snapshot."""
        with self._stating_failures(), self._engine.connect() as db:
            if self._on_sqlite:
                db.exec_driver_sql("BEGIN")
            else:
                db.execution_options(isolation_level="REPEATABLE READ")
            yield db

    @contextmanager
    def writing(self, *, redoable: bool = False) -> Iterator[Connection]:
        """A write transaction, committed when the block ends.

        Pass `redoable` for the machine's own work, which can simply be done again. SQLite then commits
        without waiting for the disk, so a power cut before the next `flush` may undo the whole transaction.
        """
        with self._stating_failures(), self._turn, self._engine.begin() as db:
            if self._on_sqlite:
                if db.info.get("redoable") is not redoable:  # It stays with the pooled connection.
                    db.exec_driver_sql(f"PRAGMA synchronous={'NORMAL' if redoable else 'FULL'}")
                    db.info["redoable"] = redoable
                db.exec_driver_sql("BEGIN IMMEDIATE")
            yield db

    def flush(self) -> None:
        """Wait until the `redoable` transactions are on the disk too."""
        if self._on_sqlite:
            flush_sqlite(Path(str(self._url.database)))

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def _stating_failures(self) -> Iterator[None]:
        """Turn the database's errors into failures that name the cause and the remedy."""
        try:
            yield
        except IntegrityError as error:
            raise Failure.permanent("integrity", Message("ledger.integrity")) from error
        except (DatabaseError, InterfaceError) as error:
            if not isinstance(error, OperationalError | InterfaceError) and type(error) is not DatabaseError:
                raise
            cause = (str(error.orig).strip() or "no answer").splitlines()[0]
            raise Failure.environment(
                "ledger_unavailable",
                Message("ledger.unavailable", place=self.place, cause=cause),
            ) from error

    def _migrate(self, *, create: bool) -> None:
        # Revisions are named by their files' numbers, so the usual start need not import Alembic.
        known = sorted(path.name.partition("_")[0] for path in MIGRATIONS.glob("versions/[0-9]*.py"))
        with self.reading() as db:
            current = _revision(db)
        if current == known[-1]:
            return
        if current is None and not create:
            self.close()
            raise LedgerMissing(self.place)
        if current is not None and current not in known:
            raise Failure.environment("ledger_too_new", Message("ledger.too_new", place=self.place))
        from alembic import command
        from alembic.config import Config

        with self.writing() as db:
            if not self._on_sqlite:
                db.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": _MIGRATION_LOCK})
            config = Config(attributes={"connection": db})
            config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
            command.upgrade(config, "head")


def _make_private(file: Path) -> None:
    """Create the file for its owner alone, or close an existing one to other users.

    SQLite gives a new WAL the mode of its database. An existing file is never opened here, since closing
    it would release this process's SQLite locks.
    """
    with suppress(OSError):  # It exists, or SQLite will report why it cannot.
        file.touch(0o600, exist_ok=False)
    for suffix in ("", "-wal", "-shm"):
        path = Path(f"{file.resolve()}{suffix}")
        with suppress(OSError):  # It is absent, or belongs to another user.
            if (found := path.stat()).st_mode & stat.S_IRWXO and stat.S_ISREG(found.st_mode):
                path.chmod(0o600)


def _revision(db: Connection) -> str | None:
    if not inspect(db).has_table("ledger_version"):
        return None
    revision: str | None = db.scalar(text("SELECT version_num FROM ledger_version"))
    return revision


def _postgres_engine(url: str) -> Engine:
    engine = create_engine(
        url, pool_pre_ping=True, pool_size=10, max_overflow=35, connect_args={"connect_timeout": 10}
    )

    @event.listens_for(engine, "begin")
    def limit_idling(db: Connection) -> None:
        # A process that froze within a transaction must not keep its locks from the sweep. It is set for
        # each transaction, since behind a pooler the session passes to other clients.
        db.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = '60s'")

    return engine


def _sqlite_engine(url: str) -> Engine:
    engine = create_engine(url, max_overflow=100, connect_args={"timeout": 60})

    @event.listens_for(engine, "connect")
    def prepare(connection: Any, _: Any) -> None:
        connection.isolation_level = None  # `Ledger` begins the transactions, not the driver.
        for pragma in _PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")
        # SQLite's built-in lower() changes only ASCII letters.
        connection.create_function("lower", 1, lambda text: text and text.lower(), deterministic=True)

    return engine


def insert_rows(db: Connection, table: Table, rows: Sequence[tuple[object, ...]]) -> None:
    """A fast bulk insert that bypasses SQLAlchemy. Each row has a plain value for every column, in order."""
    if not rows:
        return
    into = f"INSERT INTO {table.name} ({', '.join(table.columns.keys())}) VALUES"
    if db.dialect.name == "sqlite":
        db.exec_driver_sql(f"{into} ({', '.join('?' * len(table.columns))})", list(rows))
        return
    for start in range(0, len(rows), 1000):
        some = rows[start : start + 1000]
        db.exec_driver_sql(f"{into} {', '.join(['%s'] * len(some))}", tuple(some))


@cache
def insert_unless_there(table: Table) -> TextClause:
    """An INSERT that skips a row whose key exists. Columns that are not given are null.

    It is SQL text, because SQLAlchemy cannot cache a compiled upsert.
    """
    names = table.columns.keys()
    statement = f"INSERT INTO {table.name} ({', '.join(names)}) VALUES (:{', :'.join(names)})"
    typed = (bindparam(column.name, None, column.type) for column in table.columns)
    return text(f"{statement} ON CONFLICT DO NOTHING").bindparams(*typed)


def upsert(db: Connection, table: Table) -> Any:
    """An INSERT in this database's dialect, which has the `on_conflict_do_…` methods."""
    if db.dialect.name == "sqlite":
        from sqlalchemy.dialects import sqlite

        return sqlite.insert(table)
    from sqlalchemy.dialects import postgresql

    return postgresql.insert(table)


def count_rows(db: Connection, table: Table, *conditions: ColumnElement[bool]) -> int:
    return db.scalar(select(func.count()).select_from(table).where(*conditions)) or 0
