"""Where a file arrived: a route and the folders within it, so that files that came together can be found.

A place is written as a path. Its folders are hashed, because a folder's name can outlive a deleted contract.
"""

import hashlib
from collections.abc import Iterable

UPLOAD = "upload"
_BUNDLE = "+"  # Marks an archive or a mail: all that it holds was sent together.
_REACH = 2  # Folders.


def inside(place: str, folders: Iterable[str]) -> str:
    return "/".join([place, *map(_hashed, folders)])


def bundle_in(place: str, name: str) -> str:
    return f"{place}/{_BUNDLE}{_hashed(name)}"


def _hashed(name: str) -> str:
    return hashlib.sha256(name.encode(errors="replace")).hexdigest()[:12]


def outwards(place: str) -> list[str]:
    """The place itself, and then the few that enclose it."""
    parts = place.split("/")
    return ["/".join(parts[:length]) for length in range(len(parts), 0, -1)][: _REACH + 1]


def distance(one: str, other: str) -> int | None:
    """The steps from one place to the other, or None if they are too far apart to belong together.

    Two folders side by side belong together only within an archive, a mail or the uploads.
    """
    for up, common in enumerate(outwards(one)):
        if common in (around := outwards(other)):
            down = around.index(common)
            is_open = _BUNDLE in common or common.startswith(UPLOAD)
            return up + down if is_open or not (up and down) else None
    return None
