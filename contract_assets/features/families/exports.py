"""Writing a contract as amended to DOCX, each changed clause with its source."""

from typing import Any

from docx.enum.text import WD_COLOR_INDEX
from docx.shared import Cm, Pt, RGBColor

from contract_assets.amendments.conformed import Outcome
from contract_assets.exports.word_files import blank_a4, saved
from contract_assets.features.families.queries.conformed import ConformedText
from contract_assets.language.text import ParagraphKind
from contract_assets.messages import Message, in_language

_GREY, _RED = RGBColor(0x58, 0x61, 0x74), RGBColor(0xAB, 0x24, 0x20)


def conformed_docx(text: ConformedText) -> bytes:
    """The notes are in the contract's language."""
    record, conformed = text.record, text.conformed
    language = "en" if record.terms and record.terms.language == "en" else "ru"
    document = blank_a4(record.filename, "Times New Roman", 11)
    document.sections[0].left_margin, document.sections[0].right_margin = Cm(2.5), Cm(1.5)
    document.styles["Normal"].paragraph_format.space_after = Pt(4)
    document.sections[0].header.paragraphs[0].text = in_language(text.caption, language)
    for warning in text.warnings:
        _add_note(document, in_language(warning, language), _RED)
    for outcome in text.nowhere:
        _add_source(document, text, outcome, language)
    for line, paragraph in zip(conformed.text.paragraphs, conformed.paragraphs, strict=True):
        written = document.add_paragraph()
        written.paragraph_format.keep_with_next = (
            bool(paragraph.changes) or line.kind is ParagraphKind.HEADING
        )
        for piece in paragraph.pieces:
            run = written.add_run(piece.text)
            run.bold = line.kind is ParagraphKind.HEADING
            if piece.change is not None:
                run.font.highlight_color = WD_COLOR_INDEX.YELLOW
        for outcome in text.noted_at(line.position):
            _add_source(document, text, outcome, language)
    return saved(document)


def _add_source(document: Any, text: ConformedText, outcome: Outcome, language: str) -> None:
    words = [span.quote for span in outcome.change.spans[:1] if outcome.problem]
    note = in_language(Message.joined([text.note_on(outcome), *words]), language)
    _add_note(document, note, _RED if outcome.problem else _GREY)


def _add_note(document: Any, note: str, colour: RGBColor) -> None:
    paragraph = document.add_paragraph()
    paragraph.paragraph_format.left_indent = Cm(1)
    run = paragraph.add_run(f"[{note}]")
    run.italic, run.font.size, run.font.color.rgb = True, Pt(9), colour
