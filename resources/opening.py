"""Opening the ledger and the store that the settings name. Dagster loads only for S3."""

from contract_assets.ledger.database import Ledger
from contract_assets.pipeline.services import Services
from contract_assets.settings import Settings
from contract_assets.store.folder import FolderStore
from contract_assets.store.port import Store


def open_ledger(settings: Settings) -> Ledger:
    settings.home.mkdir(parents=True, exist_ok=True, mode=0o700)
    settings.inbox.mkdir(exist_ok=True)
    return Ledger(settings.ledger_url)


def open_store(settings: Settings) -> Store:
    if settings.s3_bucket is None:
        return FolderStore(settings.home / "objects")
    from contract_assets.resources.s3 import open_s3_store

    return open_s3_store(settings, settings.s3_bucket)


def open_services(settings: Settings) -> Services:
    return Services(settings, open_ledger(settings), open_store(settings))
