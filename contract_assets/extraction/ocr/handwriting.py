"""Tells handwriting from print by its shape. OCR would turn it into wrong figures, some of them confident."""

import numpy as np

from contract_assets.extraction.ocr.areas import LINE_HEIGHT, Area, blots
from contract_assets.extraction.ocr.cleaning import Mask
from contract_assets.extraction.ocr.tesseract import Word, confidence_of

_LETTER = LINE_HEIGHT // 3  # The least height of a small letter.
_SLANTS = np.arange(-0.4, 0.85, 0.1)
_SURE = 0.9
_DOUBTFUL = 0.7


def is_print(ink: Mask) -> bool:
    """Whether these few words stand on one baseline as type does."""
    letters = [area for area, _ in blots(ink, least=_LETTER) if area.height >= _LETTER]
    if not letters:
        return False
    feet, heads = [area.bottom for area in letters], [area.top for area in letters]
    if len(letters) >= 6 and _most_alike(feet, 1 + ink.shape[1] // 400) >= 0.7:
        return True
    if len(letters) == 1 and ink.mean() < 0.25 and ink.shape[1] > len(ink):  # A stroke of a pen.
        return False
    if _is_slanted(ink):
        return len(letters) > 2 and _most_alike(feet, 1) == 1 and _most_alike(heads, 1) > 0.7
    # Blurred letters run together, so their feet are taken column by column.
    columns = ink[::-1, ink.any(axis=0)].argmax(axis=0).tolist()
    if len(columns) > LINE_HEIGHT and _most_alike(columns, 1 + ink.shape[1] // 400) >= 0.5:
        return True
    return _most_alike(feet, 1) >= 0.66 and _most_alike(heads, 1) >= 0.5 + 0.1 * (len(letters) == 2)


def _most_alike(heights: list[int], slack: int) -> float:
    """The greatest share of these heights that lie within `slack` of one level."""
    return float(np.convolve(np.bincount(heights), np.ones(2 * slack + 1)).max()) / len(heights)


def _is_slanted(ink: Mask) -> bool:
    ys, xs = np.nonzero(ink)

    def sharpness(slant: float) -> int:
        return int(np.square(np.bincount(np.rint(xs + slant * ys + len(ink)).astype(np.intp))).sum())

    return bool(max(map(sharpness, _SLANTS)) > 1.08 * sharpness(0))


def on_blanks(ink: Mask, blanks: list[Area], words: list[Word]) -> list[Area]:
    """What is written by hand on these lines, in whatever ink."""
    found = []
    for blank in blanks:
        above = blank._replace(top=max(blank.top - LINE_HEIGHT, 0), bottom=blank.top)
        for area, own in blots(ink[above.pixels], gap=(LINE_HEIGHT, 0), least=_LETTER):
            place = Area(above.left + area.left, above.top + area.top, above.left + area.right, blank.top)
            read = [word for word in words if word.area.share_in(place) > 0.5]
            is_italic = confidence_of(read) >= _SURE and sum(len(word.text) for word in read) > 3
            stands_on_it = area.bottom > 0.6 * above.height and area.height >= _LETTER
            if stands_on_it and not is_print(own) and not is_italic:
                found.append(place)
    return found


def scrawls(words: list[Word], ink: Mask) -> list[Word]:
    """The words that OCR made of handwriting which stands on no blank."""
    tall = 1.15 * float(np.percentile([word.area.height for word in words] or [0], 80))

    def is_scrawl(run: list[Word], sure: float) -> bool:
        area = Area.around(word.area for word in run)
        own = ink[area.pixels]
        tail = 1.2 if any("," in word.text for word in run) else 1  # A comma hangs below the line.
        is_odd = confidence_of(run) < sure or (sure == _SURE and area.height > tail * tall)
        if not is_odd or area.width < _LETTER or not own.any() or is_print(own):
            return False
        return _is_slanted(own) or (confidence_of(run) < _DOUBTFUL and area.height > 1.5 * LINE_HEIGHT)

    return [
        *(
            word
            for word in words
            if word.area.width > 2 * LINE_HEIGHT or word.area.height > tall
            if is_scrawl([word], _DOUBTFUL)
        ),
        *(
            word
            for figure in figures(words)
            if sum(len(word.text.strip(".,")) for word in figure) > 1 and is_scrawl(figure, _SURE)
            for word in figure
        ),
    ]


def overwritten_figures(words: list[Word], pen: Mask) -> list[Word]:
    """The words of each printed figure that a pen has written over. What is left of it would mislead."""
    found = []
    for figure in figures(words):
        area = Area.around(word.area for word in figure)
        if pen[area.grown(0, -area.height // 5).pixels].sum() > 1.5 * LINE_HEIGHT:
            found += figure
    return found


def figures(words: list[Word]) -> list[list[Word]]:
    """The runs of words that make one figure each, such as "84 000"."""
    found: list[list[Word]] = []
    for word in sorted(words, key=lambda word: (word.line, word.area.left)):
        if word.is_figure:
            last = found[-1][-1] if found else None
            if last and last.line == word.line and word.area.left - last.area.right < LINE_HEIGHT:
                found[-1].append(word)
            else:
                found.append([word])
    return found
