"""Reads the text that a PDF page shows into a `Sheet` for layout analysis.

Every page gets cheap tests on its lines and shapes. Single letters and pixels are looked at only where
one of those finds something.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property

import pymupdf

from contract_assets.extraction.layout.gutters import closed_up
from contract_assets.extraction.layout.sheet import Piece, Sheet, rows_of
from contract_assets.extraction.models import Limits
from contract_assets.extraction.pdf import afterthoughts, asides, covers, overprint, strikes, turned
from contract_assets.extraction.pdf.annotations import Annotations, annotations_of
from contract_assets.extraction.pdf.comments import interlinear, margin_comments
from contract_assets.extraction.pdf.content import Content, is_inside
from contract_assets.extraction.pdf.letters import Fate, Letters
from contract_assets.extraction.pdf.lines import Line, Lines, line_of, typical
from contract_assets.extraction.pdf.rules import rules_of
from contract_assets.extraction.pdf.writer_lines import as_written
from contract_assets.language.text import COMMENT_MARK
from contract_assets.messages import Message

_TYPED_RULE = re.compile(r"[-=\s]{3,}")


@dataclass
class TextLayer:
    content: Content
    sheet: Sheet
    is_invisible: bool  # The text is an invisible layer, such as OCR software puts over a scan.
    has_hidden_text: bool
    has_covered_text: bool = False
    has_overlays: bool = False  # Words of no known kind are printed across the text.
    is_crossed_out: bool = False
    comments: list[Piece] = field(default_factory=list)  # They are among the sheet's asides too.
    warnings: list[Message] = field(default_factory=list)

    @cached_property
    def text(self) -> str:
        return " ".join([piece.text for row in self.sheet.rows for piece in row])


def text_layer(page: pymupdf.Page, number: int, limits: Limits) -> TextLayer:
    content = Content(page, limits)
    sheet = content.blank_sheet(number)
    layer = TextLayer(content, sheet, *covers.drop_invisible(content))
    sheet.exact = not layer.is_invisible
    level: list[Line] = []
    slanted: list[Line] = []
    dashes: list[Line] = []
    for index, raw in enumerate(content.lines):
        line = line_of(content, index)
        if line is None:
            layer.has_hidden_text |= any(span["text"].strip(" \u00a0\u00ad\t") for span in raw["spans"])
        elif line.text[0] in "-=" and _TYPED_RULE.fullmatch(line.text):
            sheet.underlines.append(line.baseline)
            dashes.append(line)
        else:
            (level if line.is_level else slanted).append(line)
    annotations = annotations_of(content)
    layer.comments, layer.warnings = annotations.comments, annotations.warnings
    strokes = [  # Dashes that are typed over words strike them out.
        rule
        for rule in dashes
        if any(
            abs(rule.baseline - line.baseline) < 1 and line.left < rule.right and rule.left < line.right
            for line in level
        )
    ]
    annotations.struck += [(d.left, d.baseline - 0.6 * d.size, d.right, d.baseline) for d in strokes]
    for icon in annotations.icons:
        content.shapes = [shape for shape in content.shapes if not is_inside(shape.area, icon)]
    if level:
        level = _flow_of(layer, level, annotations)
        level = asides.with_line_numbers_apart(level, content)
    if slanted and level:
        sheet.horizontals, sheet.verticals = rules_of(content)
        heads = turned.column_heads(slanted, Lines(level), sheet, keeps_spaces=content.is_writers)
        level, slanted = [*level, *heads], _without(slanted, heads.values())
    sheet.asides += [
        *slanted,
        *(replace(note, text=f"{COMMENT_MARK} {note.text}") for note in layer.comments),
    ]
    if (
        level
        and content.is_writers
        and not (layer.has_covered_text or layer.is_invisible or _is_filled_in(layer, annotations))
    ):
        sheet.rows = rows_of(as_written(content, level + _without(dashes, [strokes])))
        sheet.is_in_order, sheet.underlines = True, []
    else:
        sheet.rows = rows_of(level)
    if content.shapes and not sheet.horizontals and _may_have_table(sheet, content):
        sheet.horizontals, sheet.verticals = rules_of(content)
    return layer


def _is_filled_in(layer: TextLayer, annotations: Annotations) -> bool:
    """Whether the page has values that are drawn after its text, and read in its midst."""
    return bool(annotations.text_boxes) or layer.content.page.first_widget is not None


def _flow_of(layer: TextLayer, drawn: list[Line], annotations: Annotations) -> list[Line]:
    """The lines of the text itself, as the page shows them. The others go to the sheet's asides."""
    content, sheet, usual, lines = layer.content, layer.sheet, typical(drawn), Lines(drawn)
    if marks := [[line] for line in asides.watermarks(content, lines, usual)]:
        drawn = _without(drawn, marks)
        usual = typical(drawn or lines.all)
    stamps = asides.stamps(drawn, usual)
    if marks or stamps:
        lines = Lines(_without(drawn, stamps))
    if comments := margin_comments(content, lines, usual):
        lines = Lines(_without(lines.all, comments))
    is_top_down = lines.all == drawn  # Then nothing is added to the page.
    if not is_top_down and (added := afterthoughts.added_remarks(content, lines, usual)):
        comments, lines = comments + added, Lines(_without(lines.all, added))
    sheet.asides += map(asides.note_of, marks + stamps)

    letters = Letters(content)
    if not layer.is_invisible:
        aside = [line for group in marks + stamps for line in group]
        layer.has_covered_text = covers.mark_covered(content, lines, letters, aside, annotations.icons)
    content.shapes = asides.without_frames(content.shapes, stamps)
    strikes.mark_struck(content, lines, letters, annotations.struck)
    layer.is_crossed_out = strikes.is_crossed_out(content, lines, annotations.scribbles)
    crossing = overprint.overlapping(lines)
    strikes.mark_typed_over(crossing, lines, letters)
    overprint.mark_copies(crossing, letters)
    overprint.fill_gaps(lines, sorted(letters, key=lambda line: line.drawn), letters)
    for box in annotations.text_boxes:
        typed = [line for line in lines.all if asides.holds(box, line) and _is_typed_in(line, layer)]
        if typed and not _fills_something(typed, lines, letters, content):
            comments.append(typed)
            lines = Lines(_without(lines.all, [typed]))
    layer.comments += map(asides.note_of, comments)
    if letters:
        sheet.deletions = [deletion for line in lines.all for deletion in letters.deletions(line)]
        lines = Lines([part for line in lines.all for part in letters.what_is_read(line)])
    if between := interlinear(lines, usual):
        layer.comments += between
        lines = Lines(_without(lines.all, [between]))
    overlay = overprint.overlays(lines, usual) if crossing else []
    if sheet.exact and (
        overlay := overlay or ([] if is_top_down or content.is_writers else afterthoughts.inset(lines))
    ):
        sheet.asides.append(asides.note_of(overlay))
        layer.has_overlays, lines = True, Lines(_without(lines.all, [overlay]))
    return turned.with_drop_caps_joined(lines, usual) if lines.largest > 1.6 * usual.size else lines.all


