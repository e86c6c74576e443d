"""Gathers a web page's runs of text into paragraphs and table rows."""

from dataclasses import dataclass, field

from contract_assets.extraction.office.content import Content
from contract_assets.extraction.office.tables import Row, table_blocks
from contract_assets.extraction.wording import is_heading, is_list_marker, is_mid_sentence, paragraphs_of
from contract_assets.language.text import Block, ParagraphKind, one_line


@dataclass
class _Table:
    outside: list[Block]
    rows: list[Row] = field(default_factory=list)


class Layout:
    def __init__(self, content: Content) -> None:
        self._content = content
        self.blocks = content.body  # Where paragraphs go now: the page, or a cell.
        self.marker = ""  # A list item's number, waiting for the item's first words.
        self._lines: list[list[str]] = [[]]
        self._drop_cap = ""
        self._kind = ParagraphKind.BODY
        self._tables: list[_Table] = []

    def write(self, text: str, kind: ParagraphKind) -> None:
        if self._drop_cap and text.strip():
            text, self._drop_cap = self._drop_cap + text.lstrip(), ""
        self._lines[-1].append(text)
        if text.strip():
            self._kind = kind

    @property
    def line(self) -> str:
        """The end of the line that is being written."""
        return "".join(self._lines[-1][-50:])

    def take_back(self, text: str) -> None:
        """Remove these last words of the line."""
        runs, left = self._lines[-1], len(text)
        while runs and left >= len(runs[-1]):
            left -= len(runs.pop())
        if left and runs and runs[-1].endswith(text):
            runs[-1] = runs[-1].removesuffix(text)

    def hold_drop_cap(self) -> None:
        """Keep a letter that floats by itself for the word that follows it."""
        if len(self._lines) == 1 and len(self.line.strip(' \n«“"')) == 1:
            self._drop_cap, self._lines = self.line.strip(), [[]]

    def break_line(self) -> None:
        self._lines.append([])

    def end_paragraph(self) -> None:
        """End the open element's text. Each <br> starts a paragraph, except in a sentence or a heading."""
        if self._lines == [[]]:
            return
        lines, self._lines = [one_line("".join(runs)) for runs in self._lines], [[]]
        is_title = self._kind is ParagraphKind.HEADING
        for text in paragraphs_of(lines, lambda before, line: is_title or is_mid_sentence(before, line)):
            self.add(Block(text, self._kind))

    def add(self, block: Block) -> None:
        if text := one_line(block.text):
            label, self.marker = f"{self.marker} ".lstrip(), ""
            if text := "".join(self._content.without_struck(text, label)).strip():
                self.blocks.append(_titled(text, block.kind))

    def start_table(self) -> None:
        self._tables.append(_Table(self.blocks))

    def start_row(self) -> None:
        if self._tables:
            self._tables[-1].rows.append([])

    def start_cell(self) -> None:
        if self._tables:
            rows = self._tables[-1].rows
            if not rows:
                rows.append([])
            self.blocks = []
            rows[-1].append(self.blocks)

    def end_table(self) -> None:
        table = self._tables.pop()
        self.blocks = table.outside
        rows = [_with_marker_attached(row) for row in table.rows]
        if any(sum(map(bool, row)) > 1 for row in rows):
            self.blocks += table_blocks(rows)
        else:  # A table of one column only frames or indents text.
            self.blocks += [block for row in rows for cell in row for block in cell]


def _with_marker_attached(row: Row) -> Row:
    """Join a cell that holds only a clause's number or a bullet to the cell of its text."""
    filled = [cell for cell in row if cell]
    if len(filled) != 2 or len(filled[0]) > 1 or not is_list_marker(filled[0][0].text):
        return row
    [marker], [first, *others] = filled
    return row if first.text[0].isdigit() else [[_titled(f"{marker.text} {first.text}", first.kind), *others]]


def _titled(text: str, kind: ParagraphKind) -> Block:
    return Block(text, ParagraphKind.HEADING if kind is ParagraphKind.BODY and is_heading(text) else kind)
