"""Converts a page's recognised words to the sheet that layout analysis takes."""

import re
from collections import defaultdict
from dataclasses import replace
from statistics import median

from contract_assets.extraction.layout.sheet import Deletion, Mark, Piece, Rule, Sheet, rows_of
from contract_assets.extraction.ocr import lookalikes
from contract_assets.extraction.ocr.areas import LINE_HEIGHT, Area
from contract_assets.extraction.ocr.page_words import PageWords
from contract_assets.extraction.ocr.tesseract import Word
from contract_assets.extraction.ocr.view import View
from contract_assets.language.text import UNREAD

_SPECK = re.compile(r"[|_~`'‘’\"^°.,:;=<>\\/\[\]{}!]+")
_RING_IN_A_SUM = re.compile(r"(?<=\d)-(?=000\b)")  # What is left of a seal's line reads as a hyphen.
_NEAR = 3 * LINE_HEIGHT
_CLAUSE = 6  # Words in small letters. A seal over more than these lies on a clause, not on a place to sign.


def sheet_of(page: PageWords, view: View, number: int) -> Sheet:
    words = [
        word._replace(text=_RING_IN_A_SUM.sub(" ", word.text))
        if any(map(word.area.share_in, page.seals))
        else word
        for word in page.words
    ]
    lines = [kept for line in _lines(words) if (kept := _without_specks(line))]
    usual = median([_size(line) for line in lines for _ in line] or [LINE_HEIGHT])
    height, width = view.pixels.shape[:2]
    to_page, depth = view.to_page()
    sheet = Sheet(
        number, width, height, to_page, [], page.horizontals, page.verticals, exact=False, depth=depth
    )
    sheet.sag = None if view.sag is None else view.sag_at
    prose = [word for word in page.words if word.text.islower() and len(word.text) > 3]
    for area in page.seals:
        under = sum(word.area.share_in(area) > 0.5 for word in prose)
        sheet.marks.append((Mark.OVER_TEXT if under > _CLAUSE else Mark.SEAL, Piece.filling("", area)))
    gaps: defaultdict[int, list[Word]] = defaultdict(list)
    sheet.marks += [(Mark.HANDWRITING, Piece.filling("", area)) for area in page.handwritten]
    sheet.marks += [(Mark.ILLEGIBLE, Piece.filling("", area)) for area in page.illegible]
    for area in page.handwritten + page.illegible + page.dropped:
        borders = [rule.at for rule in page.verticals if rule.start < area.bottom and area.top < rule.end]
        is_in_cell = min(borders, default=width) < area.left < max(borders, default=0)
        line = _line_beside(area, lines, width if is_in_cell else _NEAR)
        if line and sum(area.share_in(word.area) for word in line if word.text[-1].isalnum()) < 0.5:
            gaps[id(line)].append(Word(UNREAD, 0, (), area))
        elif not line and _runs_on(area, lines, page.seals):
            lines.append([Word(UNREAD, 0, (), area)])
    for word in sorted(page.struck, key=lambda word: word.area.left):
        line = _line_beside(word.area, lines, _NEAR) or []
        if not line and not word.text and word.area.width < 2 * _NEAR:
            continue  # A staple, or dirt.
        lead = " ".join(lookalikes.mended([other.text for other in line if other.area.left < word.area.left]))
        sheet.deletions.append(Deletion(Piece.filling(word.text or UNREAD, word.area), lead, not line))
        sheet.marks.append((Mark.STRIKE, Piece.filling("", word.area)))
        gaps[id(line)].append(word._replace(text=""))
    sheet.rows = rows_of(
        piece for line in lines for piece in _pieces(line, gaps[id(line)], usual, page.verticals)
    )
    return sheet


def _lines(words: list[Word]) -> list[list[Word]]:
    lines = defaultdict(list)
    for word in words:
        lines[word.line].append(word)
    return [sorted(line, key=lambda word: word.area.left) for line in lines.values()]


def _line_beside(area: Area, lines: list[list[Word]], reach: int) -> list[Word] | None:
    """The line in which this area stands, or which it begins or ends."""
    near = [
        (
            abs(word.area.top + word.area.bottom - area.top - area.bottom)
            - min(word.area.shared_width(area), 0),
            index,
        )
        for index, line in enumerate(lines)
        for word in line
        if word.area.is_level_with(area) and word.area.shared_width(area) > -reach
    ]
    return lines[min(near)[1]] if near else None


def _runs_on(area: Area, lines: list[list[Word]], seals: list[Area]) -> bool:
    """Whether an unread place is a whole line of a clause: it begins right under a long line of print."""
    above = area._replace(top=area.top - LINE_HEIGHT, bottom=area.top).grown(0, LINE_HEIGHT // 3)
    return (
        area.height < 2 * LINE_HEIGHT
        and not any(map(area.share_in, seals))
        and any(len(line) > _CLAUSE and any(word.area.share_in(above) for word in line[:2]) for line in lines)
    )


def _without_specks(line: list[Word]) -> list[Word]:
    """The line's real words. A bar as tall as a figure, close by a word and on its baseline, is a "1"."""
    words = [word for word in line if not _is_speck(word)]
    is_english = not any(re.search("[А-я]", word.text) for word in words)

    def is_one(bar: Area, word: Word) -> bool:
        is_figure = word.text[0].isdigit() and bar.left < word.area.left
        return (
            (is_figure or not is_english)
            and bar.shared_width(word.area) > -0.8 * LINE_HEIGHT
            and abs(bar.bottom - word.area.bottom) <= 2
            and 0.75 * word.area.height < bar.height < 1.6 * word.area.height
            and bar.width > bar.height / 5
        )

    ones = [
        bar._replace(text="1")
        for bar in line
        if bar.text == "|" and any(is_one(bar.area, word) for word in words)
    ]
    return sorted(words + ones, key=lambda word: word.area.left)


def _is_speck(word: Word) -> bool:
    return word.text in "|_" or (word.confidence < 0.8 and _SPECK.fullmatch(word.text) is not None)


def _size(line: list[Word]) -> float:
    return 1.1 * max(word.area.height for word in line)


def _pieces(line: list[Word], gaps: list[Word], usual: float, verticals: list[Rule]) -> list[Piece]:
    """A line's words, split into pieces at wide spaces and at table borders. `gaps` are no such spaces."""
    size = usual if 0.45 < _size(line) / usual < 1.7 else max(_size(line), 1)
    feet = sorted(word.area.bottom for word in line)
    baseline = feet[len(feet) // 4]  # The lower feet are those of "p" and "у".
    borders = [rule.at for rule in verticals if rule.start < baseline < rule.end]
    texts = lookalikes.mended([word.text for word in line])
    words = [word._replace(text=text) for word, text in zip(line, texts, strict=True)]
    pieces: list[Piece] = []
    after_gap = False
    for word in sorted(words + gaps, key=lambda word: word.area.left + word.area.right):
        text, (left, _, right, _) = word.text, word.area
        last = pieces[-1] if pieces else None
        widest, after_gap = _NEAR if after_gap or word in gaps else 0.85 * size, word in gaps
        if last and left - last.right < widest and not any(last.right < x < left for x in borders):
            text = "" if text == UNREAD and last.text.endswith(UNREAD) else text
            pieces[-1] = replace(last, text=f"{last.text} {text}".strip(), right=max(right, last.right))
        else:
            pieces.append(Piece(text, left, right, baseline, size))
    return [p for p in pieces if p.text and (p is pieces[0] or re.search(r"[\w№%$€…]", p.text))]
