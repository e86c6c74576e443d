"""Finds what stands side by side on a page that is drawn in reading order.

Such a page is drawn downwards. The pen goes up again only for the next cell of a row, or for a frame.
"""

from dataclasses import dataclass
from operator import attrgetter

from contract_assets.extraction.layout.gutters import is_bare_number
from contract_assets.extraction.layout.line_ends import may_wrap
from contract_assets.extraction.layout.sheet import Piece, Row, Sheet, joined
from contract_assets.extraction.wording import is_list_marker

Stack = list[Row]  # Lines from the top. Several pieces in one are set apart by tabs, or are cells.
_FRAME_GAP = 3  # Font sizes. Lines that are further apart are in different frames.


@dataclass(slots=True)
class Band:
    """A line of the text, or a row of cells. Each cell is its lines."""

    sheet: Sheet
    cells: list[list[Piece]]
    opens_frame: bool = False  # Or it is the first after one.

    @property
    def top(self) -> float:
        return min(cell[0].baseline for cell in self.cells)

    @property
    def bottom(self) -> float:
        return max(cell[-1].baseline for cell in self.cells)

    @property
    def has_clear_cells(self) -> bool:
        """Whether it is more than one line, which tabs could have divided."""
        return self.bottom - self.top > 0.3 * self.cells[0][0].size


def bands_of(sheet: Sheet, rows: list[Row]) -> list[Band]:
    """These rows of the sheet in reading order. A frame comes between two paragraphs, where it stands."""
    layers: list[list[Band]] = [[]]
    cells: list[Stack] = []  # Those of the row that is being drawn.
    loose: Stack = []
    for stack in [*_stacks(rows), []]:
        if cells:
            count = _count_in_cell(loose, cells)
            cells, loose = [*cells, loose[:count]], loose[count:]
            if loose or not stack or not _is_next_cell(cells, stack):
                layers[-1].append(
                    Band(sheet, [part for cell in cells for part in _parted(cell, _count(cells) > 4)])
                )
                cells = []
        if not cells:
            start = _start_of_row(loose, stack)
            layers[-1] += _level_bands(sheet, loose[:start])
            if start < len(loose):
                cells = [loose[start:]]
            else:
                layers.append([])
        loose = stack
    main = max(layers, key=lambda layer: sum(len(cell) for band in layer for cell in band.cells))
    for layer in layers:
        if layer and layer is not main:
            _insert(layer, main)
    return main


def tabbed(line: Row) -> Piece:
    """The pieces of one line as one, with a tab between each two."""
    whole = joined(line)
    if len(line) > 1:
        whole.text = " \t ".join(piece.text for piece in line)
    return whole


def _stacks(rows: list[Row]) -> list[Stack]:
    stacks: list[Stack] = []
    last = None
    for piece in sorted([piece for row in rows for piece in row], key=attrgetter("drawn")):
        drop = (piece.baseline - last.baseline) / piece.size if last else -1
        if drop > 0.3:
            stacks[-1].append([piece])
        elif last and drop > -0.3 and piece.left > last.left:
            stacks[-1][-1].append(piece)
        else:
            stacks.append([[piece]])
        last = piece
    return stacks


def _count(cells: list[Stack]) -> int:
    """How many pieces stand side by side at the top of these cells."""
    return sum(len(cell[0]) for cell in cells)


def _right(lines: Stack) -> float:
    return max(line[-1].right for line in lines)


def _middle(lines: Stack) -> float:
    return (lines[0][0].baseline + lines[-1][0].baseline) / 2


def _is_next_cell(cells: list[Stack], stack: Stack) -> bool:
    return _right(cells[-1]) < stack[0][0].left + 1


def _start_of_row(lines: Stack, stack: Stack) -> int:
    """Where the cell to the left of this stack starts among these lines. Their number, if there is none."""
    if not lines or not stack:
        return len(lines)
    first, start = stack[0][0], len(lines)
    while start and lines[start - 1][0].baseline > first.baseline - 0.3 * first.size:
        start -= 1
    if start == len(lines) or _right(lines[start:]) > first.left + 1:
        return len(lines)
    cell = stack[: _count_in_cell(stack, [lines[start:]])]
    if lines[start][0].baseline > cell[-1][0].baseline + _FRAME_GAP * first.size:
        return len(lines)
    highest = start
    while highest and len(lines[highest - 1]) == 1 and lines[highest - 1][0].right < first.left:
        highest -= 1
    # Cells may be centred in their row's height. If their lines are level, only one paragraph shows it.
    is_level = abs(lines[start][0].baseline - first.baseline) < 1
    for at in reversed(range(highest, start)):
        if is_level and not may_wrap(lines[at][0]):
            break
        if abs(_middle([lines[at], lines[-1]]) - _middle(cell)) < 1:
            start = at
    while start > highest and _runs_into(lines[start - 1][0], lines[start][0]):
        start -= 1
    return start


def _runs_into(line: Piece, after: Piece) -> bool:
    return may_wrap(line) and after.baseline - line.baseline < 1.8 * line.size and after.text[0].islower()


