"""The home's refused/ folder. Each file that an inbox refuses gets a subfolder, with a log of the reasons."""

import time
import uuid
from contextlib import suppress
from pathlib import Path

REASONS = "why-refused.log"


def new_place(home: Path, reasons: str) -> Path:
    """Create a private subfolder for one refused file, and write the reasons in it."""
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
