"""Reads again, in one run, the scraps of a page that the first reading doubted or passed over."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator
from itertools import accumulate, groupby, pairwise

import cv2
import numpy as np

from contract_assets.extraction.ocr.areas import LINE_HEIGHT, Area, blots
from contract_assets.extraction.ocr.cleaning import INK, Mask, Pixels, runs, stretched, strokes
from contract_assets.extraction.ocr.doubts import SURE_FIGURE
from contract_assets.extraction.ocr.tesseract import Word, confidence_of

Reader = Callable[[Pixels], list[Word]]

_SURE = 0.85
_GUESS = 0.4
_ZOOM = 1.3  # At another size Tesseract makes other mistakes, and fewer in small print.
_CLAUSES = 1500  # Strokes. Clauses that a pen has joined are taken for a picture, and a signature has fewer.
_MARGIN = 16
_TALLEST = 30_000  # Pixels. Tesseract takes no more.


def doubtful_phrases(words: list[Word]) -> Iterator[list[Word]]:
    """Each run of doubtful words in a line, with a sure word on either side for context."""
    for _, group in groupby(words, key=lambda word: word.line):
        line = list(group)
        doubts = [word.confidence < _SURE for word in line]
        for start, end in runs(np.convolve(doubts, (1, 1, 1))[1:-1] > 0):
            yield line[start:end]


def passed_over(grey: Pixels, words: list[Word]) -> list[Area]:
    """Print that Tesseract's search for columns skipped, such as clause numbers and lone figures."""
    ink: Mask = grey < INK + 50
    for word in words:
        ink[word.area.grown(6, 6).pixels] = False
    for word, after in pairwise(words):  # A word's box is loose, and half of its "в" would be read as "3".
        if word.line == after.line and after.area.left - word.area.right < LINE_HEIGHT:
            ink[Area.around([word.area, after.area]).pixels] = False
    return [
        area
        for area, own in blots(ink, gap=(LINE_HEIGHT, 0), least=LINE_HEIGHT // 3)
        if area.height > LINE_HEIGHT / 3 and area.width > 2
        if strokes(np.pad(own, 2)) > (5 if area.height < 4 * LINE_HEIGHT else _CLAUSES)
    ]


def with_stray_letters(words: list[Word], areas: list[Area]) -> tuple[list[Word], list[Area]]:
    """The words, each widened over the scraps that touch it and then in doubt, and the other scraps."""
    words, apart = list(words), []
    for area in areas:
        touching = (index for index, word in enumerate(words) if area.share_in(word.area.grown(8, 0)))
        if area.width < LINE_HEIGHT and (index := next(touching, None)) is not None:
            word = words[index]
            words[index] = word._replace(
                area=Area.around([word.area, area]), confidence=min(word.confidence, 0.8)
            )
        else:
            apart.append(area)
    return words, apart


def read_scraps(scraps: list[tuple[Area, Pixels]], read: Reader) -> list[list[Word]]:
    """The words of each scrap, placed in its area of the page. They are read as lines of one picture."""
    found: list[list[Word]] = [[] for _ in scraps]
    if not scraps:
        return found
    tops = list(accumulate((len(pixels) + _MARGIN for _, pixels in scraps), initial=_MARGIN))
    sheet = np.full((tops[-1], max(pixels.shape[1] for _, pixels in scraps) + 2 * _MARGIN), 255, np.uint8)
    for top, (_, pixels) in zip(tops, scraps, strict=False):
        sheet[top : top + len(pixels), _MARGIN : _MARGIN + pixels.shape[1]] = stretched(
            pixels, min(pixels.min(initial=255), INK), 255
        )
    sheet = cv2.resize(
        sheet[: int(_TALLEST / _ZOOM)], None, fx=_ZOOM, fy=_ZOOM, interpolation=cv2.INTER_CUBIC
    )
    for word in read(sheet):
        left, top, right, bottom = (round(edge / _ZOOM) for edge in word.area)
        index = min(max(bisect_right(tops, (top + bottom + _MARGIN) / 2) - 1, 0), len(scraps) - 1)
        area = scraps[index][0]
        x, y = area.left - _MARGIN, area.top - tops[index]
        place = Area(left + x, max(top + y, area.top), right + x, min(bottom + y, area.bottom))
        found[index].append(word._replace(area=place))
    return found


def better(first: list[Word], second: list[Word]) -> list[Word]:
    """The surer of two readings of a phrase. One that has dropped much of it does not count.

    A word on which both agree is sure enough, unless it is a wild guess at a figure or a short word.
    """
    letters = [sum(len(word.text) for word in reading) for reading in (first, second)]
    has_dropped = letters[1] < 0.75 * letters[0] and all(word.confidence for word in first)
    if has_dropped or confidence_of(second) <= confidence_of(first):
        return _confirmed(first, second)
    return [word._replace(line=first[0].line) for word in _confirmed(second, first)]


def _confirmed(words: list[Word], others: list[Word]) -> list[Word]:
    def is_repeated(word: Word) -> bool:
        there = [other for other in others if other.area.share_in(word.area) > 0.5]
        if word.is_figure:
            return word.confidence > _GUESS and word.digits == "".join(
                other.digits for other in there if other.confidence
            )
        is_alike = [word.letters] == [other.letters for other in there]
        return is_alike and (word.confidence > _GUESS or word.signs > 3)

    return [
        word._replace(confidence=SURE_FIGURE) if word.confidence < SURE_FIGURE and is_repeated(word) else word
        for word in words
    ]


def believable(words: list[Word]) -> list[Word]:
    """The words of a scrap that was passed over. Specks and staples are passed over too."""
    return [
        word
        for word in words
        if word.confidence > (0.5 if word.text[0].isdigit() else 0.75)
        and re.search(r"\d|№|\w\w|\w\.", word.text)
    ]
