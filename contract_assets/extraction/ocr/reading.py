"""Reads the print of an upright page, and sets apart what is struck out, handwritten or sealed."""

from contract_assets.extraction.layout.sheet import Rule
from contract_assets.extraction.ocr import (
    accounting,
    colour,
    faint,
    handwriting,
    rings,
    second_look,
    strikes,
    tesseract,
)
from contract_assets.extraction.ocr.areas import LINE_HEIGHT, Area
from contract_assets.extraction.ocr.cleaning import INK, Pixels, grey_of, widened
from contract_assets.extraction.ocr.page_words import PageWords, phrases_of, set_apart
from contract_assets.extraction.ocr.rules import blanks_of, without_rules
from contract_assets.extraction.ocr.survey import LEGIBLE, languages_of
from contract_assets.extraction.ocr.tesseract import Segmentation, Word, confidence_of

_SURE = 0.8  # Of words that may be something else: coloured, struck, or beside handwriting.


def read_words(
    pixels: Pixels, scanned: Pixels, sample: list[Word], installed: tuple[str, ...], deadline: float
) -> PageWords:
    """`pixels` is the evenly lit page, and `scanned` the same view in grey, as it came."""
    whole, inks = grey_of(pixels), colour.separated(pixels)
    grey, horizontals, verticals = without_rules(inks.print, LINE_HEIGHT)
    blanks, underlines = blanks_of(whole, inks.print, verticals)
    for blank in blanks:
        if (
            inks.pen[blank._replace(top=blank.top - LINE_HEIGHT // 2, bottom=blank.top - 3).pixels].mean()
            > 0.03
        ):
            grey[blank.grown(2, 0).pixels] = 255  # OCR would make letters of a short one.
    black_seals = rings.rings_of(grey)
    for ring in black_seals:
        rings.lift(ring, grey)
    page = PageWords(
        [], horizontals, verticals, inks.seals + [ring.area for ring in black_seals], black_seals
    )
    other_inks = widened(inks.pen | (grey != whole), 9, 9)
    for area in page.seals:
        other_inks[area.pixels] = True

    chosen = languages_of(sample, installed)
    pale = faint.restore(grey, scanned, other_inks, _reader(chosen, deadline))
    words = tesseract.words(grey, chosen, Segmentation.COLUMNS, deadline)
    if "bel" not in chosen and "bel" in languages_of(words, installed):
        chosen = languages_of(words, installed)
        words = tesseract.words(grey, chosen, Segmentation.COLUMNS, deadline)
    if len(words) < 40 and (grey < INK).any(axis=1).sum() < 1.7 * LINE_HEIGHT:
        words = _read_once(words)

    struck = strikes.strikes_of(whole, inks, grey, horizontals, words)
    struck = [strike for strike in struck if not any(ring.depth_of(strike.area) > 0 for ring in black_seals)]
    for area, _, _ in struck:
        page.horizontals = [rule for rule in page.horizontals if not _runs_through(rule, area)]
        page.struck.append(Word("", 0, (), area))
        grey[area.grown(1, 2).pixels] = 255
        inks.pen[area.grown(LINE_HEIGHT // 2, 4).pixels] = False
    filled = handwriting.on_blanks(grey < INK + 50, blanks, words)
    for area in filled:
        grey[area.grown(1, 4).pixels] = 255
    # A word that lies partly in such a place is read again without it.
    voids = filled + [strike.area for strike in struck]
    page.words = [
        word._replace(confidence=0) if share > 0.1 else word
        for word in words
        if (share := _share(word, voids)) < 0.85
    ]
    if confidence_of(words) >= 0.7 * LEGIBLE or len(words) < 15:
        _look_again(page, grey, struck, _reader([*chosen, "eng"], deadline))

    page.confidence = confidence_of(page.words)
    by_hand = {word for word in page.words if not word.confidence and _share(word, voids) > 0.1}
    by_hand |= _written_by_hand(page.words, grey, inks, filled, struck)
    ink = (grey < INK + 50) | pale | accounting.patches(scanned)
    set_apart(page, by_hand, phrases_of(filled, inks.pen), underlines, grey, ink)
    return page


def _read_once(words: list[Word]) -> list[Word]:
    """The words of a lone line. Tesseract may make a second line of the heads and feet of its letters."""
    sure = [word for word in words if word.confidence > _SURE and word.signs > 1]
    lines = {word.line for word in sure}
    around = [Area.around(word.area for word in sure if word.line == line).grown(4, 4) for line in lines]
    return [word for word in words if word.line in lines or _share(word, around) < 0.6]


def _reader(languages: list[str], deadline: float) -> second_look.Reader:
    unique = list(dict.fromkeys(languages))
    return lambda sheet: tesseract.words(sheet, unique, Segmentation.ONE_BLOCK, deadline)


def _written_by_hand(
    words: list[Word], grey: Pixels, inks: colour.Inks, filled: list[Area], struck: list[strikes.Strike]
) -> set[Word]:
    """The words that OCR made of handwriting, and the printed figures that a pen has run into."""
    pen = inks.pen.copy()
    for area in filled + [strike.area for strike in struck if not strike.is_exact]:
        pen[area.grown(8, 0).pixels] = True
    written = [area.grown(LINE_HEIGHT // 2, 0) for area in phrases_of(filled, inks.pen)]
    return {
        *handwriting.scrawls(words, grey < INK + 50),
        *handwriting.overwritten_figures(words, pen),
        *(word for word in words if word.confidence < _SURE and _share(word, inks.coloured_print) > 0.7),
        *(word for word in words if _is_stub(word) and _share(word, written) > 0.5),
    }


def _look_again(
    page: PageWords, grey: Pixels, struck: list[strikes.Strike], read: second_look.Reader
) -> None:
    page.words, skipped = second_look.with_stray_letters(
        page.words, second_look.passed_over(grey, page.words)
    )
    phrases = list(second_look.doubtful_phrases(page.words))
    areas = [Area.around(word.area for word in phrase).grown(4, 3) for phrase in phrases]
    areas += [area.grown(4, 3) for area in skipped]
    readings = second_look.read_scraps(
        [*((area, grey[area.pixels]) for area in areas), *(strike[:2] for strike in struck)],
        read,
    )
    doubted = {word for phrase in phrases for word in phrase}
    page.words = [word for word in page.words if word not in doubted]
    for phrase, again in zip(phrases, readings, strict=False):
        page.words += second_look.better(phrase, again)
    for again in readings[len(phrases) : len(areas)]:
        page.words += [word._replace(line=("again", *word.line)) for word in second_look.believable(again)]
    for index, again in enumerate(readings[len(areas) :]):
        if confidence_of(again) > _SURE:
            page.struck[index] = page.struck[index]._replace(text=" ".join(word.text for word in again))


def _is_stub(word: Word) -> bool:
    """Whether a word beside handwriting may be made of what is left of it, or of its blank."""
    return word.confidence < _SURE and word.signs < 3


def _share(word: Word, areas: list[Area]) -> float:
    return sum(word.area.share_in(area) for area in areas)


def _runs_through(rule: Rule, area: Area) -> bool:
    return area.top < rule.at < area.bottom and area.left < (rule.start + rule.end) / 2 < area.right
