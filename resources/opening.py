"""Opens the ledger and the store that the settings name. It imports Dagster only if the store is on S3."""

import stat
from pathlib import Path

from contract_assets.ledger.database import Ledger, LedgerMissing
from contract_assets.messages import Message
from contract_assets.pipeline.rebuilding import Progress, catch_up
from contract_assets.pipeline.services import Services
from contract_assets.settings import SettingError, Settings
from contract_assets.store.folder import FolderStore
from contract_assets.store.port import Store

_PRIVATE_FOLDERS = ("objects", "refused", "running", "dagster")


class NoHome(SettingError):
    """The settings name a place where nothing was ever stored, most often by a typing mistake."""

    def __init__(self, what: Message, setting: str) -> None:
        super().__init__(Message("settings.nothing_there", what=what, setting=setting))


def open_ledger(settings: Settings, *, create: bool = False, show: Progress | None = None) -> Ledger:
    if create:
        settings.home.mkdir(parents=True, exist_ok=True, mode=0o700)
        settings.inbox.mkdir(exist_ok=True, mode=0o700)
    try:
        ledger = Ledger(settings.ledger_url, create=create)
    except LedgerMissing as missing:
        if settings.database_url:
            raise NoHome(
                Message("settings.ledger_at", place=str(missing.place)), "CONTRACTS_DATABASE_URL"
            ) from None
        raise NoHome(Message("settings.home_at", place=str(settings.home)), "CONTRACTS_HOME") from None
    if _is_open_to_all(settings.home):
        _close_folders(settings.home, create=create)
    catch_up(ledger, settings, show)
    return ledger


def _is_open_to_all(folder: Path) -> bool:
    return folder.is_dir() and bool(folder.stat().st_mode & stat.S_IXOTH)


def _close_folders(home: Path, *, create: bool) -> None:
    """Make the home's data folders private. The home keeps its mode, since others may need its inbox."""
    for folder in (home / name for name in _PRIVATE_FOLDERS):
        if create:
            folder.mkdir(exist_ok=True, mode=0o700)
        if _is_open_to_all(folder):
            folder.chmod(0o700)


def open_store(settings: Settings, s3_client: object = None) -> Store:
    if settings.s3_bucket is None:
        if not any((settings.home / name).exists() for name in ("inbox", "objects", "ledger.db")):
            raise NoHome(Message("settings.home_at", place=str(settings.home)), "CONTRACTS_HOME")
        return FolderStore(settings.home / "objects")
    from contract_assets.resources.s3 import open_s3_store

    return open_s3_store(settings, settings.s3_bucket, s3_client)


def open_services(settings: Settings, *, create: bool = False, show: Progress | None = None) -> Services:
    return Services(settings, open_ledger(settings, create=create, show=show), open_store(settings))
