"""The home's refused/ folder: a folder for each file that an inbox turned away, with the reasons in it."""

import time
import uuid
from contextlib import suppress
from pathlib import Path

REASONS = "why-refused.log"


def new_place(home: Path, reasons: str) -> Path:
    """A folder for one file, which only the home's owner can open."""
    refused = home / "refused"
    refused.mkdir(mode=0o700, exist_ok=True)
    with suppress(PermissionError):  # It was made by another user. The folder inside it is still private.
        refused.chmod(0o700)
    place = refused / f"{time.strftime('%Y-%m-%d')}-{uuid.uuid4().hex[:8]}"
    place.mkdir(mode=0o700)
    (place / REASONS).write_text(reasons, encoding="utf-8")
    return place


def places(home: Path) -> list[Path]:
    return sorted(reasons.parent for reasons in (home / "refused").glob(f"*/{REASONS}"))
