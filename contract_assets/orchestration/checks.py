"""Evaluates a run's checks for its documents, and reports each result under its document's partition.

Dagster clears a partition's checks at each materialisation. So the checks are read from the ledger whenever
an outbox event is reported, and whatever the outbox survives, they survive too.
"""

from collections.abc import Iterator, Sequence

import dagster as dg

from contract_assets.ledger import documents
from contract_assets.ledger.states import Stage
from contract_assets.orchestration import events
from contract_assets.orchestration.check_storage import BulkChecks
from contract_assets.orchestration.document_assets import DocumentAsset, DocumentCheck
from contract_assets.pipeline.services import Services

_AT_ONCE = 250


class RunChecks:
    def __init__(
        self, context: dg.AssetExecutionContext, services: Services, assets: Sequence[DocumentAsset]
    ) -> None:
        self._context, self._services = context, services
        self._assets = {asset.stage: asset for asset in assets}
        self._selected = {key.name for key in context.selected_asset_check_keys}
        self._done: set[tuple[str, str]] = set()

    def after(self, stage: Stage, ids: Sequence[str]) -> Iterator[dg.AssetCheckEvaluation]:
        """The checks of documents whose stage has just been reported."""
        asset = self._assets[stage]
        return self._evaluate(asset, asset.checks, ids)

    def remaining(self, ids: Sequence[str]) -> Iterator[dg.AssetCheckEvaluation]:
        """The selected checks that these documents have not had in this run, and those over the archive."""
        storage = self._context.instance.event_log_storage
        for asset in self._assets.values():
            for check in (check for check in asset.checks if check.name in self._selected):
                left = [key for key in ids if (check.name, key) not in self._done]
                yield from self._evaluate(asset, [check], left)
                if isinstance(storage, BulkChecks):
                    storage.drop_placeholders(
                        self._context.run.run_id, dg.AssetCheckKey(asset.key, check.name)
                    )
            for whole in (check for check in asset.archive_checks if check.name in self._selected):
                yield whole.evaluate(self._services, self._context.instance)

    def _evaluate(
        self, asset: DocumentAsset, checks: Sequence[DocumentCheck], ids: Sequence[str]
    ) -> Iterator[dg.AssetCheckEvaluation]:
        for chunk in documents.in_chunks(ids if checks else (), _AT_ONCE):
            with self._services.ledger.reading() as db:
                found = documents.get_many(db, chunk)
            targets = events.latest_materializations(self._context.instance, asset.key, chunk)
            for check in checks:
                judge = check.judge if check.name in self._selected else check.recall
                self._done.update((check.name, key) for key in chunk)
                yield from self._report(
                    [
                        dg.AssetCheckEvaluation(
                            asset.key,
                            check.name,
                            passed=fault is None,
                            description=fault,
                            severity=check.severity,
                            partition=key,
                            target_materialization_data=targets.get(key),
                        )
                        for key, fault in judge(self._services, found).items()
                    ]
                )

    def _report(self, evaluations: list[dg.AssetCheckEvaluation]) -> Iterator[dg.AssetCheckEvaluation]:
        storage = self._context.instance.event_log_storage
        if len(evaluations) > 1 and isinstance(storage, BulkChecks):
            storage.store_evaluations([events.entry_of(self._context, one) for one in evaluations])
        else:
            yield from evaluations
