"""The ruled lines among a PDF page's drawings: the borders of tables, and strokes through words."""

from bisect import bisect_left
from typing import Any

import pymupdf

from contract_assets.extraction.layout.sheet import Rule


def rules_of(page: pymupdf.Page, turn: pymupdf.Matrix | None) -> tuple[list[Rule], list[Rule]]:
    """A page's horizontal and vertical ruled lines. It is slow, as MuPDF interprets the page again."""
    horizontals, verticals = [], []
    for path in page.get_cdrawings():
        stroked = "s" in path["type"]
        if path.get("color" if stroked else "fill") == (1, 1, 1):
            continue
        for x0, y0, x1, y1 in _strokes(path) if stroked else _bars(path):
            if turn is not None:
                x0, y0, x1, y1 = pymupdf.Rect(x0, y0, x1, y1).normalize() * turn
            wide, tall = abs(x1 - x0), abs(y1 - y0)
            if tall < 3 < wide:
                horizontals.append(Rule((y0 + y1) / 2, min(x0, x1), max(x0, x1)))
            elif wide < 3 < tall:
                verticals.append(Rule((x0 + x1) / 2, min(y0, y1), max(y0, y1)))
    return horizontals, verticals


def strikes_through(horizontals: list[Rule], spans: list[dict[str, Any]]) -> bool:
    """Whether a line runs through the small letters of any of these spans of level text."""
    ordered = sorted(horizontals)
    for span in spans:
        (left, _, right, _), baseline, size = span["bbox"], span["origin"][1], span["size"]
        first, stop = (bisect_left(ordered, (baseline - share * size,)) for share in (0.45, 0.15))
        if any(min(rule.end, right) - max(rule.start, left) > 0.4 * size for rule in ordered[first:stop]):
            return True
    return False


def _strokes(path: dict[str, Any]) -> list[tuple[float, ...]]:
    strokes: list[tuple[float, ...]] = []
    for kind, first, *rest in path["items"]:
        if kind == "l":
            strokes.append((*first, *rest[0]))
        elif kind in ("re", "qu"):
            x0, y0, x1, y1 = first if kind == "re" else (*first[0], *first[3])
            strokes += [(x0, y0, x1, y0), (x0, y1, x1, y1), (x0, y0, x0, y1), (x1, y0, x1, y1)]
    return strokes


def _bars(path: dict[str, Any]) -> list[tuple[float, ...]]:
    """The rectangles of a filled path. Word and browsers draw a border as a thin filled shape."""
    return [item[1] for item in path["items"] if item[0] == "re"] or [path["rect"]]