def _is_typed_in(line: Line, layer: TextLayer) -> bool:
    """Whether a line is an annotation's, and not the page's own. Annotations are drawn last."""
    return line.drawn >= layer.content.own_line_count


def _fills_something(typed: list[Line], lines: Lines, letters: Letters, content: Content) -> bool:
    """Whether a text box holds a value, typed on a blank or in place of covered words, and no comment."""
    first = typed[0]
    if first in letters and not letters.seen(first):
        return True
    is_on_line = any(
        bottom - top < 2
        and abs(top - first.baseline) < 0.6 * first.size
        and left - first.size < first.left < right
        and after <= content.own_line_count
        and after <= first.drawn
        and not any(line.drawn < content.own_line_count for line in lines.crossed_by(first))
        for (left, top, right, bottom), *_, after in content.shapes
    )
    return is_on_line or any(
        letter.fate in (Fate.COVERED, Fate.REPLACED)
        for line in lines.crossed_by(first)
        for letter in letters[line]
    )


def _without(lines: list[Line], groups: Iterable[list[Line]]) -> list[Line]:
    gone = {line for group in groups for line in group}
    return [line for line in lines if line not in gone] if gone else lines


def _may_have_table(sheet: Sheet, content: Content) -> bool:
    """Whether any texts stand side by side. Only then are ruled lines worth the time to find."""
    if sheet.is_in_order:  # It may have a row's end, in one cell only.
        return any(right - left < 3 and bottom - top > 8 for (left, top, right, bottom), *_ in content.shapes)
    baseline = float("-inf")
    for row in sheet.rows:
        if (len(row) > 1 and len(closed_up(row)) > 1) or row[0].baseline - baseline < 0.9 * row[0].size:
            return True
        baseline = row[0].baseline
    return False
