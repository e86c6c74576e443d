"""Finds struck-out letters, and tells a stroke through them from an underline, a blank or a table's rule."""

import math
import re
from collections import defaultdict
from itertools import pairwise

from contract_assets.extraction.layout.grids import merged
from contract_assets.extraction.layout.sheet import Rule
from contract_assets.extraction.pdf.content import Area, Content, Raw, Shape, is_inside, lightness
from contract_assets.extraction.pdf.letters import Fate, Letter, Letters
from contract_assets.extraction.pdf.lines import Line, Lines

_LOWEST, _HIGHEST = 0.13, 0.52  # Font sizes above the baseline: the height of the small letters.
_LONG = 150  # Points. A signature has no such straight stroke.
_CROSSES = re.compile(r"[XxХх]{2,}|[/\\]{2,}")
_OVERLAY = "\u0336"  # A character that strikes out the one before it.
_THICKEST = 8  # Points. A stroke that is drawn by hand is not quite level.


def mark_struck(content: Content, lines: Lines, letters: Letters, annotated: list[Area]) -> None:
    """Mark the letters under a drawn stroke, or in an area that a reviewer has struck out."""
    for left, top, right, bottom in annotated:
        for line in lines.between(top, bottom + lines.largest):
            if abs(line.baseline - 0.3 * line.size - (top + bottom) / 2) < max(
                (bottom - top) / 2 - 0.3 * line.size, 0.4 * line.size
            ):
                _strike([letter for letter in letters.seen(line) if left < letter.middle < right])
    for line in [line for line in lines.all if _OVERLAY in line.text]:
        for letter, sign in pairwise(letters[line]):
            if sign.text == _OVERLAY:
                letter.fate, sign.fate, sign.text = Fate.STRUCK, Fate.STRUCK, ""
    _mark_struck_aslant(content, lines, letters)
    strokes = _strokes(content, lines)
    if not strokes:
        return
    uprights = [s.area for s in content.shapes if s.area[2] - s.area[0] < 3 and s.area[3] - s.area[1] > 6]
    for stroke in strokes:
        crossed = [
            line for line in lines.between(stroke.at, stroke.at + lines.largest) if _crosses(stroke, line)
        ]
        under = [
            letter
            for line in crossed
            for letter in letters[line]
            if stroke.start < letter.middle < stroke.end and letter.fate is not Fate.COVERED
        ]
        if not under:
            continue
        whole = [line for line in crossed if stroke.start < line.left + 1 and line.right - 1 < stroke.end]
        is_exact = any(abs(stroke.start - line.left) + abs(stroke.end - line.right) < 2 for line in whole)
        is_meant = _fits(stroke, under) or any(_is_ruled_through(line, stroke, content) for line in whole)
        if is_exact or (is_meant and not _is_border(stroke, uprights)):
            _strike(under)


def _is_ruled_through(line: Line, stroke: Rule, content: Content) -> bool:
    """Whether a stroke of any length is drawn on a line of prose, and not the words typed on a blank."""
    return _is_prose(line) and any(
        shape.after > line.drawn and shape.area[1] - 1 < stroke.at < shape.area[3] + 1 < shape.area[1] + 5
        for shape in content.shapes
    )


def mark_typed_over(crossing: list[Line], lines: Lines, letters: Letters) -> None:
    """Mark the words that a row of crosses or slashes is typed over."""
    for line in [line for line in crossing if _CROSSES.search(line.text)]:
        own = [letter for letter in letters[line] if letter.text]
        for found in _CROSSES.finditer("".join(letter.text[0] for letter in own)):
            signs = own[found.start() : found.end()]
            reach = (signs[0].right - signs[0].left) / 2  # Whole signs seldom fill the words exactly.
            under = [
                letter
                for other in lines.crossed_by(line)
                for letter in letters.seen(other)
                if other.drawn < line.drawn and signs[0].left < letter.middle < signs[-1].right + reach
            ]
            if any(letter.text.isalnum() and letter.text not in found[0] for letter in under):
                _strike(under)
                for sign in signs:
                    sign.fate = Fate.REPLACED


def _mark_struck_aslant(content: Content, lines: Lines, letters: Letters) -> None:
    """Mark the whole words that one straight stroke, or a cross, runs through from corner to corner."""
    for shape in content.shapes:
        left, top, right, bottom = shape.area
        if shape.is_box or not 3 < bottom - top < min(2 * lines.largest, right - left):
            continue
        for line in lines.between(top, bottom + 0.2 * lines.largest):
            if (
                not _crosses(stroke := Rule((top + bottom) / 2, left, right), line)
                or bottom - top > 2 * line.size
            ):
                continue
            own = letters[line]
            under = [at for at, letter in enumerate(own) if left < letter.middle < right]
            ends = [own[max(at - 1, 0) : at + 1] for at in (under[0], under[-1] + 1) if at] if under else []
            is_whole = not any(len(pair) > 1 and all(each.text.isalnum() for each in pair) for pair in ends)
            words = [own[at] for at in under]
            if len(words) > 1 and is_whole and _fits(stroke, words) and _is_straight(shape.area, content):
                _strike(words)


