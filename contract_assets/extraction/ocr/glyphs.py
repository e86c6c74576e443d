"""Checks the look of a word, since OCR reads it confidently even where a pen has changed it.

Type is even, and it repeats: a printed sign keeps to its line, or has a twin somewhere on the page.
"""

import re

import cv2
import numpy as np
from numpy.typing import ArrayLike

from contract_assets.extraction.ocr.areas import LINE_HEIGHT, Area, Blot, blots
from contract_assets.extraction.ocr.cleaning import INK, Mask, Pixels, widened
from contract_assets.extraction.ocr.perspective import Numbers
from contract_assets.extraction.ocr.tesseract import Word

_SLACK = 0.08  # Of a figure's height, by which printed ones differ in a scan.
_TWIN = 0.92  # The correlation of two prints of one sign.
_MOST_TWINS = 150  # That are tried.
_UNEVEN_SIGNS = re.compile(r"[^\d.,:%+=*'\"«»“”–—\-авгеж-пстхчшъ-яacemnorsu-xz]")  # Such as "(", "р" and "$".
_SURE = 0.88
_DIGIT_LIKE = re.compile(r".{1,2}|[«\"“].{1,4}|.{1,4}[»\"”]")  # What OCR makes of a day.
_OTHER_FACE, _SAME_FACE = 0.78, 0.94  # The likeness of type to the page's own, if it is italic and if not.
_FEWEST_COMPARED, _MOST_COMPARED = 20, 1500


