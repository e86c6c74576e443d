"""Decides which of OCR's words are not to be trusted. A figure must meet a higher bar than a word."""

import re
from collections.abc import Iterator

from contract_assets.extraction.ocr.areas import LINE_HEIGHT, Area
from contract_assets.extraction.ocr.cleaning import Mask
from contract_assets.extraction.ocr.glyphs import Glyphs
from contract_assets.extraction.ocr.handwriting import figures, is_print
from contract_assets.extraction.ocr.rings import Ring
from contract_assets.extraction.ocr.tesseract import Word

SURE_FIGURE = 0.8
_SURE_WORD = 0.5
_SURE_SHORT_WORD = 0.65
_SURE_ANYWAY = 0.9
_CAPITAL = 0.7 * LINE_HEIGHT
_SURE_ON_A_SEAL = 0.8
_DEBRIS = re.compile(r"[°^|!?<>~{}]")  # What OCR makes of a digit that it cannot read.


def is_doubtful(word: Word) -> bool:
    """Whether a word accounts for none of its ink. Punctuation is seldom read with confidence."""
    if word.confidence < _SURE_ANYWAY and word.area.width > (len(word.text) + 0.5) * max(
        word.area.height, _CAPITAL
    ):
        return True  # There is more ink than these few signs would make.
    if word.is_figure:
        return word.confidence < (_SURE_ANYWAY if _DEBRIS.search(word.text) else SURE_FIGURE)
    if not word.signs:
        return word.area.width > (2 * LINE_HEIGHT if word.confidence > SURE_FIGURE else LINE_HEIGHT / 2)
    return word.confidence < (_SURE_WORD if word.signs > 2 else _SURE_SHORT_WORD)


def vouched_for(words: list[Word], glyphs: Glyphs) -> set[Word]:
    """The doubted figures whose print is clean, and words that were read well elsewhere on the page.

    OCR's doubt is then of the signs around them.
    """
    known = {word.letters for word in words if word.confidence > _SURE_ANYWAY and word.signs > 3}

    def is_sound(word: Word) -> bool:
        if word.is_figure:
            return word.confidence > _SURE_SHORT_WORD and glyphs.is_clean(word)
        return word.letters in known

    return {word for word in words if word.confidence < SURE_FIGURE and is_sound(word)}


def guesses(words: list[Word], ink: Mask) -> Iterator[Word]:
    """The doubtful words that are worse than none. A printed word with a wrong letter still serves."""
    for word in filter(is_doubtful, words):
        if word.signs < 4 or any(map(str.isdigit, word.text)) or not is_print(ink[word.area.pixels]):
            yield word


def of_seals(words: list[Word], rings: list[Ring]) -> Iterator[Word]:
    """What OCR made of seals' own lettering: words that it doubts, and lines that lie wholly inside."""
    for ring in rings:
        passing = {word.line for word in words if ring.depth_of(word.area) < 0.1 and word.signs > 1}
        for word in words:
            is_print_under = word.line in passing or (word.signs > 4 and word.text[1:].islower())
            if ring.depth_of(word.area) > -0.05 and not (
                is_print_under and word.confidence > _SURE_ON_A_SEAL
            ):
                yield word


def remnants(words: list[Word], unread: set[Word]) -> Iterator[Word]:
    """The stray letters and signs that are left of a line whose words are all unread."""
    solid = {word.line for word in words if word not in unread and (word.signs > 2 or word.digits)}
    broken = {word.line for word in unread} - solid
    return (word for word in words if word.line in broken)


def figures_beside(words: list[Word], unread: list[Area]) -> Iterator[Word]:
    """The figures of which one of these unread places may be a part: "000" is no sum."""
    parts = [area.grown(LINE_HEIGHT // 2, 0) for area in unread if area.height > 0.6 * LINE_HEIGHT]
    for figure in figures(words):
        if any(word.area.share_in(part) for word in figure for part in parts):
            yield from figure
