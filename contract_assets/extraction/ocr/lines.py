"""Converts Tesseract's words to the text pieces that layout analysis takes."""

import re
from dataclasses import replace
from itertools import groupby
from statistics import median

from contract_assets.extraction.layout.sheet import Piece, Rule, Sheet, rows_of
from contract_assets.extraction.ocr import lookalikes
from contract_assets.extraction.ocr.tesseract import Word
from contract_assets.extraction.ocr.view import LINE_HEIGHT, View, to_page

_SPECK = re.compile(r"[|_~`'‘’\"^°.,:;=<>\\/\[\]{}!]+")


def sheet_of(words: list[Word], view: View, number: int, original: tuple[int, int]) -> Sheet:
    words = [word for word in words if not _is_speck(word)]
    lines = [list(line) for _, line in groupby(words, key=lambda word: word.line)]
    usual = median([_size(line) for line in lines for _ in line] or [LINE_HEIGHT])
    pieces = [piece for line in lines for piece in _pieces(line, usual, view.verticals)]
    width, height = view.image.size
    rows = rows_of(pieces)
    return Sheet(
        number, width, height, to_page(view, original), rows, view.horizontals, view.verticals, exact=False
    )


def _is_speck(word: Word) -> bool:
    return word.text == "|" or (word.confidence < 0.8 and _SPECK.fullmatch(word.text) is not None)


def _size(line: list[Word]) -> float:
    return 1.1 * max(word.bottom - word.top for word in line)


def _pieces(line: list[Word], usual: float, verticals: list[Rule]) -> list[Piece]:
    """A line's words, split into pieces at wide gaps and at table borders."""
    size = usual if 0.45 < _size(line) / usual < 1.7 else max(_size(line), 1)
    feet = sorted(word.bottom for word in line)
    baseline = feet[len(feet) // 3]  # The lower feet are those of "p" and "у".
    borders = [rule.at for rule in verticals if rule.start < baseline < rule.end]
    pieces: list[Piece] = []
    for word, text in zip(line, lookalikes.mended([word.text for word in line]), strict=True):
        last = pieces[-1] if pieces else None
        if (
            last
            and word.left - last.right < 0.85 * size
            and not any(last.right < x < word.left for x in borders)
        ):
            pieces[-1] = replace(last, text=f"{last.text} {text}", right=word.right)
        else:
            pieces.append(Piece(text, word.left, word.right, baseline, size))
    return [piece for piece in pieces if piece is pieces[0] or re.search(r"[\w№%$€]", piece.text)]
