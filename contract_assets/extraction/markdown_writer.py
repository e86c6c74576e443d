"""Writes paragraphs as Markdown, escaping the document's text so that it never becomes markup."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from itertools import groupby

from contract_assets.extraction.models import Struck
from contract_assets.language.text import CELL_SEPARATOR, Paragraph, ParagraphKind

_INLINE_SIGNS = re.compile(r"[\\`*_\[\]<>|~#]|&(?=#?\w+;)")
_BLOCK_SIGN = re.compile(r"^(\d+(?=[.)](?: |$))|(?=[-+=]))")  # "1. " and "- " would open a list.
_DEPTH = re.compile(r"\d+((?:\.\d+)*)")


def write(paragraphs: Iterable[Paragraph], struck: Sequence[Struck] = ()) -> str:
    parts = []
    for kind, group in groupby(paragraphs, key=lambda paragraph: paragraph.kind):
        texts = [_with_struck(paragraph, struck) for paragraph in group]
        if kind is ParagraphKind.TABLE_ROW:
            parts.append(table([text.split(_escape(CELL_SEPARATOR)) for text in texts]))
        elif kind is ParagraphKind.HEADING:
            parts += [f"{'#' * _level(text)} {text}" for text in texts]
        else:
            parts += [_BLOCK_SIGN.sub(r"\1\\", text) for text in texts]
    return "\n\n".join(parts) + "\n"


def _with_struck(paragraph: Paragraph, struck: Sequence[Struck]) -> str:
    """The escaped paragraph, with the struck words that stood in it, or after it, between ~~ and ~~."""
    first = bisect_left(struck, paragraph.start, key=lambda words: words.offset)
    last = bisect_right(struck, paragraph.end, key=lambda words: words.offset)
    pieces, start = [], 0
    for words in struck[first:last]:
        end = words.offset - paragraph.start
        pieces += [_escape(paragraph.text[start:end]), f" ~~{_escape(words.text)}~~"]
        pieces.append(" " if paragraph.text[end : end + 1].isalnum() else "")
        start = end
    return ("".join(pieces) + _escape(paragraph.text[start:])).lstrip()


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
