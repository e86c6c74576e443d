"""Opening Dagster's instance: the user's own if DAGSTER_HOME holds a dagster.yaml, else ours."""

import os
import uuid
from pathlib import Path

import dagster as dg

from contract_assets.orchestration.celery_config import on_celery
from contract_assets.orchestration.storage import dagster_home
from contract_assets.settings import Settings

_SHIPPED = Path(__file__).with_name("dagster.yaml")


def prepare_home(settings: Settings) -> Path:
    """Create the instance's folder and its dagster.yaml. A user's own dagster.yaml is never overwritten."""
    os.environ["DAGSTER_DISABLE_TELEMETRY"] = "1"
    home = dagster_home(settings)
    settings.home.mkdir(parents=True, exist_ok=True, mode=0o700)
    home.mkdir(parents=True, exist_ok=True, mode=0o700)
    config, shipped = home / "dagster.yaml", _SHIPPED.read_bytes()
    if settings.celery_broker_url:
        shipped = on_celery(shipped, settings)
    if home == settings.home / "dagster":
        must_write = not config.exists() or config.read_bytes() != shipped
    else:  # A folder that Dagster has used without a dagster.yaml keeps its history where it is.
        must_write = not config.exists() and not (home / "history").exists()
    if must_write:
        partial = config.with_name(f".{uuid.uuid4().hex}")
        partial.write_bytes(shipped)
        partial.replace(config)
    return home


def open_instance(settings: Settings) -> dg.DagsterInstance:
    return dg.DagsterInstance.from_config(str(prepare_home(settings)))
