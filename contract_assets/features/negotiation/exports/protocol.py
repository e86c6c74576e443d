"""Writing a протокол as DOCX. No internal note is passed in, so none can leak into the file."""

from collections.abc import Sequence
from typing import Any

from docx.enum.section import WD_ORIENT
from docx.enum.text import WD_ALIGN_PARAGRAPH, WD_TAB_ALIGNMENT
from docx.oxml.ns import qn
from docx.oxml.parser import OxmlElement
from docx.shared import Cm, Pt

from contract_assets.exports.word_files import add_row, blank_a4, saved
from contract_assets.features.negotiation.exports.protocol_words import Phrases, of_agreement, of_protocol
from contract_assets.features.negotiation.rules.protocol_form import AgreedPoint, Caption, Point

_COLUMNS_CM = {4: (1.1, 3.7, 6.1, 6.1), 5: (1.1, 3.7, 6.9, 7.0, 7.0)}  # Five columns turn the page.
_LONGEST_UNSPLIT = 700  # A row with a longer wording may run over to the next page.


def protocol_docx(caption: Caption, points: Sequence[Point]) -> bytes:
    return _laid_out(caption, of_protocol(caption, points))


def agreement_docx(caption: Caption, points: Sequence[AgreedPoint]) -> bytes:
    return _laid_out(caption, of_agreement(caption, points))


def _laid_out(caption: Caption, phrases: Phrases) -> bytes:
    widths = _COLUMNS_CM[len(phrases.columns)]
    document = _blank_document(phrases.title.capitalize(), caption.language, is_wide=len(widths) > 4)
    if not caption.confirmed:
        header = document.sections[0].header.paragraphs[0]
        header.text, header.alignment = phrases.draft, WD_ALIGN_PARAGRAPH.RIGHT
    for line in (phrases.title, phrases.subject):
        heading = document.add_paragraph()
        heading.add_run(line).bold, heading.alignment = True, WD_ALIGN_PARAGRAPH.CENTER
    dateline = document.add_paragraph(f"{phrases.place}\t{phrases.day}").paragraph_format
    dateline.tab_stops.add_tab_stop(Cm(sum(widths)), WD_TAB_ALIGNMENT.RIGHT)
    dateline.space_before = dateline.space_after = Pt(10)
    for line in phrases.opening.split("\n"):
        opening = document.add_paragraph(line).paragraph_format
        opening.alignment = WD_ALIGN_PARAGRAPH.JUSTIFY
    opening.space_after = Pt(10)
    _add_points(document, phrases, widths)
    for line in phrases.closing:
        closing = document.add_paragraph(line).paragraph_format
        closing.space_before, closing.keep_with_next = Pt(8), True  # Signatures never stand alone on a page.
    _add_signatures(document, phrases.signatures)
    return saved(document)


def _blank_document(title: str, language: str, *, is_wide: bool) -> Any:
    document = blank_a4(title, "Times New Roman", 11)
    page, normal = document.sections[0], document.styles["Normal"]
    if is_wide:
        page.orientation, page.page_width, page.page_height = (
            WD_ORIENT.LANDSCAPE,
            page.page_height,
            page.page_width,
        )
    _number_pages(page.footer.paragraphs[0])
    page.left_margin, page.right_margin, page.top_margin, page.bottom_margin = Cm(2.5), Cm(1.5), Cm(2), Cm(2)
    normal.paragraph_format.space_before = normal.paragraph_format.space_after = Pt(2)
    normal.paragraph_format.line_spacing = 1
    spelling = OxmlElement("w:lang", {qn("w:val"): "en-GB" if language == "en" else "ru-RU"})
    normal.element.get_or_add_rPr().append(spelling)
    return document


def _number_pages(footer: Any) -> None:
    field = OxmlElement("w:fldSimple", {qn("w:instr"): "PAGE"})
    field.append(footer.add_run("1")._r)
    footer._p.append(field)
    footer.alignment = WD_ALIGN_PARAGRAPH.CENTER


def _add_points(document: Any, phrases: Phrases, widths: Sequence[float]) -> None:
    table = document.add_table(rows=0, cols=len(widths), style="Table Grid")
    table.autofit = False
    for column, width in zip(table.columns, widths, strict=True):
        column.width = Cm(width)
    for cell, title in zip(add_row(table, "w:tblHeader"), phrases.columns, strict=True):
        cell.paragraphs[0].add_run(title).bold = True
        cell.paragraphs[0].alignment = WD_ALIGN_PARAGRAPH.CENTER
    for number, row in enumerate(phrases.rows, 1):
        marks = ["w:cantSplit"] * (max(map(len, row)) < _LONGEST_UNSPLIT)
        for cell, words in zip(add_row(table, *marks), (str(number), *row), strict=True):
            cell.text, *others = words.split("\n")
            for line in others:
                cell.add_paragraph(line)


def _add_signatures(document: Any, blocks: Sequence[Sequence[str]]) -> None:
    table = document.add_table(rows=0, cols=2)
    for first in range(0, len(blocks), 2):
        # Two rows, so that the lines to sign on are level whatever the names' lengths.
        above, below = add_row(table, "w:cantSplit"), add_row(table, "w:cantSplit")
        for head, foot, (role, name, position, *lines) in zip(
            above, below, blocks[first : first + 2], strict=False
        ):
            head.paragraphs[0].add_run(role).bold = True
            head.paragraphs[0].paragraph_format.space_before = Pt(16)
            for line in filter(None, (name, position)):
                head.add_paragraph(line)
            for paragraph in head.paragraphs:
                paragraph.paragraph_format.keep_with_next = True
            for line in filter(None, lines):
                foot.add_paragraph(line)
