"""Sets a document's text as a plain DOCX, for a contract that came in another format."""

from itertools import groupby
from typing import Any

from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.shared import Cm, Pt

from contract_assets.exports.redline.steps import cells_of
from contract_assets.exports.word_files import add_row, blank_a4, saved
from contract_assets.language.page_numbers import is_page_number
from contract_assets.language.text import DocumentText, Paragraph, ParagraphKind

_MOST_COLUMNS = 63  # Word's own limit.


def clean_copy(text: DocumentText) -> bytes:
    """Reviewers' comments are left out, since they may be ours, and so are the numbers of pages."""
    document = blank_a4("", "Times New Roman", 11)
    page, normal = document.sections[0], document.styles["Normal"].paragraph_format
    page.left_margin, page.right_margin, page.top_margin, page.bottom_margin = Cm(2.5), Cm(1.5), Cm(2), Cm(2)
    normal.space_before, normal.space_after, normal.line_spacing = Pt(0), Pt(5), 1
    kept = (
        paragraph
        for paragraph in text.paragraphs
        if paragraph.kind is not ParagraphKind.NOTE
        or not (paragraph.is_comment or is_page_number(paragraph.text))
    )
    for is_table, group in groupby(kept, key=lambda paragraph: paragraph.kind is ParagraphKind.TABLE_ROW):
        if is_table:
            _add_table(document, [cells_of(row.text) for row in group])
        else:
            for paragraph in group:
                _add_paragraph(document, paragraph)
    return saved(document)


def _add_paragraph(document: Any, paragraph: Paragraph) -> None:
    added = document.add_paragraph()
    run = added.add_run(paragraph.text)
    if paragraph.kind is ParagraphKind.HEADING or (paragraph.text.isupper() and len(paragraph.text) < 200):
        run.bold = added.paragraph_format.keep_with_next = True
        added.paragraph_format.space_before = Pt(8)
    elif paragraph.kind is ParagraphKind.NOTE:
        run.font.size = Pt(9)
    else:
        added.alignment = WD_ALIGN_PARAGRAPH.JUSTIFY


def _add_table(document: Any, rows: list[list[str]]) -> None:
    columns = min(max(map(len, rows)), _MOST_COLUMNS)
    table = document.add_table(rows=0, cols=columns, style="Table Grid")
    for row in rows:
        cells = [*row[: columns - 1], " ".join(row[columns - 1 :])]
        for cell, words in zip(add_row(table), cells, strict=False):
            cell.text = words
    document.add_paragraph()
