"""Dagster's table of check results: adding a batch at once, and removing those of deleted documents."""

from collections.abc import Sequence
from typing import Any, cast

import dagster as dg
from sqlalchemy import select

from contract_assets.ledger.documents import in_chunks
from contract_assets.orchestration.dagster_internals import (
    AssetCheckExecutionRecordStatus as CheckStatus,
)
from contract_assets.orchestration.dagster_internals import AssetCheckExecutionsTable, SqlEventLogStorageTable

_results = AssetCheckExecutionsTable
_ADD_EVENTS = SqlEventLogStorageTable.insert().returning(SqlEventLogStorageTable.c.id)


class BulkChecks:
    """A mixin for an event log. Dagster itself spends three statements and two commits on each result."""

    def store_evaluations(self, entries: Sequence[dg.EventLogEntry]) -> None:
        """Store one run's results of one check, in place of the rows that the run planned or wrote before."""
        storage: Any = self
        events = [storage._event_to_row(entry) for entry in entries]
        found = [cast("dg.AssetCheckEvaluation", e.get_dagster_event().event_specific_data) for e in entries]
        shared = {
            "asset_key": found[0].asset_key.to_string(),
            "check_name": found[0].check_name,
            "run_id": entries[0].run_id,
        }
        earlier = _results.delete().where(
            *(_results.c[name] == value for name, value in shared.items()),
            _results.c.partition.in_([one.partition for one in found]),
        )
        with storage.index_transaction() as db:
            ids = sorted(db.scalars(_ADD_EVENTS, events))
            db.execute(earlier)
            db.execute(
                _results.insert(), [shared | _row(*row) for row in zip(found, events, ids, strict=True)]
            )

    def drop_placeholders(self, run_id: str, check: dg.AssetCheckKey) -> None:
        """Remove the row that a run without partitions plans for a check. The UI would show it as skipped."""
        storage: Any = self
        own = _results.c.asset_key == check.asset_key.to_string(), _results.c.check_name == check.name
        with storage.index_connection() as db:
            db.execute(
                _results.delete().where(*own, _results.c.run_id == run_id, _results.c.partition.is_(None))
            )


def _row(evaluation: dg.AssetCheckEvaluation, event: dict[str, Any], event_id: int) -> dict[str, Any]:
    target = evaluation.target_materialization_data
    return {
        "partition": evaluation.partition,
        "execution_status": (CheckStatus.SUCCEEDED if evaluation.passed else CheckStatus.FAILED).value,
        "evaluation_event": event["event"],
        "evaluation_event_timestamp": event["timestamp"],
        "evaluation_event_storage_id": event_id,
        "materialization_event_storage_id": target and target.storage_id,
    }


def runs_that_checked(instance: dg.DagsterInstance, ids: Sequence[str]) -> set[str]:
    """The runs that have evaluated a check for one of these documents, or plan to."""
    storage: Any = instance.event_log_storage
    with storage.index_connection() as db:
        return {
            run_id
            for chunk in in_chunks(ids)
            for run_id in db.scalars(select(_results.c.run_id).where(_results.c.partition.in_(chunk)))
            if run_id
        }


def forget_checks(instance: dg.DagsterInstance, ids: Sequence[str], run_ids: Sequence[str]) -> None:
    """Remove these documents' results, which may quote them and which outlive the deletion of their runs.

    What the deleted runs only planned goes too, or Dagster would show it as in progress for ever.
    """
    storage: Any = instance.event_log_storage
    planned = _results.c.execution_status == CheckStatus.PLANNED.value
    with storage.index_connection() as db:
        for chunk in in_chunks(ids):
            db.execute(_results.delete().where(_results.c.partition.in_(chunk)))
        for chunk in in_chunks(run_ids):
            db.execute(_results.delete().where(_results.c.run_id.in_(chunk), planned))
