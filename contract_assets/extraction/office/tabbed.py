"""Reads two parties' details that are typed side by side with tabs, one party after the other."""

from itertools import takewhile

from contract_assets.language.patterns import lazy
from contract_assets.language.roles import CYRILLIC_ROLE
from contract_assets.language.text import Block, ParagraphKind

_HEADS = lazy(rf"(?i){CYRILLIC_ROLE}:? *\t\s*{CYRILLIC_ROLE}:?")  # «Продавец:	Покупатель:»


def in_columns(blocks: list[Block]) -> list[Block]:
    """The blocks, with each such pair of columns taken apart."""
    for at in reversed([at for at, block in enumerate(blocks) if "\t" in block.text[:40]]):
        if _HEADS.fullmatch(blocks[at].text):
            rows = list(takewhile(lambda cells: len(cells) == 2, map(_cells, blocks[at:])))
            blocks[at : at + len(rows)] = [Block(row[side]) for side in (0, 1) for row in rows]
    return blocks


def _cells(block: Block) -> list[str]:
    is_line = block.kind is not ParagraphKind.TABLE_ROW and "__" not in block.text
    return [cell for cell in map(str.strip, block.text.split("\t")) if cell] if is_line else []
