"""The checks that have one result for the whole archive. Runs, a sensor and deletions all renew them."""

from collections.abc import Mapping
from datetime import timedelta

import dagster as dg

from contract_assets.ledger import accounts, shortfalls
from contract_assets.ledger.columns import now
from contract_assets.ledger.shortfalls import Check
from contract_assets.ledger.states import Stage
from contract_assets.orchestration.document_assets import ArchiveCheck
from contract_assets.orchestration.events import target_of
from contract_assets.pipeline.services import Services

_MOST_NAMED = 200
_NAMED_IN_SENTENCE = 5


def _accounted_for(services: Services, instance: dg.DagsterInstance) -> dg.AssetCheckEvaluation:
    settings = services.settings
    queued_since = now() - timedelta(minutes=settings.queued_minutes)
    silent_since = now() - timedelta(minutes=settings.working_minutes)
    with services.ledger.reading() as db:
        counts, named = accounts.of_archive(db, queued_since, silent_since, _MOST_NAMED)
    failing = counts.failed + counts.dead_lettered + counts.stuck
    sentence = ", ".join(f"{number} {name.replace('_', ' ')}" for name, number in counts._asdict().items())
    check = Check.EVERY_FILE_ACCOUNTED_FOR
    return _evaluation(
        instance, Stage.RAW_DOCUMENT, check, failing, named, f"Files: {sentence}. ", counts._asdict()
    )


def _current(services: Services, instance: dg.DagsterInstance) -> dg.AssetCheckEvaluation:
    stage = Stage.PRESCREEN_RESULTS
    with services.ledger.reading() as db:
        failing, named = shortfalls.stale_prescreens(db, services.versions[stage], _MOST_NAMED)
    return _evaluation(instance, stage, Check.PRESCREEN_CURRENT, failing, named, "", {})


def _evaluation(
    instance: dg.DagsterInstance,
    stage: Stage,
    check: Check,
    failing: int,
    named: dict[str, str],
    opening: str,
    counts: Mapping[str, int],
) -> dg.AssetCheckEvaluation:
    key = dg.AssetKey(stage.value)
    latest = instance.fetch_materializations(key, limit=1).records
    return dg.AssetCheckEvaluation(
        key,
        check.value,
        passed=not failing,
        severity=dg.AssetCheckSeverity.WARN,
        description=opening + _sentence(failing, list(named)),
        metadata={
            **counts,
            "failing": failing,
            **({"documents": dg.MetadataValue.json(named)} if named else {}),
        },
        target_materialization_data=target_of(latest[0]) if latest else None,
    )


def _sentence(count: int, named: list[str]) -> str:
    if not count:
        return "No document falls short."
    more = f" and {count - _NAMED_IN_SENTENCE} more" if count > _NAMED_IN_SENTENCE else ""
    return f"Falling short: {', '.join(named[:_NAMED_IN_SENTENCE])}{more}."


every_file_accounted_for = ArchiveCheck(
    Check.EVERY_FILE_ACCOUNTED_FOR.value,
    "Every accepted file has a result or is on its way to one: none is failed, dead-lettered or stuck.",
    _accounted_for,
)
prescreen_current = ArchiveCheck(
    Check.PRESCREEN_CURRENT.value,
    "Every result comes from today's patterns and thresholds. A backfill renews the rest.",
    _current,
)
ARCHIVE_CHECKS = (every_file_accounted_for, prescreen_current)
