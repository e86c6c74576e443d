"""Finds where, in a document's paragraphs, the words stood that its pages show struck out."""

from collections import defaultdict

from contract_assets.extraction.layout.sheet import Deletion, Sheet
from contract_assets.extraction.models import StruckWords
from contract_assets.language.text import Block, Box, ParagraphKind, one_line

_LEAD = 60  # Characters.


def struck_words(sheets: list[Sheet], blocks: list[Block]) -> list[StruckWords]:
    """The struck words in reading order. Those that follow one another, line after line, are made one."""
    if not any(sheet.deletions for sheet in sheets):
        return []
    boxes: defaultdict[int, list[tuple[int, Box]]] = defaultdict(list)
    for index, block in enumerate(blocks):
        for box in block.boxes if block.kind is not ParagraphKind.NOTE else ():
            boxes[box.page].append((index, box))
    found: dict[tuple[int, int, int], list[str]] = {}
    for sheet in sheets:
        earlier = max(
            (index for page in boxes if page < sheet.number for index, _ in boxes[page]), default=-1
        )
        for deletion in sheet.deletions:
            index, offset = _place(deletion, sheet, boxes.get(sheet.number, []), blocks) or _end_of(
                earlier, blocks
            )
            found.setdefault((index, offset, sheet.number), []).append(deletion.words.text)
    return [
        StruckWords(" ".join(texts), one_line(blocks[index].text)[:offset][-_LEAD:] if offset else "", page)
        for (index, offset, page), texts in sorted(found.items())
    ]


def _end_of(index: int, blocks: list[Block]) -> tuple[int, int]:
    return index, len(one_line(blocks[index].text)) if index >= 0 else 0


def _place(
    deletion: Deletion, sheet: Sheet, boxes: list[tuple[int, Box]], blocks: list[Block]
) -> tuple[int, int] | None:
    """The index of the block, and the offset in it, after the last words that are read before these."""
    words, lead = deletion.words, deletion.lead.strip()
    anchor = words
    if not lead:
        before = [
            piece
            for row in sheet.rows
            for piece in row
            if (piece.baseline < words.baseline - 0.5 * words.size)
            or (piece.baseline < words.baseline + 0.5 * words.size and piece.right <= words.left)
        ]
        if not before:
            return None
        anchor, lead = before[-1], before[-1].text
    _, left, top, right, bottom = sheet.box([anchor])
    x, y = (left + right) / 2, (top + bottom) / 2
    around = [index for index, box in boxes if box.left <= x <= box.right and box.top <= y <= box.bottom]
    for index in around:
        if (start := one_line(blocks[index].text).find(lead := one_line(lead).rstrip("-"))) >= 0:
            return index, start + len(lead)
    above = around or [index for index, box in boxes if box.top <= y]
    return _end_of(above[-1], blocks) if above else None
