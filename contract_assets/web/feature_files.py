"""Finding the templates, static files and translations that the features keep in their own folders."""

from pathlib import Path

_WEB = Path(__file__).parent


def beside(name: str) -> list[Path]:
    """The file or folder of this name in `web/`, and then in each feature that has one."""
    return [_WEB / name, *sorted((_WEB.parent / "features").glob(f"*/{name}"))]
