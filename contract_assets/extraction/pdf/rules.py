"""The ruled lines among a PDF page's shapes, which are the borders of its tables."""

from collections.abc import Iterator
from typing import Any

from contract_assets.extraction.layout.sheet import Rule
from contract_assets.extraction.pdf.content import WHITE, Area, Content


def rules_of(content: Content) -> tuple[list[Rule], list[Rule]]:
    """A page's horizontal and vertical ruled lines."""
    shapes = [shape for shape in content.shapes if shape.colour != WHITE]
    areas = [shape.area for shape in shapes]
    if any(
        (s.is_stroked or not s.is_box) and min(s.area[2] - s.area[0], s.area[3] - s.area[1]) > 12
        for s in shapes
    ):  # A whole grid may be one path.
        areas = [content.placed(area) for area in _parts(content)]
    horizontals, verticals = [], []
    for x0, y0, x1, y1 in areas:
        wide, tall = abs(x1 - x0), abs(y1 - y0)
        if tall < 3 < wide:
            horizontals.append(Rule((y0 + y1) / 2, min(x0, x1), max(x0, x1)))
        elif wide < 3 < tall:
            verticals.append(Rule((x0 + x1) / 2, min(y0, y1), max(y0, y1)))
    return horizontals, verticals


def _parts(content: Content) -> Iterator[Area]:
    """The straight parts of every path. It is slow, as MuPDF interprets the page again."""
    for path in content.paths:
        stroked = "s" in path["type"]
        if path.get("color" if stroked else "fill") != (1, 1, 1):
            yield from _strokes(path) if stroked else _bars(path)


def _strokes(path: dict[str, Any]) -> list[Area]:
    strokes: list[Area] = []
    for kind, first, *rest in path["items"]:
        if kind == "l":
            strokes.append((first[0], first[1], rest[0][0], rest[0][1]))
        elif kind in ("re", "qu"):
            x0, y0, x1, y1 = first if kind == "re" else (*first[0], *first[3])
            strokes += [(x0, y0, x1, y0), (x0, y1, x1, y1), (x0, y0, x0, y1), (x1, y0, x1, y1)]
    return strokes


def _bars(path: dict[str, Any]) -> list[Area]:
    """The rectangles of a filled path. Word and browsers draw a border as a thin filled shape."""
    return [item[1] for item in path["items"] if item[0] == "re"] or [path["rect"]]
