"""A mixin that caches the checks by which Dagster's storages ask whether a table or a column exists."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

from sqlalchemy import Connection


class KnownSchema:
    @cached_property
    def _known(self) -> set[str]:
        return set()

    def _is_there(self, name: str, look: Callable[[], bool]) -> bool:
        """Cache only a positive answer, since a migration may add what is missing."""
        if name not in self._known and look():
            self._known.add(name)
        return name in self._known

    def has_table(self, table_name: str) -> bool:
        storage: Any = super()
        return self._is_there(table_name, lambda: storage.has_table(table_name))

    def _has_asset_key_col_on_connection(self, conn: Connection, column_name: str) -> bool:
        storage: Any = super()
        return self._is_there(
            column_name, lambda: storage._has_asset_key_col_on_connection(conn, column_name)
        )

    def has_run_stats_index_cols(self) -> bool:
        storage: Any = super()
        return self._is_there("run_stats", storage.has_run_stats_index_cols)

    def has_backfill_id_column(self) -> bool:
        storage: Any = super()
        return self._is_there("backfill_id", storage.has_backfill_id_column)

    def has_instigators_table(self) -> bool:
        storage: Any = super()
        return self._is_there("instigators", storage.has_instigators_table)

    def has_built_index(self, migration_name: str) -> bool:
        storage: Any = super()
        return self._is_there(migration_name, lambda: storage.has_built_index(migration_name))
