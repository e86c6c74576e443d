"""The asset checks. Each covers all documents, so one clean batch cannot turn a failing check green."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import dagster as dg
from dagster._core.definitions.asset_checks.asset_check_evaluation import (
    AssetCheckEvaluationTargetMaterializationData as Target,
)

from contract_assets.ledger import documents, shortfalls
from contract_assets.ledger.shortfalls import Check
from contract_assets.ledger.states import Stage
from contract_assets.pipeline.audit import check_spans
from contract_assets.pipeline.services import Services

_MOST_NAMED = 200
_NAMED_IN_SENTENCE = 5


class _Rule(NamedTuple):
    stage: Stage
    description: str
    severity: dg.AssetCheckSeverity = dg.AssetCheckSeverity.WARN


_RULES = {
    Check.EVERY_PAGE_READ: _Rule(Stage.EXTRACTED_TEXT, "Text was read from every page."),
    Check.FIELDS_FOUND: _Rule(
        Stage.PRESCREEN_RESULTS,
        "Each contract has as many of the ten fields as the confidence threshold asks.",
    ),
    Check.PRESCREEN_CURRENT: _Rule(
        Stage.PRESCREEN_RESULTS,
        "Every result comes from today's patterns and thresholds. A backfill renews the rest.",
    ),
    Check.PARAGRAPHS_COVERED: _Rule(Stage.REVIEW_DRAFTS, "A draft accounts for every paragraph."),
    Check.SPANS_MATCH_TEXT: _Rule(
        Stage.REVIEW_DRAFTS,
        "Every span of the terms, findings and drafts quotes the stored text.",
        dg.AssetCheckSeverity.ERROR,
    ),
}

SPECS = [
    dg.AssetCheckSpec(check.value, asset=rule.stage.value, description=rule.description)
    for check, rule in _RULES.items()
]


def evaluate(
    services: Services, instance: dg.DagsterInstance, selected: set[str], ids: Sequence[str] | None
) -> Iterator[dg.AssetCheckEvaluation]:
    """Evaluate the selected checks. Spans are verified anew only for `ids`, or for all documents if None."""
    for check, rule in _RULES.items():
        if check not in selected:
            continue
        if check is Check.SPANS_MATCH_TEXT:
            with services.ledger.reading() as db:
                ids = documents.ids_with(db) if ids is None else ids
            check_spans(services.ledger, ids)
        with services.ledger.reading() as db:
            if check is Check.PRESCREEN_CURRENT:
                count, named = shortfalls.stale_prescreens(db, services.versions[rule.stage], _MOST_NAMED)
            else:
                count, named = shortfalls.failing(db, check, _MOST_NAMED)
        yield dg.AssetCheckEvaluation(
            asset_key=dg.AssetKey(rule.stage.value),
            target_materialization_data=_latest(instance, rule.stage),
            check_name=check.value,
            passed=not count,
            severity=rule.severity,
            description=_sentence(count, list(named)),
            metadata={
                "failing": count,
                **({"documents": dg.MetadataValue.json(named)} if named else {}),
            },
        )


def _latest(instance: dg.DagsterInstance, stage: Stage) -> Target | None:
    """The asset's latest materialisation. `AssetCheckResult` cannot find it in a run without a partition."""
    records = instance.fetch_materializations(dg.AssetKey(stage.value), limit=1).records
    return next(
        (Target(storage_id=r.storage_id, run_id=r.run_id, timestamp=r.timestamp) for r in records), None
    )


def _sentence(count: int, named: list[str]) -> str:
    if not count:
        return "No document falls short."
    more = f" and {count - _NAMED_IN_SENTENCE} more" if count > _NAMED_IN_SENTENCE else ""
    return f"Falling short: {', '.join(named[:_NAMED_IN_SENTENCE])}{more}."
