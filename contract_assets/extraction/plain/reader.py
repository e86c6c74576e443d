"""Reads plain text as paragraphs. No word is dropped: page numbers and footers become notes."""

import re

from contract_assets.extraction.decoding import decode
from contract_assets.extraction.layout.hyphens import Hyphenation
from contract_assets.extraction.layout.line_numbers import typed_numbers
from contract_assets.extraction.models import Limits, Reading
from contract_assets.extraction.plain import furniture, run_ins, tables, wrapping
from contract_assets.extraction.plain.lines import Line, Role, split
from contract_assets.extraction.refusals import check_length
from contract_assets.extraction.wording import is_heading
from contract_assets.language.text import Block, ParagraphKind
from contract_assets.messages import Message

_LINE_END = re.compile(r"\r\n?|\n")
_NUMBERED_LINES = re.compile(r"[\r\n] {0,9}4\b.{0,200}[\r\n] {0,9}5\b")
_KINDS = {Role.FURNITURE: ParagraphKind.NOTE, Role.ROW: ParagraphKind.TABLE_ROW}


def read(data: bytes, limits: Limits) -> Reading:
    check_length(len(data) // 4, limits)
    text, warnings = decode(data)
    reading = read_text(text, limits)
    reading.warnings += warnings
    return reading


def read_text(text: str, limits: Limits) -> Reading:
    check_length(len(text), limits, lines=max(map(text.count, "\n\r\f\v\u2028\u2029")))
    text, numbers = _without_line_numbers(text)
    lines = tables.gather_rows(furniture.mark(split(text)))
    hyphenation = Hyphenation([line.text for line in lines if line.text])
    groups, doubtful = wrapping.paragraphs(lines)
    paragraphs = [(group[0].role, _join(group, hyphenation)) for group in groups]
    is_run_together = run_ins.is_habit(text for role, text in paragraphs if role is Role.PROSE)
    blocks = []
    for role, paragraph in paragraphs:
        if role in _KINDS:
            blocks.append(Block(paragraph, _KINDS[role]))
            continue
        for piece in run_ins.part(paragraph, is_run_together):
            words = " ".join(piece.split()) if "  " in piece or not piece.isprintable() else piece
            blocks.append(Block(words, ParagraphKind.HEADING if is_heading(words) else ParagraphKind.BODY))
    blocks += [Block(numbers, ParagraphKind.NOTE)] if numbers else []
    reading = Reading(blocks, has_tables=any(line.role is Role.ROW for line in lines))
    if doubtful:
        words = " ".join(doubtful[0].text.split()[:6])
        reading.warnings.append(Message("extraction.paragraphs_unclear", count=len(doubtful), words=words))
    return reading


def _without_line_numbers(text: str) -> tuple[str, str]:
    """The text less the numbers that count its lines, and those numbers."""
    if not _NUMBERED_LINES.search(text, 0, 3000) or not (
        typed := typed_numbers(lines := _LINE_END.split(text))
    ):
        return text, ""
    kept = (line[typed[at].end() :] if at in typed else line for at, line in enumerate(lines))
    return "\n".join(kept), " ".join(found[1] for found in typed.values())


def _join(lines: list[Line], hyphenation: Hyphenation) -> str:
    """Join a paragraph's lines. Russian text is hyphenated at the margin; English hyphens are kept."""
    if len(lines) == 1:
        return lines[0].text
    pieces = [[lines[0].text]]
    for line in lines[1:]:
        if re.fullmatch(r"[A-Za-z]-", pieces[-1][-1][-2:]) and not line.text.startswith(("and ", "or ")):
            pieces.append([])
        pieces[-1].append(line.text)
    return "".join(map(hyphenation.join, pieces))