def _count_in_cell(stack: Stack, before: list[Stack]) -> int:
    """How many of a stack's lines are in the cell that it opens, to the right of these cells."""
    edge, bottom = _right(before[-1]), max(cell[-1][0].baseline for cell in before)
    if _count(before) + len(stack[0]) > 4 and len(stack[0]) > 1:  # They are cells, and no tabs in one.
        edge = stack[0][-2].right
    for count, line in enumerate(stack[1:], 1):
        piece = line[0]
        if piece.left < edge - 1 or (len(line) > 1 and _count(before) > 2):
            return count
        if piece.baseline > bottom + 1 and not _goes_with(stack[max(count - 9, 0) : count], line):
            return count
    return len(stack)


def _goes_with(cell: Stack, line: Row) -> bool:
    """Whether a line that hangs below the rest of its row is set as the lines of this cell are."""
    left, right, above = line[0].left, line[-1].right, cell[-1][-1]
    drop = (line[0].baseline - above.baseline) / above.size
    if drop < 2.2 and (may_wrap(above) or cell[-1][0].left < left < above.right):
        return True
    return any(
        abs(own[0].left - left) < 1.5
        or abs(own[0].left + own[-1].right - left - right) < 1.5
        or (abs(own[-1].right - right) < 1 and drop < 2.2)
        for own in cell
    )


def _parted(cell: Stack, is_data: bool) -> list[list[Piece]]:
    """A stack as cells. Cells of one line are drawn on the baseline on which the next cell starts."""
    first = cell[0] if is_data else _with_numbers_attached(cell[0])
    if len(first) > 1 and all(line[0].left > first[-2].right for line in cell[1:]):
        return [*([piece] for piece in first[:-1]), [first[-1], *map(tabbed, cell[1:])]]
    return [[tabbed(line) for line in cell]]


def _with_numbers_attached(line: Row) -> Row:
    """The line with a clause's hanging number joined to its words, in one language or two."""
    if is_bare_number(line) and line[1].left - line[0].right < 2.5 * line[0].size:
        return [tabbed(line)]
    if len(line) in (2, 3, 4) and is_list_marker(line[-2].text) and not line[-1].text[0].isdigit():
        line = [*line[:-2], tabbed(line[-2:])]
    if (
        len(line) in (2, 3)
        and is_list_marker(line[0].text)
        and (len(line) == 2 or line[2].text.startswith(line[0].text))
    ):
        line = [tabbed(line[:2]), *line[2:]]
    return line


def _level_bands(sheet: Sheet, lines: Stack) -> list[Band]:
    """Lines that are drawn one below another, as bands."""
    bands: list[Band] = []
    at = 0
    while at < len(lines):
        line = _with_numbers_attached(lines[at]) if len(lines[at]) > 1 else lines[at]
        cells = [[piece] for piece in line]
        at += 1
        if len(line) > 1:
            count = _count_in_cell([line[-1:], *lines[at:]], [[line[:-1]]]) - 1
            cells[-1] += map(tabbed, lines[at : at + count])
            at += count
            if not count and at < len(lines) and _wraps_to_margin(line[-1], lines[at]):
                cells = [[tabbed(line)]]
            while len(cells) > 1 and bands and _is_top_of(bands[-1], cells):
                cells[0][:0] = bands.pop().cells[0]
        bands.append(Band(sheet, cells))
    return bands


def _wraps_to_margin(piece: Piece, after: Row) -> bool:
    return bool(piece.stretch) or (len(after) == 1 and _runs_into(piece, after[0]))


def _is_top_of(band: Band, cells: list[list[Piece]]) -> bool:
    line = band.cells[0][0]
    return len(band.cells) == 1 and line.right < cells[1][0].left and _runs_into(line, cells[0][0])


def _insert(layer: list[Band], main: list[Band]) -> None:
    """Put the bands of frames among the main ones, and note on the sheet if any stands beside them."""
    frames = [[layer[0]]]
    for band in layer[1:]:
        if band.top - frames[-1][-1].bottom > _FRAME_GAP * band.cells[0][0].size:
            frames.append([])
        frames[-1].append(band)
    for frame in frames:
        top, bottom = frame[0].top - 0.5 * frame[0].cells[0][0].size, frame[-1].bottom + 1
        for band in [
            band for band in main if top < band.bottom and band.top < bottom + 0.9 * band.cells[0][0].size
        ]:
            band.sheet.has_doubtful_order = True
            if (
                not band.has_clear_cells
                and band.cells[0][0].right < frame[0].cells[0][0].left < band.cells[-1][0].left
            ):
                band.cells = [[tabbed([cell[0] for cell in band.cells])]]  # The line flows round the frame.
        at = next((at for at, band in enumerate(main) if band.top > top), len(main))
        while (
            0 < at < len(main)
            and len(main[at - 1].cells) == 1
            and (may_wrap(main[at - 1].cells[0][0]) or main[at].cells[0][0].text[0].islower())
        ):
            at += 1
        main[at:at] = frame
        for band in (frame[0], *main[at + len(frame) :][:1]):
            band.opens_frame = 0 < at < len(main) - len(frame)
