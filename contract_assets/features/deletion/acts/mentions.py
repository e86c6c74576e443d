"""Finding documents' ids in Dagster's tables, and replacing those of deleted documents.

An id is made from a file's name. Checks, ticks, backfills and the runs of other documents all mention ids,
and Dagster has no call that deletes from them, so their rows are edited here.
"""

import base64
import json
import re
import secrets
import zlib
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import AbstractContextManager
from functools import partial
from pathlib import Path
from typing import Any

import dagster as dg
import sqlalchemy as sql

from contract_assets.features.deletion.acts.compaction import file_of

_PAGE = 2000
_MOST_SOUGHT_IN_SQL = 8  # Each is one more pass of the database over a text. Python's one pass costs as much.
_EVENTS = {"event_logs": ("event", "partition")}
_ASSETS = {
    "asset_event_tags": ("value",),
    "asset_check_executions": ("evaluation_event", "partition"),
    "asset_keys": ("last_materialization", "tags", "cached_status_data"),
}
_RUNS = {
    "runs": ("run_body", "partition"),
    "run_tags": ("value",),
    "bulk_actions": ("body",),
    "backfill_tags": ("value",),
    "daemon_heartbeats": ("body",),
    "kvs": ("value",),
}
_TICKS = {
    "job_ticks": ("tick_body",),
    "jobs": ("job_body",),
    "instigators": ("instigator_body",),
    "asset_daemon_asset_evaluations": ("asset_evaluation_body",),
}
# Most of the history is about single documents, and goes with them. Unknown ids are sought in the rest.
_NOT_OF_ONE = sql.column("partition").is_(None)
_NO_COPY_OF_A_CHECK = sql.column("dagster_event_type").is_distinct_from("ASSET_CHECK_EVALUATION")
_MAY_HAVE_LEFTOVERS = {
    "event_logs": _NOT_OF_ONE & _NO_COPY_OF_A_CHECK,
    "asset_check_executions": _NOT_OF_ONE,
    "asset_event_tags": sql.false(),
}
_HASH = re.compile(r"-[0-9a-f]{12}(?:[0-9a-f]{52})?(?![0-9a-f])")
# A whole JSON string in the shape of an id, unless it is a UUID such as a run has.
_QUOTED_ID = re.compile(r'"(?![0-9a-f]{8}(?:-[0-9a-f]{4}){3}-)([a-z0-9-]{1,24}-[0-9a-f]{12})\\{0,15}"')
# An instance may also hold other projects, whose rows are not searched for unknown ids.
_OF_OUR_GRAPH = re.compile(
    r'"(?:process_documents|intake|raw_document|extracted_text|prescreen_results|review_drafts)\b'
)
# The cursor of an automation sensor: a version digit, then compressed JSON that lists partitions.
_PACKED_CURSOR = re.compile(r'eJ(?<="0eJ)[A-Za-z0-9+/]{16,}={0,2}(?=\\*")')
_MESSAGE = re.compile(r'("(?:message|skip_reason)": )("(?:[^"\\]|\\.)*")')

Connect = Callable[[], AbstractContextManager[sql.Connection]]


class Ids:
    """Finds and replaces a set of document ids in a text. It looks up their hashes, so many cost no more."""

    def __init__(self, ids: Collection[str]) -> None:
        self._aliases = {key: f"deleted-{secrets.token_hex(4)}" for key in ids}
        self._by_hash = defaultdict(list)
        for key in ids:
            self._by_hash[key[key.rfind("-") :]].append(key)

    def replaced_in(self, text: str) -> str:
        for key in {key for found in _HASH.findall(text) for key in self._by_hash.get(found, ())}:
            # Match a whole id, not the tail of a longer one. An escaped line break (\n) may precede it.
            whole = rf"(?:(?<![a-z0-9-])|(?<=\\n)){re.escape(key)}(?![0-9a-f])"
            text = re.sub(whole, self._aliases[key], text)
        return _PACKED_CURSOR.sub(self._in_cursor, text)

    def _in_cursor(self, found: re.Match[str]) -> str:
        try:
            cursor = zlib.decompress(base64.b64decode(found[0])).decode()
        except (ValueError, zlib.error):  # It only looked like one.
            return found[0]
        new = self.replaced_in(cursor)
        return found[0] if new == cursor else base64.b64encode(zlib.compress(new.encode())).decode()

    def are_in(self, text: str) -> bool:
        return self.replaced_in(text) != text

    def may_be_in(self, columns: Collection[str]) -> sql.ColumnElement[bool]:
        """A condition that spares reading most rows. It cannot see into a sensor's cursor."""
        if len(self._by_hash) > _MOST_SOUGHT_IN_SQL:
            return sql.true()
        holds = (sql.column(name).contains(end[1:]) for name in columns for end in self._by_hash)
        return sql.or_(sql.false(), *holds)


def runs_naming(instance: dg.DagsterInstance, ids: Ids) -> set[str]:
    """The runs whose config or tags have one of the ids."""
    rows = _rows(_connect_to(instance.run_storage), "runs", "run_id", "run_body")
    return {run_id for _, run_id, body in rows if ids.are_in(body)}


def unfinished_backfills_naming(instance: dg.DagsterInstance, ids: Ids) -> list[str]:
    rows = _rows(_connect_to(instance.run_storage), "bulk_actions", "key", "status", "body")
    unfinished = ("REQUESTED", "CANCELING", "FAILING")
    return [key for _, key, status, body in rows if status in unfinished and ids.are_in(body)]


