"""Turns a document's pages into paragraphs, table rows and notes."""

from dataclasses import dataclass, field
from itertools import groupby, pairwise
from operator import attrgetter

from contract_assets.extraction.layout import furniture
from contract_assets.extraction.layout.breaks import Passage, Setting, continues
from contract_assets.extraction.layout.broken_rows import is_rest_of
from contract_assets.extraction.layout.drawn_order import parts_as_drawn
from contract_assets.extraction.layout.hyphens import SOFT_HYPHEN, Hyphenation
from contract_assets.extraction.layout.line_numbers import lift_line_numbers
from contract_assets.extraction.layout.order import parts_of
from contract_assets.extraction.layout.runs import Lane, Part, Run, TableRow
from contract_assets.extraction.layout.sheet import Piece, Sheet
from contract_assets.extraction.layout.tables import placed_table
from contract_assets.extraction.office.broken_lines import rejoined
from contract_assets.extraction.office.parties import in_columns
from contract_assets.extraction.wording import NUMBERED_LINE
from contract_assets.language.text import Block, ParagraphKind

_LONGEST_HEADING = 150
_NARROW_CELL = 11  # Font sizes.


@dataclass(slots=True)
class _Row:
    cells: list[list[Run]]  # A cell has a run on each page that it reaches.
    opens_table: bool


@dataclass
class _Flow:
    """Gathers runs of lines into paragraphs. A translation is held back until its original has ended."""

    items: list[Passage | _Row] = field(default_factory=list)
    translation: list[Passage | _Row] = field(default_factory=list)
    _head: list[list[str]] = field(default_factory=list)  # The last table's first row.
    _is_under_head: bool = False

    def add(self, part: Part, setting: Setting, first_on_page: bool) -> None:
        if isinstance(part, Run) and part.lane is Lane.TRANSLATION:
            _extend(self.translation, part, setting)
            return
        if isinstance(part, TableRow) or not part.beside:
            self.close_translation()
        last = self.items[-1] if self.items else None
        if isinstance(part, Run):
            _extend(self.items, part, setting)
        else:
            self._add_row(
                part, last if isinstance(last, _Row) and not part.opens_table else None, first_on_page
            )

    def _add_row(self, row: TableRow, above: _Row | None, first_on_page: bool) -> None:
        texts = [[line.text for line in cell.lines] for cell in row.cells]
        if above is None:
            self._head = texts
        elif first_on_page and texts == self._head:  # The table's head is repeated on each page.
            self._is_under_head = True
            return
        if above and (first_on_page or self._is_under_head) and is_rest_of(above.cells, row.cells):
            for cell, rest in zip(above.cells, row.cells, strict=True):
                cell.append(rest)
        else:
            self.items.append(_Row([[cell] for cell in row.cells], above is None))
        self._is_under_head = False

    def close_translation(self) -> None:
        self.items += self.translation
        self.translation = []


