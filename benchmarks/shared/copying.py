"""Makes a large home of a small one by copying its rows: the ledger's, Dagster's, and the stored files.

It reads the tables from the database, so it works on any version's ledger.
"""

import hashlib
import re
from datetime import datetime, timedelta

import sqlalchemy as sql

from contract_assets.language.search_keys import keys_of
from contract_assets.ledger.database import insert_rows

_STRIDE = 100_000  # Between a row's number and that of its first copy.
_OWN_NAMES = {"id", "draft_id", "obligation_id", "token"}  # Texts that must differ in each copy.
_HISTORY = ("event_logs", "asset_event_tags", "asset_check_executions", "dynamic_partitions")
_RUNS = ("runs", "run_tags")


class Copier:
    """A copy's ids are the original's, with the copy's number in place of their last four figures."""

    def __init__(self, ids, times):
        self.ids = re.compile("|".join(map(re.escape, ids)))
        self.copies = range(1, times)

    def copy(self, db, table, vary=None):
        names = table.columns.keys()
        plain = (
            sql.cast(c, sql.Text) if isinstance(c.type, sql.JSON) else sql.column(c.name) for c in table.c
        )
        rows = db.execute(sql.select(*plain).select_from(table)).all()
        plans = [(row, changes) for row in rows if (changes := self._changes(names, row))]
        for copy in self.copies:
            made = []
            for row, changes in plans:
                cells = list(row)
                for position, change in changes:
                    cells[position] = change(copy)
                if vary:
                    cells = vary(dict(zip(names, cells, strict=True)), copy).values()
                made.append(tuple(cells))
            insert_rows(db, table, made)
        if db.dialect.name == "postgresql":  # What the sequence and autovacuum would have done meanwhile.
            if "id" in names and isinstance(table.c.id.type, sql.Integer):
                last = sql.func.pg_get_serial_sequence(table.name, "id"), sql.func.max(table.c.id)
                db.execute(sql.select(sql.func.setval(*last)))
            db.exec_driver_sql(f"ANALYZE {table.name}")

    def _changes(self, names, row):
        return [(position, how) for position, how in enumerate(map(self._how, names, row)) if how]

    def _how(self, name, value):
        """What a cell is in each copy, or None if it stays."""
        if isinstance(value, int) and (name == "id" or name.endswith("_id")):
            return lambda copy: value + copy * _STRIDE
        if not isinstance(value, str):
            return None
        parts = self.ids.sub(lambda key: f"{key[0][:-4]}\0", value).split("\0")
        if len(parts) == 1 and name not in _OWN_NAMES:
            return None
        parts += [""] * (len(parts) == 1)
        return lambda copy: f"{copy:04x}".join(parts)


def copy_ledger(db, objects, times, runs=()):
    """Each document `times` over, with every row that belongs to it. Returns the copier, for the history."""
    schema = sql.MetaData()
    schema.reflect(db, only=lambda name, _: not name.startswith("search_engine"))
    copier = Copier([*db.scalars(sql.text("SELECT id FROM documents")), *runs], times)
    varied = {
        "documents": lambda row, copy: _own_file(row, copy, objects),
        "family_keys": lambda row, copy: row | {"key": f"{row['key']} {copy}"},
        "parties_in_force": _own_party,
        "search_keys": lambda row, _: row | {"keys": f"{row['keys']}{7_000_000 + row['id']} "},
    }
    copied = set()
    for table in schema.sorted_tables:
        if table.name == "documents" or any(key.column.table in copied for key in table.foreign_keys):
            copied.add(table)
            copier.copy(db, table, varied.get(table.name))
    return copier


def copy_history(instance, copier):
    for connect, names in (
        (instance.event_log_storage.index_connection, _HISTORY),
        (instance.run_storage.connect, _RUNS),
    ):
        for name in names:
            with connect() as db:
                copier.copy(db, sql.Table(name, sql.MetaData(), autoload_with=db))


def _own_file(row, copy, objects):
    content = (objects / row["sha256"][:2] / row["sha256"]).read_bytes() + f"\n{copy}".encode()
    sha256 = hashlib.sha256(content).hexdigest()
    (objects / sha256[:2]).mkdir(exist_ok=True)
    (objects / sha256[:2] / sha256).write_bytes(content)
    earlier = datetime.fromisoformat(str(row["created_at"])) - timedelta(hours=copy)
    return row | {"sha256": sha256, "size": len(content), "created_at": str(earlier)}


def _own_party(row, copy):
    """The first party becomes another company."""
    if row["position"]:
        return row
    number = copy * 10 + len(row["name"]) % 10
    name = f"Фирма {number}"
    return row | {"name": name, "key": str(number), "name_key": name, "tax_id": None, "words": keys_of(name)}