class Glyphs:
    """The blots of a page's print: mostly single signs, and some that touch."""

    def __init__(self, grey: Pixels) -> None:
        self._grey = grey
        self._blots = [b for b in blots(grey < INK + 20, least=8) if b.area.height > LINE_HEIGHT / 4]
        self._areas = np.array([blot.area for blot in self._blots]).reshape(-1, 4)
        self._outlines: dict[int, Numbers] = {}
        self._capital = 0.9 * _tall(self._areas[:, 3] - self._areas[:, 1])

    def is_crossed_out(self, word: Word) -> bool:
        """Whether a cross, a slanted stroke or a scribble lies on a word. OCR makes letters of those too."""
        inner = word.area.grown(-3, -word.area.height // 4)
        own = self._over(inner)
        wide = own[self._areas[own, 2] - self._areas[own, 0] > self._capital]
        tall = [index for index in wide if self._capital < self._blots[index].area.height < 3 * LINE_HEIGHT]
        if not tall:
            return False
        capital = max(self._capital, _tall(self._heights_around(inner, tall)))
        return any(
            (
                _has_slanted_stroke(blot.ink, capital)
                or (word.confidence < _SURE and _is_tangle(blot.ink, capital))
            )
            and not self._has_twin(index)
            for index in tall
            if (blot := self._blots[index]).area.share_in(word.area) > 0.3
            or word.area.share_in(blot.area) > 0.5
        )

    def is_by_hand(self, figure: Word) -> bool:
        """Whether a pen has written this figure, or written over or beside one of its digits."""
        own = self._digits_of(figure)
        if not len(own):
            return False
        odd = own[self._out_of_line(own, figure.text)]
        if len(own) < 3 and not len(odd) and self._stands_out(own):
            odd = own
        allowed = len(_UNEVEN_SIGNS.findall(figure.text))
        return len(odd) > allowed and sum(not self._has_twin(index) for index in odd) > allowed

    def filled_in(self, blanks: list[Area], words: list[Word]) -> list[Word]:
        """The figures on these lines that are not shown to be print. Neat handwriting looks much like it."""
        figures = [word for word in words if word.is_figure or _DIGIT_LIKE.fullmatch(word.text)]
        # The serifs of a short word that is clearly read, such as "to", run together like a blank.
        figures = [w for w in figures if not (len(w.text) == 2 and w.text.islower() and w.confidence > 0.95)]
        filled = []
        for blank in blanks:
            place = Area(blank.left + 3, blank.top - LINE_HEIGHT // 2, blank.right - 3, blank.top - 3)
            if on_it := [
                word for word in figures if max(word.area.share_in(place), place.share_in(word.area)) > 0.3
            ]:
                filled.append((on_it, self._over(place)))
        elsewhere = np.ones(len(self._blots), dtype=np.bool_)
        for _, own in filled:
            elsewhere[own] = False
        return [
            word
            for on_it, own in filled
            if not self._is_type(
                np.intersect1d(own, np.concatenate([*map(self._digits_of, on_it)])), elsewhere
            )
            for word in on_it
        ]

    def _is_type(self, own: Pixels, elsewhere: Mask) -> bool:
        """Whether signs look like the page's print. Even ones may differ more in their face."""
        heights = self._areas[:, 3] - self._areas[:, 1]
        height = heights[own].max(initial=0)
        own = own[heights[own] > 0.7 * height]
        others = np.flatnonzero(elsewhere & (heights > 0.7 * height) & (heights < 1.3 * height))
        if not len(own) or len(others) < _FEWEST_COMPARED:
            return len(own) == 0 or height < 1.5 * self._capital
        shapes = np.array([self._outline(index) for index in others[:_MOST_COMPARED]])
        lefts, heads, rights, feet = self._areas[own].T
        wide = own[rights - lefts > 0.4 * height]  # Faint print falls apart into strokes, which tell nothing.
        likeness = np.mean([(shapes @ self._outline(index)).max() for index in (wide if len(wide) else own)])
        unevenness = np.ptp(heads) + np.ptp(feet) if len(own) > 1 else 1
        return bool(likeness > min(_OTHER_FACE + 0.06 * unevenness, _SAME_FACE))

    def _outline(self, index: int) -> Numbers:
        """A blot's darkness at one size for all, as a vector of unit length."""
        if index not in self._outlines:
            dark = cv2.resize(self._darkness(self._blots[index]), (16, 24), interpolation=cv2.INTER_AREA)
            self._outlines[index] = _unit(cv2.GaussianBlur(np.pad(dark, 2), (0, 0), 1))
        return self._outlines[index]

    def _darkness(self, blot: Blot) -> Pixels:
        return np.asarray((255 - self._grey[blot.area.pixels]) * widened(blot.ink, 3, 3), dtype=np.float32)

    def is_clean(self, figure: Word) -> bool:
        """Whether a figure has as many digits as were read, and each is an unblemished print."""
        own = self._digits_of(figure)
        return len(own) == len(figure.digits) and all(map(self._has_twin, own))

    def _digits_of(self, figure: Word) -> Pixels:
        """The tall signs of a figure, from left to right."""
        own = self._over(figure.area.grown(-2, -figure.area.height // 3))
        heights = self._areas[own, 3] - self._areas[own, 1]
        own = own[heights > 0.78 * min(heights.max(initial=0), self._capital / 0.9)]
        return np.asarray(own[np.argsort(self._areas[own, 0])])

    def _over(self, area: Area) -> Pixels:
        lefts, tops, rights, bottoms = self._areas.T
        return np.flatnonzero(
            (lefts < area.right) & (rights > area.left) & (tops < area.bottom) & (bottoms > area.top)
        )

    def _out_of_line(self, own: Pixels, text: str) -> Pixels:
        """Which of a figure's signs have their head or foot off the level of the others."""
        lefts, heads, rights, feet = self._areas[own].T
        slack = max(_SLACK * float(np.median(feet - heads)), 1.6)
        if (
            rights - lefts > 1.3 * (feet - heads)
        ).any():  # Digits touch in a coarse scan, which is less exact.
            slack *= 2
        digits = np.array(re.findall(r"\d", text))
        if len(digits) == len(own) and _is_old_style(digits, heads, feet, slack):
            return np.zeros(len(own), dtype=np.bool_)
        tail = 4 * slack if "," in text else slack  # A comma may touch the digit before it.
        rise, drop = _offsets(heads), _offsets(feet)
        # A thin stroke may break off, so a sign is allowed to fall short by more than it may stick out.
        return np.asarray((rise < -slack) | (drop > tail) | (rise > 1.5 * slack) | (drop < -1.5 * slack))

    def _stands_out(self, own: Pixels) -> bool:
        """Whether a short figure is taller than all the letters around it."""
        area = Area.around(self._blots[index].area for index in own)
        heights = self._heights_around(area.grown(0, -area.height // 3), own)
        return len(heights) > 3 and area.height > max(_tall(heights) + 2, 1.65 * np.median(heights))

    def _heights_around(self, area: Area, but: ArrayLike) -> Pixels:
        near = self._areas[np.setdiff1d(self._over(area.grown(8 * LINE_HEIGHT, 0)), but)]
        return np.asarray(near[:, 3] - near[:, 1])

    def _has_twin(self, index: int) -> bool:
        sizes = self._areas[:, 2:] - self._areas[:, :2]
        apart = abs(sizes - sizes[index])
        alike = np.flatnonzero(apart.max(axis=1) <= 4)
        alike = alike[np.argsort(apart[alike].sum(axis=1), kind="stable")][:_MOST_TWINS]
        frame = tuple(sizes[index] + 8)
        own = self._shape(self._blots[index], frame)
        return any(own @ self._shape(self._blots[other], frame) > _TWIN for other in alike if other != index)

    def _shape(self, blot: Blot, frame: tuple[int, ...]) -> Numbers:
        """A blot's darkness around its centre of weight, as a vector of unit length."""
        dark = self._darkness(blot)
        moments = cv2.moments(dark)
        shift = np.array(frame) / 2 - np.array([moments["m10"], moments["m01"]]) / moments["m00"]
        return _unit(cv2.GaussianBlur(cv2.warpAffine(dark, np.c_[np.eye(2), shift], frame), (0, 0), 0.8))


def _unit(shape: Pixels) -> Numbers:
    """A picture as a vector whose product with another is their correlation."""
    vector = shape.ravel() - shape.mean()
    return np.asarray(vector / (np.linalg.norm(vector) or 1), dtype=np.float64)


def _tall(heights: Pixels) -> float:
    """The height of a capital among signs of these heights."""
    return float(np.percentile(heights, 90)) if len(heights) else 0


def _has_slanted_stroke(ink: Mask, capital: float) -> bool:
    """Whether there is a straight slanted line that is longer than any letter's."""
    found = cv2.HoughLinesP(ink.view(np.uint8), 1, np.pi / 180, int(capital), None, 1.3 * capital, 0)
    strokes = np.zeros((0, 4)) if found is None else found.reshape(-1, 4)
    across, down = abs(strokes[:, 2:] - strokes[:, :2]).T
    return bool(((down > 0.28 * capital) & (across > 0.8 * down)).any())


def _is_tangle(ink: Mask, capital: float) -> bool:
    """Whether this is taller than a capital, and not only at one letter's tail."""
    depths = len(ink) - ink[::-1].argmax(axis=0) - ink.argmax(axis=0)
    return bool(
        len(ink) > 1.12 * capital and ink.shape[1] > 1.2 * capital and np.median(depths) > 0.8 * capital
    )


def _offsets(levels: Pixels) -> Numbers:
    """How far each level is from the usual one of its neighbours. A long figure may slope."""
    if len(levels) == 2:
        return np.asarray(0.75 * (levels - levels[::-1]))  # Either of the two may be off.
    return np.array([level - np.median(levels[max(n - 3, 0) : n + 4]) for n, level in enumerate(levels)])


def _is_old_style(digits: Pixels, heads: Pixels, feet: Pixels, slack: float) -> bool:
    """Whether these are the figures of a typeface such as Georgia, in which some rise and some hang."""

    def fits(levels: Pixels, stick_out: Pixels) -> bool:
        groups = [group for group in (levels[stick_out], levels[~stick_out]) if len(group)]
        is_even = all(np.ptp(group) <= slack for group in groups)
        return is_even and (len(groups) < 2 or groups[0].min() > groups[1].max() + slack)

    return fits(-heads, np.isin(digits, list("68"))) and fits(feet, np.isin(digits, list("34579")))
