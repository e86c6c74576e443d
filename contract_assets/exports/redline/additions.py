"""Puts new paragraphs and rows into the markup, with their neighbours' formatting and numbering."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from contract_assets.exports.redline.blocks import (
    CELL,
    ROW,
    TABLE,
    Blocks,
    cells_in,
    formatting_of,
    take_off_list,
)
from contract_assets.exports.redline.differences import Difference
from contract_assets.exports.redline.edits import CannotPlace
from contract_assets.exports.redline.neighbours import Neighbours, NewParagraph
from contract_assets.exports.redline.places import Placed, Places
from contract_assets.exports.redline.steps import Addition, cells_of, number_length
from contract_assets.exports.redline.tracking import INSERTED, Tracker, new_run
from contract_assets.exports.redline.words import Words
from contract_assets.extraction.docx.names import TEXT, W, child
from contract_assets.extraction.docx.sources import Line
from contract_assets.extraction.office.package import Element
from contract_assets.language.text import DocumentText, Paragraph, ParagraphKind
from contract_assets.messages import Message


class _Listed(NamedTuple):
    """A new paragraph in an automatic list, which is to show this number."""

    number: str
    indent: Element | None


class Additions:
    def __init__(
        self,
        text: DocumentText,
        lines: Sequence[Line],
        places: Places,
        tracker: Tracker,
        words: Callable[[int], Words],
    ) -> None:
        self._text, self._lines, self._places = text, lines, places
        self._tracker, self._words = tracker, words
        self._blocks, self._neighbours = Blocks(tracker), Neighbours(text)
        self._added: dict[Element, list[Element]] = {}  # The blocks that we put after each of theirs.
        self.listed: dict[Element, _Listed] = {}

    def prepared(self, addition: Addition) -> Callable[[], None]:
        """What makes the addition. Nothing has changed yet, so an edit can still be refused whole."""
        new = self._neighbours.dress(addition)
        after = addition.paragraph
        anchor = self._places.of(after or self._text.paragraphs[0])
        model = self._places.of(new.model) if new.model in self._places else anchor
        if (make_row := self._row(new, model, anchor, after)) is not None:
            return make_row
        line, _, end = anchor.whole()[-1]
        if after and any(each.shown.isalnum() for each in self._lines[line].characters[end:]):
            # Their clauses are lines of one paragraph, so ours is one too.
            (change,) = self._words(line).checked([Difference(end, end, f"\n{new.number}{new.words}")])
            return partial(self._words(line).change, change)
        block = self._lines[line if after else anchor.first_line].paragraph
        table = _outer(block, TABLE)
        if table is not None and _outer(self._lines[model.first_line].paragraph, TABLE) is not table:
            is_last = all(
                _outer(other.paragraph, TABLE) is not table for other in self._lines[line + 1 :][:1]
            )
            block = table if is_last or not after else block
        return partial(self._add_paragraph, new, model, block, is_after=after is not None)

    def type_number(self, paragraph: Element) -> None:
        """Take a new paragraph off the list that gives it a wrong number, and type the right one."""
        number, indent = self.listed.pop(paragraph)
        take_off_list(paragraph[0], indent, has_number=True)
        runs = next(paragraph.iterchildren(INSERTED))
        runs.insert(0, new_run(number.strip() + "\t", child(runs, "r", "rPr")))

    def finish(self) -> None:
        for block, added in self._added.items():
            self._blocks.pass_mark_on(block, added)

    def _put_after(self, block: Element, new: Element) -> None:
        added = self._added.setdefault(block, [])
        (added[-1] if added else block).addnext(new)
        added.append(new)

    def _add_paragraph(self, new: NewParagraph, model: Placed, block: Element, *, is_after: bool) -> None:
        at, start, end = model.whole()[0]
        line, words = self._lines[at], self._words(at)
        in_list = bool(new.number and new.words) and model.has_label
        shown = "".join(each.shown for each in line.characters[start:end])
        typed = 0 if model.has_label else number_length(shown.replace("\t", " "))
        number = "" if in_list else new.number
        if number and "\t" in shown[:typed]:
            number = number.rstrip() + "\t"
        looks = words.looks(start + typed, end)
        runs = self._tracker.insertion(
            block, [(number, words.looks(start, start + typed)), (new.words, looks)]
        )
        properties = formatting_of(line, in_list=in_list, has_number=bool(number))
        paragraph = self._blocks.paragraph(block, properties, runs, child(line.paragraph, "pPr", "rPr"))
        if is_after:
            self._put_after(block, paragraph)
        else:
            block.addprevious(paragraph)
        if in_list and new.is_number_given:
            self.listed[paragraph] = _Listed(new.number, line.indent)

    def _row(
        self, new: NewParagraph, model: Placed, anchor: Placed, after: Paragraph | None
    ) -> Callable[[], None] | None:
        """If the model is a table's row, or has its number in a cell of its own, the addition is a row."""
        first, last = (self._lines[at].paragraph for at in (model.first_line, model.last_line))
        is_data = new.model.kind is ParagraphKind.TABLE_ROW
        row = _outer(first, ROW)
        if row is None or not (is_data or _outer(first, CELL) is not _outer(last, CELL)):
            return None
        beside, is_below = _outer(self._lines[anchor.last_line].paragraph, ROW), after is not None
        if beside is None or _outer(beside, TABLE) is not _outer(row, TABLE):
            following = self._text.paragraphs[after.position + 1 if after else 0 :][:1]
            if not following or following[0].kind is not ParagraphKind.TABLE_ROW:
                return None
            row = beside = _outer(self._lines[self._places.of(following[0]).first_line].paragraph, ROW)
            is_below = False
        if row is None or beside is None:
            return None
        given = cells_of(new.words) if is_data else [new.number.strip(), new.words]
        cells = _spread(given, cells_in(row))

        def add() -> None:
            added = self._blocks.row(row, cells)
            self._put_after(beside, added) if is_below else beside.addprevious(added)

        return add


def _spread(given: Sequence[str], cells: Sequence[Element]) -> list[str]:
    """Words for each cell of a row. The text leaves out the empty cells at a row's ends."""
    if len(given) > len(cells):
        raise CannotPlace(Message("exports.too_many_cells"))
    filled = (at for at, cell in enumerate(cells) if next(cell.iter(TEXT, W + "delText"), None) is not None)
    skipped = min(next(filled, 0), len(cells) - len(given))
    return [*[""] * skipped, *given, *[""] * (len(cells) - len(given) - skipped)]


def _outer(element: Element, tag: str) -> Element | None:
    return next(element.iterancestors(tag), None)