def note_for_later(instance: dg.DagsterInstance, ids: Collection[str]) -> None:
    """Write the ids where `all_named` finds them if the deletion is interrupted. `replace` removes them."""
    if ids:
        note = json.dumps({"process_documents": list(ids)})
        instance.daemon_cursor_storage.set_cursor_values({f"contracts/deletion/{secrets.token_hex()}": note})


def all_named(instance: dg.DagsterInstance) -> set[str]:
    """The ids in our graph's history that deletions may have left, and some whose documents exist."""
    return {
        key
        for connect, table, columns in _tables(instance)
        for _, *texts in _rows(connect, table, *columns, where=_MAY_HAVE_LEFTOVERS.get(table))
        for text in texts
        if text and (found := _QUOTED_ID.findall(text)) and _OF_OUR_GRAPH.search(text)
        for key in found
    }


def replace(instance: dg.DagsterInstance, ids: Ids) -> set[str]:
    """Put `deleted-…` in place of each id. Returns the runs whose events had one."""
    _renew_last_materializations(instance, ids)
    runs = set()
    for connect, name, columns in _tables(instance):
        table = _table(name, *columns)
        likely = ids.may_be_in(columns) if name in _EVENTS | _ASSETS else None
        for row in _rows(connect, name, *columns, *(["run_id"] if name in _EVENTS else []), where=likely):
            for column, text in zip(columns, row[1:], strict=False):
                if text and (new := ids.replaced_in(text)) != text:
                    _swap(connect, table.c[column], row.id, text, new, ids.replaced_in)
                    if name in _EVENTS and row.run_id:
                        runs.add(row.run_id)
    return runs


def replace_filenames(instance: dg.DagsterInstance, filenames: Collection[str]) -> None:
    """Blank the file names in the messages of sensor ticks, where a failing inbox sensor may put them."""
    if not (filenames and instance.schedule_storage):
        return
    names = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, filenames))})(?!\w)")

    def in_message(found: re.Match[str]) -> str:
        message, count = names.subn("[deleted]", json.loads(found[2]))
        return found[1] + json.dumps(message) if count else found[0]

    connect, table = _connect_to(instance.schedule_storage), _table("job_ticks", "tick_body")
    edit = partial(_MESSAGE.sub, in_message)
    for key, body in _rows(connect, table.name, "tick_body"):
        _swap(connect, table.c.tick_body, key, body, edit(body), edit)


def sqlite_files(instance: dg.DagsterInstance) -> set[Path]:
    files = set()
    for connect, _ in _databases(instance):
        with connect() as db:
            files.add(file_of(db))
    return {file for file in files if file}


def _swap(connect: Connect, column: Any, key: int, text: str, new: str, edit: Callable[[str], str]) -> None:
    """Update a cell by compare-and-swap. If the daemon changed it meanwhile, edit its new text and retry."""
    own = column.table.c.id == key
    while new != text:
        with connect() as db:
            if db.execute(column.table.update().where(own, column == text).values({column: new})).rowcount:
                return
            text = db.scalar(sql.select(column).where(own)) or ""
        new = edit(text)


def _renew_last_materializations(instance: dg.DagsterInstance, ids: Ids) -> None:
    """Refresh Dagster's cached copy of each asset's last event, which outlives the deletion of its run."""
    storage: Any = instance.event_log_storage
    table = _table("asset_keys", "last_materialization", "last_run_id")
    for key, name, copy in _rows(storage.index_connection, table.name, "asset_key", "last_materialization"):
        if copy and ids.are_in(copy) and (asset := dg.AssetKey.from_db_string(name)):
            last = next(iter(instance.fetch_materializations(asset, limit=1).records), None)
            renewed = table.update().where(table.c.id == key, table.c.last_materialization == copy)
            with storage.index_connection() as db:
                db.execute(
                    renewed.values(
                        last_materialization=last and dg.serialize_value(last),
                        last_run_id=last and last.run_id,
                    )
                )


def _databases(instance: dg.DagsterInstance) -> Iterator[tuple[Connect, Mapping[str, tuple[str, ...]]]]:
    """Each of Dagster's databases, with the columns of each table that may hold a document's id."""
    events: Any = instance.event_log_storage
    yield events.index_connection, _EVENTS | _ASSETS
    if events.is_run_sharded:  # A database for each run: Dagster's default, though not ours.
        for run_id in events.get_all_run_ids():
            yield partial(events.run_connection, run_id), _EVENTS
    yield _connect_to(instance.run_storage), _RUNS
    if instance.schedule_storage:
        yield _connect_to(instance.schedule_storage), _TICKS


def _connect_to(storage: Any) -> Connect:
    """A storage's `connect` method, which Dagster's SQL storages have but do not declare."""
    connect: Connect = storage.connect
    return connect


def _tables(instance: dg.DagsterInstance) -> Iterator[tuple[Connect, str, tuple[str, ...]]]:
    for connect, columns in _databases(instance):
        with connect() as db:
            there = sql.inspect(db).get_table_names()
        yield from ((connect, *entry) for entry in columns.items() if entry[0] in there)


def _table(name: str, *columns: str) -> sql.TableClause:
    return sql.table(name, *map(sql.column, ("id", *columns)))


def _rows(
    connect: Connect, name: str, *columns: str, where: sql.ColumnElement[bool] | None = None
) -> Iterator[sql.Row[Any]]:
    """Each row's id and these columns, a page at a time, so that no transaction stays open."""
    table, after = _table(name, *columns), -1
    rows = table.select().where(sql.true() if where is None else where).order_by(table.c.id).limit(_PAGE)
    while True:
        with connect() as db:
            page = db.execute(rows.where(table.c.id > after)).all()
        yield from page
        if len(page) < _PAGE:
            return
        after = page[-1].id
