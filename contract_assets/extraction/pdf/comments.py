"""Finds the comments that are printed on a page: in a margin, or between the lines of a paragraph."""

import re

from contract_assets.extraction.layout.gutters import closed_up
from contract_assets.extraction.layout.sheet import rows_of
from contract_assets.extraction.pdf.asides import holds
from contract_assets.extraction.pdf.content import Content, is_grey
from contract_assets.extraction.pdf.lines import Line, Lines
from contract_assets.extraction.wording import opens_as

REMARK = re.compile(
    r"[^\W\d][\w .]{1,25}: [a-zа-яё]|[^\W\d]{3,25}:$|.{0,80}[?!]$"
)  # «Юрист: срок мал», "Too long?"


def interlinear(lines: Lines, usual: Line) -> list[Line]:
    """The small coloured remarks that are squeezed between two lines of the text."""
    found = []
    for line in [line for line in lines.all if line.colour != usual.colour and line.size < 0.8 * usual.size]:
        reach = 1.5 * usual.size
        around = [
            other.baseline - line.baseline
            for other in lines.between(line.baseline - reach, line.baseline + reach)
            if other.is_set_like(usual) and other.left < line.left < other.right and "__" not in other.text
        ]
        is_squeezed = (
            len(around) == 2 and around[0] < -2 and around[1] > 2 and around[1] - around[0] < 1.2 * reach
        )
        if is_squeezed and sum(map(str.isalpha, line.text)) > 3:
            found.append(line)
    return found


def margin_comments(content: Content, lines: Lines, usual: Line) -> list[list[Line]]:
    """The comments that are printed in a margin, in other type than the text and clear of all its lines."""
    width, height = content.width, content.height
    balloons = [
        shape.area
        for shape in content.shapes
        if (shape.area[0] > 0.6 * width or shape.area[2] < 0.25 * width)
        and shape.area[3] - shape.area[1] > 6
        and not (shape.is_box and is_grey(shape.colour, tolerance=10))
    ]
    remarks = [
        line
        for line in lines.all
        if (line.left > 0.8 * width or line.right < 0.12 * width) and REMARK.match(line.text)
    ]
    outer = [
        line
        for line in lines.all
        if (line.left > 0.6 * width or line.right < 0.25 * width)
        and (
            line.size < 0.93 * usual.size
            or line.colour != usual.colour
            or opens_as(line.text, "comments")
            or (balloons and any(holds(area, line) for area in balloons))
            or any(
                0 <= line.baseline - head.baseline < 4 * head.size and line.left == head.left
                for head in remarks
            )
        )
    ]
    if not outer:
        return []
    labelled = [line for line in outer if line.left > 0.6 * width and opens_as(line.text, "comments")]
    apart = set(outer)
    text = [line for line in lines.all if line not in apart and 0.04 < line.baseline / height < 0.93]
    if labelled:
        edge = min(line.left for line in labelled) - 2
        text = [line for line in text if line.left < edge]
    if not text:
        return []
    left, right = min(line.left for line in text), max(line.right for line in text)
    has_edge = (
        sum(line.right - line.left > 0.75 * (right - left) and line.text.count(" ") > 4 for line in text) > 1
    )
    found = []
    for group in stacks(
        [line for line in (lines.all if labelled else outer) if line.left > right or line.right < left]
    ):
        first = group[0]
        if sum(char.isalpha() for line in group for char in line.text) < 4 or (
            first not in labelled and _is_cell(first, lines)
        ):
            continue
        is_beside = text[0].top - first.size < first.baseline < text[-1].bottom + first.size
        is_marked = not is_grey(first.colour) or any(holds(area, first) for area in balloons)
        is_marked |= first in remarks
        is_marked |= first.size < 0.8 * usual.size and max(line.right for line in group) < 0.13 * width
        if first in labelled or (
            is_beside
            and ((has_edge and first.left > right) or (is_marked and (has_edge or first.left > right)))
        ):
            found.append(group)
    return found


def _is_cell(line: Line, lines: Lines) -> bool:
    """Whether the line shares its baseline with several texts that stand apart, as in a table's row."""
    row = rows_of(lines.between(line.baseline - 0.5, line.baseline + 0.5))[0]
    return len(closed_up(row)) > 2


def stacks(lines: list[Line]) -> list[list[Line]]:
    """Groups lines, given from the top, that stand close under one another."""
    groups: list[list[Line]] = []
    for line in lines:
        last = groups[-1][-1] if groups else None
        is_close = (
            last
            and line.baseline - last.baseline < 1.7 * line.size
            and abs(line.left - last.left) < 20 * line.size
        )
        if is_close and not opens_as(line.text, "comments"):
            groups[-1].append(line)
        else:
            groups.append([line])
    return groups
