"""Each stage's code version. When one changes, Dagster shows the partitions made before as stale."""

from hashlib import sha256
from importlib.resources import files
from pathlib import Path

from contract_assets import __version__
from contract_assets.amendments.reading import READER_VERSION
from contract_assets.analysis.analyse import ANALYSIS_VERSION
from contract_assets.extraction.extract import EXTRACTOR_VERSION as TEXT_VERSION
from contract_assets.language import vocabulary
from contract_assets.ledger.results import digest_of
from contract_assets.ledger.states import Stage
from contract_assets.prescreen import cues, fields, ranking
from contract_assets.prescreen.screen import EXTRACTOR_VERSION as PATTERNS_VERSION
from contract_assets.settings import Settings

_RULE_FILES = (".yaml", ".json", ".md")


def stage_versions(settings: Settings) -> dict[Stage, str]:
    """The version of each stage's code, plus a digest of the rules and settings that the stage uses."""
    policy = settings.routing
    words = digest_of(*_file_hashes(vocabulary.FOLDER))
    thresholds = {"": policy.high_value_threshold, **policy.high_value_by_currency}
    prescreen = digest_of(
        words,
        READER_VERSION,
        *_file_hashes(ranking.WEIGHTS),
        *_file_hashes(cues.FOLDER),
        *(f"{field.name} {field.ask_model}" for field in fields.ALL),
        f"{policy.auto_approve} {policy.confidence_threshold} {settings.prescreen_model}",
        *(f"{currency} {amount.normalize()}" for currency, amount in sorted(thresholds.items())),
    )
    rules = digest_of(
        words,
        settings.llm_model or "",
        settings.our_side.model_dump_json(),
        ANALYSIS_VERSION,
        *_file_hashes(Path(str(files("contract_assets.analysis") / "data"))),
        *_file_hashes(Path(str(files("contract_assets.analysis") / "playbook"))),
        *(_file_hashes(settings.rules_folder) if settings.rules_folder else ()),
    )
    return {
        Stage.RAW_DOCUMENT: "1",
        Stage.EXTRACTED_TEXT: f"{TEXT_VERSION}+{words[:8]}",
        Stage.PRESCREEN_RESULTS: f"{PATTERNS_VERSION}+{prescreen[:8]}",
        Stage.ANALYSIS: f"{__version__}+{rules[:8]}",
        Stage.REVIEW_DRAFTS: "1",
    }


def _file_hashes(folder: Path) -> list[str]:
    """Hashes of the word lists, rules and prompts. `ANALYSIS_VERSION` covers the clause weights."""
    paths = sorted(path for path in folder.rglob("*") if path.suffix in _RULE_FILES and path.is_file())
    return [sha256(path.read_bytes()).hexdigest() for path in paths]
