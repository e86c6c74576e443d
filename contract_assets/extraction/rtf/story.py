"""A story is one flow of text: the body, a note or a header. It builds tables from RTF's cell marks."""

from dataclasses import dataclass, field

from contract_assets.extraction.office.content import Content
from contract_assets.extraction.office.shapes import Shape
from contract_assets.extraction.office.tables import Cell, Row
from contract_assets.language.text import Block

_DEEPEST_TABLE = 64


@dataclass
class _Table:
    rows: list[Row] = field(default_factory=list)
    row: Row = field(default_factory=list)
    cell: Cell = field(default_factory=list)


@dataclass
class RowLayout:
    """For each cell of a row, the control word that merges it with a neighbour, or ""."""

    merges: list[str] = field(default_factory=list)
    pending: str = ""
    fills: dict[int, int] = field(default_factory=dict)  # The number of each shaded cell's colour.

    def note(self, word: str, number: int) -> None:
        if word == "trowd":
            self.merges, self.pending, self.fills = [], "", {}
        elif word.startswith("clcbpat"):
            self.fills[len(self.merges)] = number
        elif word == "cellx":
            self.merges.append(self.pending)
            self.pending = ""
        else:
            self.pending = word


class Story:
    def __init__(self, content: Content, blocks: list[Block], *, in_margin: bool = False) -> None:
        self.blocks = blocks
        self.in_margin = in_margin
        self.pieces: list[str] = []  # The text of the current paragraph.
        self.stored_label: list[str] = []  # Its list number, as the file stores it in plain text.
        self.held_label = ""  # The number of a paragraph that runs on into this one.
        self.floating: list[Block] = []  # The paragraphs of its text boxes.
        self.shapes: list[Shape] = []
        self.bookmarks: list[str] = []
        self.is_note = in_margin
        self.has_note_mark = False
        self.is_boxed = False
        self.is_pale = True  # Of a box: whether all its letters are.
        self.is_endnote = False
        self.layout = RowLayout()
        self.nested_layout = RowLayout()
        self._content = content
        self._tables: list[_Table] = []

    def add(self, blocks: list[Block], depth: int) -> None:
        """Add to the open cell at this depth of tables, or at depth 0 to the story itself."""
        if self._tables and self._tables[0].row:  # Some writers do not mark each paragraph of a row.
            depth = max(depth, 1)
        if depth or self._tables:
            self._go_to(depth)
        self._place().extend(blocks)

    def end_cell(self, depth: int) -> None:
        self._go_to(depth)
        table = self._tables[-1]
        table.row.append(table.cell)
        table.cell = []

    def end_row(self, depth: int) -> None:
        self._go_to(depth)
        table = self._tables[-1]
        merges = dict(enumerate((self.layout if depth == 1 else self.nested_layout).merges))
        cells = [(cell, merges.get(column)) for column, cell in enumerate(table.row)]
        table.rows.append(
            [[] if merge == "clvmrg" else cell for cell, merge in cells if cell or merge != "clmrg"]
        )
        table.row = []

    @property
    def cell_fill(self) -> int:
        """The number of the open cell's colour, or 0."""
        return self.layout.fills.get(len(self._tables[0].row) if self._tables else 0, 0)

    def finish(self) -> list[Block]:
        self._go_to(0)
        return self.blocks

    def _place(self) -> list[Block]:
        return self._tables[-1].cell if self._tables else self.blocks

    def _go_to(self, depth: int) -> None:
        depth = min(max(depth, 0), _DEEPEST_TABLE)
        while len(self._tables) > depth:
            table = self._tables.pop()
            rows = [*table.rows, table.row]
            self._place().extend((self._content.table(rows) if any(rows) else []) + table.cell)
        self._tables += [_Table() for _ in range(depth - len(self._tables))]