def _is_straight(area: Area, content: Content) -> bool:
    """Whether what is stroked in the area is one or two straight lines. A signature has more."""
    paths = (path for path in content.paths if is_inside(content.placed(path["rect"]), area))
    kinds = [item[0] for path in paths if "s" in path["type"] or _is_sliver(path) for item in path["items"]]
    return 0 < len(kinds) <= 4 and set(kinds) == {"l"}


def _is_sliver(path: Raw) -> bool:
    """Whether a filled path is a thin bar, which is how a browser draws a slanted line."""
    sides = sorted(math.dist(*item[1:]) for item in path["items"] if item[0] == "l")
    return len(sides) > 2 and sides[0] < 2 and sides[-2] > 8 and min(path["fill"] or (1,)) < 0.8


def _strike(letters: list[Letter]) -> None:
    if any(letter.text not in " _-–—" for letter in letters):
        for letter in letters:
            if not letter.text.isspace():
                letter.fate = Fate.STRUCK


def _strokes(content: Content, lines: Lines) -> list[Rule]:
    """The thin level shapes at the height of some line's small letters, with touching ones made one."""
    by_height: defaultdict[float, list[Rule]] = defaultdict(list)
    bars = [Shape(area, 0, 255, True, False, 0) for area in content.pictures if area[3] - area[1] < 4.5]
    for (left, top, right, bottom), colour, alpha, is_stroked, is_box, _ in content.shapes + bars:
        thickness = bottom - top
        if thickness < _THICKEST and right - left > 2 * thickness:
            at = (top + bottom) / 2
            most = 0.65 if is_stroked and not is_box else 0.36
            for line in lines.between(at + 0.5, at + _HIGHEST * lines.largest):
                if _is_through(at, line) and thickness < most * line.size and lightness(colour, alpha) < 0.9:
                    by_height[round(at)].append(Rule(at, left, right))
                    break
    return [stroke for parts in by_height.values() for stroke in merged(parts, _gap_in(parts))]


def _gap_in(parts: list[Rule]) -> float:
    """How far apart the parts of one stroke may lie. Those of a dotted or dashed one are many and short."""
    return 4 if len(parts) > 3 and all(part.end - part.start < 6 for part in parts) else 1


def _is_through(at: float, line: Line) -> bool:
    return _LOWEST < (line.baseline - at) / line.size < _HIGHEST


def _crosses(stroke: Rule, line: Line) -> bool:
    return _is_through(stroke.at, line) and stroke.start < line.right and line.left < stroke.end


def _fits(stroke: Rule, letters: list[Letter]) -> bool:
    """Whether the stroke is about as long as the words. A rule or a blank's line runs on past them."""
    left, right = min(letter.left for letter in letters), max(letter.right for letter in letters)
    return (left - stroke.start) + (stroke.end - right) < 2 * letters[0].size + 0.25 * (right - left)


def _is_border(stroke: Rule, uprights: list[Area]) -> bool:
    """Whether an upright line meets the stroke at its end, as in a table or a frame."""
    return any(
        top - 2 < stroke.at < bottom + 2
        and (left - 1 < stroke.start < right + 1 or left - 1 < stroke.end < right + 1)
        and (top > stroke.at - 2 or bottom < stroke.at + 2 or bottom - top > 20)
        for left, top, right, bottom in uprights
    )


def is_crossed_out(content: Content, lines: Lines, scribbles: list[Area]) -> bool:
    """Whether a scribble or a long slanted stroke runs over a clause, and not just a place to sign."""
    for left, top, right, bottom in scribbles:
        if any(
            _is_prose(line) and line.left < (left + right) / 2 < line.right
            for line in lines.between(top + 4, bottom)
        ):
            return True
    if not any(s.is_stroked and not s.is_box and s.area[2] - s.area[0] > _LONG for s in content.shapes):
        return False
    for path in content.paths:
        is_few_strokes = path["type"] == "s" and len(path["items"]) < 6
        for kind, start, *rest in path["items"] if is_few_strokes else ():
            if kind == "l":
                (x0, y0), (x1, y1) = content.point(start), content.point(rest[0])
                if abs(x1 - x0) > _LONG and abs(y1 - y0) > _THICKEST:
                    for line in lines.between(min(y0, y1), max(y0, y1) + 0.3 * lines.largest):
                        x = x0 + (x1 - x0) * (line.baseline - 0.3 * line.size - y0) / (y1 - y0)
                        if line.left < x < line.right and _is_prose(line):
                            return True
    return False


def _is_prose(line: Line) -> bool:
    return len(line.text.split()) > 5 and "__" not in line.text
