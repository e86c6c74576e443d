"""Writes paragraphs as Markdown, escaping the document's text so that it never becomes markup."""

import re
from collections.abc import Iterable
from itertools import groupby

from contract_assets.language.text import CELL_SEPARATOR, Paragraph, ParagraphKind

_INLINE_SIGNS = re.compile(r"[\\`*_\[\]<>|~#]|&(?=#?\w+;)")
_BLOCK_SIGN = re.compile(r"^(\d+(?=[.)](?: |$))|(?=[-+=]))")  # "1. " and "- " would open a list.
_DEPTH = re.compile(r"\d+((?:\.\d+)*)")


def write(paragraphs: Iterable[Paragraph]) -> str:
    parts = []
    for kind, group in groupby(paragraphs, key=lambda paragraph: paragraph.kind):
        texts = [paragraph.text for paragraph in group]
        if kind is ParagraphKind.TABLE_ROW:
            parts.append(table([[_escape(cell) for cell in text.split(CELL_SEPARATOR)] for text in texts]))
        elif kind is ParagraphKind.HEADING:
            parts += [f"{'#' * _level(text)} {_escape(text)}" for text in texts]
        else:
            parts += [_BLOCK_SIGN.sub(r"\1\\", _escape(text)) for text in texts]
    return "\n\n".join(parts) + "\n"


def _escape(text: str) -> str:
    return _INLINE_SIGNS.sub(r"\\\g<0>", text)


def _level(heading: str) -> int:
    """1 for a heading without a number, 2 for "4.", 3 for "4.1"."""
    number = _DEPTH.match(heading)
    return min(2 + number[1].count("."), 6) if number else 1


def table(rows: list[list[str]]) -> str:
    """A table of cells that are Markdown already."""
    width = max(map(len, rows))
    header = rows[0] + [""] * (width - len(rows[0]))  # Cells beyond the header's would not be shown.
    return "\n".join(f"| {' | '.join(row)} |" for row in [header, ["---"] * width, *rows[1:]])
