"""Rectangles of a page's pixels, and the blots of ink that fill them."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import cv2
import numpy as np

from contract_assets.extraction.ocr.cleaning import Mask, block

LINE_HEIGHT = 30  # Pixels. A page is scaled so that its words are about this tall.


class Area(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @staticmethod
    def around(areas: Iterable["Area"]) -> "Area":
        lefts, tops, rights, bottoms = zip(*areas, strict=True)
        return Area(min(lefts), min(tops), max(rights), max(bottoms))

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def pixels(self) -> tuple[slice, slice]:
        """The index of this area in a picture."""
        return slice(max(self.top, 0), max(self.bottom, 0)), slice(max(self.left, 0), max(self.right, 0))

    def grown(self, across: int, down: int) -> "Area":
        return Area(
            max(self.left - across, 0), max(self.top - down, 0), self.right + across, self.bottom + down
        )

    def is_level_with(self, other: "Area") -> bool:
        shared = min(self.bottom, other.bottom) - max(self.top, other.top)
        return shared > 0.5 * min(self.height, other.height)

    def shared_width(self, other: "Area") -> int:
        """The width that two areas of one line have in common. It is negative across a gap."""
        return min(self.right, other.right) - max(self.left, other.left)

    def share_in(self, other: "Area") -> float:
        """How much of this area's width lies in another area of its line."""
        return max(self.shared_width(other), 0) / max(self.width, 1) if self.is_level_with(other) else 0


class Blot(NamedTuple):
    """Ink that hangs together, such as a letter or a word. `ink` is the size of its area."""

    area: Area
    ink: Mask


def blots(ink: Mask, *, gap: tuple[int, int] = (0, 0), least: int = 1) -> Iterator[Blot]:
    """The blots that are at least so wide or tall. Ink across a gap of this width and height is one blot."""
    left, top, width, height = cv2.boundingRect(ink.view(np.uint8)) if ink.size else (0, 0, 0, 0)
    if not width:
        return
    ink = ink[top : top + height, left : left + width]
    joined = cv2.dilate(ink.view(np.uint8), block(*gap)) if any(gap) else ink.view(np.uint8)
    _, labels, boxes, _ = cv2.connectedComponentsWithStats(joined)
    for label, (x, y, across, down, _) in enumerate(boxes.tolist()):
        if label and max(across, down) >= least:
            own = (labels[y : y + down, x : x + across] == label) & ink[y : y + down, x : x + across]
            dx, dy, across, down = cv2.boundingRect(own.view(np.uint8))
            if max(across, down) >= least:
                x, y = left + x + dx, top + y + dy
                yield Blot(Area(x, y, x + across, y + down), own[dy : dy + down, dx : dx + across])
