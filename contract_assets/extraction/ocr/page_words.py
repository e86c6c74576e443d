"""A page's words, and the places of all its other ink: struck, handwritten, sealed or illegible."""

from collections import Counter
from dataclasses import dataclass, field

import numpy as np

from contract_assets.extraction.layout.sheet import Rule
from contract_assets.extraction.ocr import accounting, doubts
from contract_assets.extraction.ocr.areas import LINE_HEIGHT, Area, blots
from contract_assets.extraction.ocr.cleaning import INK, Mask, Pixels
from contract_assets.extraction.ocr.colour import join_seal
from contract_assets.extraction.ocr.glyphs import Glyphs
from contract_assets.extraction.ocr.rings import Ring
from contract_assets.extraction.ocr.tesseract import Word

_CLAUSE = 4  # Words in a line. One that is lost from it under a seal is worth a warning.


@dataclass
class PageWords:
    words: list[Word]
    horizontals: list[Rule]
    verticals: list[Rule]
    seals: list[Area]
    rings: list[Ring]  # The seals that were found by their shape, and may be on the page still.
    struck: list[Word] = field(default_factory=list)  # One that cannot be made out has no text.
    handwritten: list[Area] = field(default_factory=list)
    illegible: list[Area] = field(default_factory=list)
    confidence: float = 0  # Of all that OCR gave, trusted or not.
    dropped: list[Area] = field(default_factory=list)  # What was read but is not to be trusted, and matters.


def set_apart(
    page: PageWords, by_hand: set[Word], written: list[Area], blanks: list[Area], grey: Pixels, ink: Mask
) -> None:
    """Take the words that are not to be trusted off the page, and give all its unread ink a place.

    `by_hand` and `written` are the words and the places that are known to be handwriting. `blanks` are
    the lines on which more may stand.
    """
    glyphs = Glyphs(grey)
    by_hand = by_hand | set(glyphs.filled_in(blanks, page.words))
    sound = doubts.vouched_for(page.words, glyphs) - by_hand
    words = [word._replace(confidence=doubts.SURE_FIGURE) if word in sound else word for word in page.words]
    sealed = set(doubts.of_seals(words, page.rings))
    by_hand = by_hand | {word for word in words if word.is_figure and glyphs.is_by_hand(word)}
    crossed = {word for word in words if word not in by_hand | sealed and glyphs.is_crossed_out(word)}
    unread = by_hand | crossed | sealed | set(doubts.guesses(words, grey < INK + 50))
    unread |= set(doubts.remnants(words, unread))
    trusted = [word for word in words if word not in unread and not doubts.is_doubtful(word)]

    written = phrases_of(written + [word.area for word in by_hand - sealed], np.zeros_like(ink))
    illegible = _left_over(page, ink, trusted, written)
    unread |= set(doubts.figures_beside(words, [word.area for word in unread if word.digits] + illegible))
    text = accounting.text_area(trusted)
    page.words = [word for word in words if word not in unread]
    lengths = Counter(word.line for word in trusted)
    page.dropped = sorted(
        word.area
        for word in unread
        if (word.digits and (word.signs > 3 or (word not in sealed and word.area.share_in(text))))
        or (word.signs > 1 and lengths[word.line] >= _CLAUSE and _is_within(word.area, page.seals))
    )
    illegible += [area for area in page.dropped if not _is_within(area, written)]
    page.illegible = phrases_of(illegible + [word.area for word in crossed], np.zeros_like(ink))
    page.handwritten = [
        area
        for area in written
        if not _is_within(area, page.seals) or any(figure.share_in(area) for figure in page.dropped)
    ]


def _left_over(page: PageWords, ink: Mask, trusted: list[Word], written: list[Area]) -> list[Area]:
    """The places of the ink that nothing accounts for. Large marks go to the page's seals and signatures."""
    for area in accounting.flourishes(ink, trusted):
        if not join_seal(page.seals, area, LINE_HEIGHT):
            page.seals.append(area)
    known = page.seals + written + [word.area for word in page.struck]
    return [
        area
        for area in accounting.left_over(ink, trusted, known)
        if area.height < 1.5 * LINE_HEIGHT or not join_seal(page.seals, area, LINE_HEIGHT)
    ]


def _is_within(area: Area, places: list[Area]) -> bool:
    return any(area.share_in(place) > 0.8 for place in places)


def phrases_of(areas: list[Area], ink: Mask) -> list[Area]:
    """These areas and this ink gathered into phrases, without the specks that a scanner leaves."""
    marked = ink.copy()
    for area in areas:
        marked[area.pixels] = True
    return [
        area
        for area, own in blots(marked, gap=(LINE_HEIGHT, LINE_HEIGHT // 3))
        if area.height > 0.45 * LINE_HEIGHT and own.sum() > 2 * LINE_HEIGHT
    ]
