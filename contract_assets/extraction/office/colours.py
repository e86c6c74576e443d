"""Decides whether text can be seen: by its size, and its colour on another. Colours are written as RRGGBB."""

import re
from functools import lru_cache

WHITE, BLACK = "FFFFFF", "000000"
_COLOUR = re.compile("[0-9a-fA-F]{6}")
_PALE = 0xA0
_LEAST_DIFFERENCE = 16  # In a channel of 255 steps.


def is_colour(text: str | None) -> bool:
    return _COLOUR.fullmatch(text or "") is not None


@lru_cache(1024)
def is_unseen(colour: str, background: str) -> bool:
    if not is_colour(colour) or not is_colour(background):
        return False
    channels = zip(bytes.fromhex(colour), bytes.fromhex(background), strict=True)
    return all(abs(ink - paper) < _LEAST_DIFFERENCE for ink, paper in channels)


def is_pale(colour: str) -> bool:
    """Whether a colour is as faint as a watermark's. White is not: it is for print on a dark ground."""
    return is_colour(colour) and min(bytes.fromhex(colour)) >= _PALE and not is_unseen(colour, WHITE)


def is_tiny(points: float) -> bool:
    """Whether print of this size is mere dots. A size of 0 stands for one that is not stated."""
    return 0 < points <= 1


def gap(unseen: str) -> str:
    """What stands for unseen words: a space, if they are all that parts their neighbours."""
    return " " if unseen != unseen.strip() else ""