def blocks_of(sheets: list[Sheet]) -> tuple[list[Block], bool]:
    """The blocks in reading order with the notes after them, and whether there is a table."""
    lift_line_numbers(sheets)
    running = furniture.lift_running_text(sheets)
    size = furniture.body_size(sheets)
    footnotes = [note for sheet in sheets for note in furniture.lift_footnotes(sheet, size)]
    pages: list[list[Part]] = []
    for is_in_order, alike in groupby(sheets, key=attrgetter("is_in_order")):
        if is_in_order:
            pages += parts_as_drawn(list(alike))
        else:
            for sheet in alike:
                pages.append(parts_of(sheet, pages[-1] if pages else []))
    runs = [
        [run for part in parts for run in ([part] if isinstance(part, Run) else part.cells)]
        for parts in pages
    ]
    usual = Setting.of([run for page in runs[:: len(runs) // 5 + 1] for run in page])
    flow = _Flow()
    for parts, page in zip(pages, runs, strict=True):
        setting = Setting.of(page, usual)
        for index, part in enumerate(parts):
            flow.add(part, setting, index == 0)
    flow.close_translation()

    hyphenation = Hyphenation([line.text for page in runs for run in page for line in run.lines])
    blocks: list[Block] = []
    table: list[list[list[Block]]] = []
    for item in flow.items:
        if table and (isinstance(item, Passage) or item.opens_table):
            blocks += placed_table(table)
            table = []
        if isinstance(item, Passage):
            blocks.append(_paragraph(item, hyphenation, size))
        else:
            table.append([_cell(cell, hyphenation, size, usual) for cell in item.cells])
    blocks += placed_table(table)
    if all(sheet.exact for sheet in sheets):
        blocks = rejoined(in_columns(blocks))
    for sheet, lines in footnotes + running:
        text = hyphenation.join([line.text for line in lines])
        blocks.append(Block(text, ParagraphKind.NOTE, sheet.number, (sheet.box(lines),)))
    return blocks, any(isinstance(item, _Row) for item in flow.items)


def _extend(items: list[Passage | _Row], run: Run, setting: Setting) -> None:
    last = items[-1] if items else None
    for line in run.lines:
        if not isinstance(last, Passage) or not continues(last, run, line, setting):
            last = Passage([(run, [line])])
            items.append(last)
        elif last.stretches[-1][0] is run:
            last.stretches[-1][1].append(line)
        else:
            last.stretches.append((run, [line]))


def _paragraph(passage: Passage, hyphenation: Hyphenation, size: float) -> Block:
    lines = passage.lines
    is_in_order = passage.stretches[0][0].sheet.is_in_order
    texts = [_with_its_end(line) if is_in_order else line.text for line in lines[:-1]]
    text = hyphenation.join([*texts, lines[-1].text])
    boxes = tuple([run.sheet.box(lines) for run, lines in passage.stretches])
    exact = passage.stretches[0][0].sheet.exact
    heading = len(text) <= _LONGEST_HEADING and _is_heading(text, lines, size if exact else float("inf"))
    return Block(text, ParagraphKind.HEADING if heading else ParagraphKind.BODY, boxes[0].page, boxes)


def _with_its_end(line: Piece) -> str:
    """A line's text, with what tells "and/ or" from "and/or", or keeps a typed hyphen."""
    if line.ends_in_typed_hyphen:
        return line.text + SOFT_HYPHEN
    return line.text + " " if line.ends_in_space and line.text[-1] in "/_-" else line.text


def _is_heading(text: str, lines: list[Piece], size: float) -> bool:
    if text[-1] in ",;" or "__" in text:
        return False
    number = NUMBERED_LINE.match(text)
    title = text[number.end() :].strip() if number and not text[0].isalpha() else text
    if text[-1] in ".:" and len(title.split()) > 7:
        return False
    if sum(map(str.isalpha, title[:20])) < 3 or title[0].islower():
        return False
    if title.isupper() or all(line.bold or line.size > 1.12 * size for line in lines):
        return True
    # "4. Порядок расчётов" in plain type.
    top_level = number is not None and number[0].rstrip(". ").isdigit()
    return top_level and len(lines) == 1 and text[-1].isalpha() and len(title.split()) <= 7


def _mend_broken_words(run: Run, hyphenation: Hyphenation) -> None:
    """A word that is wider than its ruled cell is broken with no hyphen. Marks each such break as soft."""
    for line, after in pairwise(run.lines) if not run.beside else ():
        is_full = ((run.wraps_at or run.right) - run.left) - (line.right - line.left) < 0.75 * line.size
        if (
            is_full
            and " " not in line.text
            and line.text[-1] != SOFT_HYPHEN
            and not (line.ends_in_space and run.sheet.is_in_order)
            and hyphenation.is_broken(line.text, after.text, is_sure=run.sheet.is_in_order)
        ):
            line.text += SOFT_HYPHEN


def _cell(runs: list[Run], hyphenation: Hyphenation, size: float, setting: Setting) -> list[Block]:
    for run in runs:
        _mend_broken_words(run, hyphenation)
    stretches = [(run, run.lines) for run in runs if run.lines]
    lines = [line for run in runs for line in run.lines]
    passages: list[Passage | _Row] = []
    # A narrow cell wraps after any word, so its short lines tell nothing.
    if len(lines) > 1 and (
        runs[0].sheet.is_in_order
        or stretches[0][0].right - stretches[0][0].left > _NARROW_CELL * lines[0].size
    ):
        for run in runs:
            _extend(passages, run, setting)
    elif lines:
        passages.append(Passage(stretches))
    return [_paragraph(item, hyphenation, size) for item in passages if isinstance(item, Passage)]
