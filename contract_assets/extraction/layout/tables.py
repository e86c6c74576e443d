"""Turns a table found on a page into paragraphs, by the same rules as a word processor's table."""

from contract_assets.extraction.office.tables import Row, table_blocks
from contract_assets.language.text import Block, Box, ParagraphKind


def placed_table(rows: list[Row]) -> list[Block]:
    """The table's paragraphs. Each data row gets the page and the bounding box of its cells."""
    waiting = (blocks for row in rows if (blocks := [block for cell in row for block in cell]))
    placed = []
    for block in table_blocks(rows):
        if block.kind is ParagraphKind.TABLE_ROW:
            own = next((row for row in waiting if all(_is_in(part, block) for part in row)), [])
            boxes = _one_a_page([box for part in own for box in part.boxes])
            block = block._replace(page=boxes[0].page if boxes else None, boxes=boxes)
        placed.append(block)
    return placed


def _is_in(part: Block, row: Block) -> bool:
    return part.text in row.text or part.text.replace(" ", "") in row.text


def _one_a_page(boxes: list[Box]) -> tuple[Box, ...]:
    united = []
    for page in sorted({box.page for box in boxes}):
        _, lefts, tops, rights, bottoms = zip(*(box for box in boxes if box.page == page), strict=True)
        united.append(Box(page, min(lefts), min(tops), max(rights), max(bottoms)))
    return tuple(united)
