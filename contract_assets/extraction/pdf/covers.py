"""Finds the text that nobody sees: under a box or a picture, in the colour of its ground, or invisible."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from contract_assets.extraction.office.colours import gap
from contract_assets.extraction.pdf.content import Area, Content, Raw, is_inside, lightness
from contract_assets.extraction.pdf.letters import Fate, Letter, Letters
from contract_assets.extraction.pdf.lines import Line, Lines
from contract_assets.extraction.pdf.rendering import View

_ZOOM = 2
_PAINTING = ("fill-path", "stroke-path", "fill-image", "fill-imgmask", "fill-shade")  # Paths first.
_WIDEST_STROKE = 30  # Points. A higher one is a frame.
_OPAQUE = 240
_NEARLY_WHITE = 0xF0F0F0
_FAINTEST = 10  # Of 255. More translucent text cannot be seen.
_TINY_LINE = 1.6  # Points: the height of a line of 1-point print.
_PAPER = 240  # A lighter grey is blank paper.


class _Drawn(NamedTuple):
    letter: Letter
    turn: int  # Its place in the page's drawing order.


def drop_invisible(content: Content) -> tuple[bool, bool]:
    """Drop tiny text, and invisible text on blank paper. Returns (it has an OCR layer, some was dropped)."""
    is_behind_scan = bool(content.pictures) and _is_behind_scan(content)
    spans = [span for line in content.lines for span in line["spans"]]
    hidden = False
    for line in content.lines:
        for span in line["spans"]:
            if span["size"] <= 1 and span["alpha"] and not is_behind_scan and _is_tiny(span, line["dir"]):
                hidden |= bool(span["text"].strip())
                span["text"] = gap(span["text"])
    suspects = [
        s
        for s in spans
        if (s["color"] & _NEARLY_WHITE == _NEARLY_WHITE or s["alpha"] < _FAINTEST or is_behind_scan)
        and s["text"].strip()
    ]
    if not suspects:
        return False, hidden
    # Invisible words over ink are that ink's text, and white words on a dark ground are plain to see.
    total = sum(len(span["text"]) for span in spans)
    # A few such words are not shown by the page's other words, which they may happen to lie on.
    are_few = 3 * sum(len(span["text"]) for span in suspects) < total
    view = View(content, (0, 0, content.width, content.height), 1, text=not are_few, hollow=True)
    over_ink = 0
    for span in suspects:
        left, top, right, bottom = content.placed(span["bbox"])
        under = view.cut((left - 1, top - 1, right + 1, bottom + 1))
        if under and min(under) > _PAPER:
            hidden |= not any(s is not span and s["text"] == span["text"] and s["alpha"] for s in spans)
            span["text"] = ""
        elif not span["alpha"] or is_behind_scan:
            over_ink += len(span["text"])
    return 2 * over_ink > sum(len(span["text"]) for span in spans), hidden


def _is_tiny(span: Raw, direction: tuple[float, float]) -> bool:
    """A Type 3 font may have any unit, so the box of the letters must be as small as their size says."""
    left, top, right, bottom = span["bbox"]
    return bool((bottom - top if abs(direction[0]) > 0.7 else right - left) < _TINY_LINE)


def _is_behind_scan(content: Content) -> bool:
    """Whether a picture of the page hides all its text. Some OCR software saves its layer so."""
    page = (0, 0, content.width, content.height)
    if not any((x1 - x0) * (y1 - y0) > 0.8 * page[2] * page[3] for x0, y0, x1, y1 in content.pictures):
        return False
    kinds = [kind for kind, _ in content.page.get_bboxlog() if kind in ("fill-text", "fill-image")]
    if len(set(kinds)) < 2 or kinds[-1] != "fill-image":
        return False
    return View(content, page, 0.5, text=True).samples == View(content, page, 0.5, text=False).samples


def mark_covered(
    content: Content, lines: Lines, letters: Letters, aside: list[Line], icons: list[Area]
) -> bool:
    """Mark the letters that the page does not show. Returns whether any word or figure is lost so.

    The lines that are set `aside` are not judged, but their ink may lie on a cover.
    """
    suspects = dict.fromkeys(line for line in _suspects(content, lines) if line.alpha)
    if not suspects:
        return False
    covers = [
        cover
        for cover in _covers(content, list(suspects))
        if not any(is_inside(cover[1], icon) for icon in icons)
    ]
    if not covers:
        return False
    near = {
        line for _, area in covers for line in lines.between(area[1] - lines.largest, area[3] + lines.largest)
    }
    drawn = _in_drawing_order(content, sorted([*near, *aside], key=lambda line: line.drawn), letters)
    spared = {letter for line in aside for letter in letters.pop(line, ())}
    judged = [d for d in drawn if d.letter not in spared]
    beneath = [
        (turn, area, [d for d in judged if d.turn < turn and _is_under(d.letter, area)])
        for turn, area in covers
    ]
    places = [d.letter for _, _, under in beneath for d in under]
    if not places:
        return False
    around = (
        0,
        min(p.baseline - p.size for p in places),
        content.width,
        max(p.baseline + p.size for p in places),
    )
    views = View(content, around, _ZOOM, text=True), View(content, around, _ZOOM, text=False)
    is_lost = False
    for turn, area, under in beneath:
        on_top = [d.letter for d in drawn if d.turn > turn and _overlap(area, _body(d.letter))]
        for letter in _unseen([d.letter for d in under], on_top, area, views):
            letter.fate = Fate.COVERED
            is_lost |= letter.text.isalnum() and not any(_is_same(letter, other) for other in on_top)
    return is_lost


def _covers(content: Content, suspects: list[Line]) -> list[tuple[int, Area]]:
    """The areas that may hide these lines, each with its turn in the drawing order."""
    log = [(kind, content.placed(area)) for kind, area in content.page.get_bboxlog()]
    shapes = [
        shape
        for shape in content.shapes
        if shape.area[3] - shape.area[1] > 2 and any(_reaches(shape.area, line) for line in suspects)
    ]
    inks = {lightness(span["color"]) for line in suspects for span in content.lines[line.drawn]["spans"]}
    covers = [  # A ground hides the words that are about as dark as it is.
        (len(log), shape.area)
        for shape in shapes
        if not shape.is_stroked
        and (light := lightness(shape.colour)) < 0.95
        and any(abs(light - ink) < 0.2 for ink in inks)
    ]
    texts: list[Area] = []
    for turn, (kind, area) in enumerate(log):
        if kind == "fill-text":
            texts.append(area)
        elif (
            kind in _PAINTING
            and area[3] - area[1] > 2
            and not (kind == "stroke-path" and _is_frame(area, content))
            and any(_reaches(area, line) for line in suspects)
            and any(_overlap(area, (x0 + 2, y0 + 3, x1 - 2, y1 - 3)) for x0, y0, x1, y1 in texts)
        ):
            # A path may be several boxes, and the log gives a stroke more room than it takes.
            own = [s for s in shapes if kind == _PAINTING[s.is_stroked] and is_inside(s.area, area)]
            if own and all(shape.alpha < _OPAQUE for shape in own):
                continue
            parts = [shape.area for shape in own]
            if kind == "fill-shade":  # A gradient has no bounds but those that it is clipped to.
                parts += [picture for picture in content.pictures if is_inside(picture, area)]
            if kind == "stroke-path":
                parts += [(x0 + (y1 - y0) / 2, y0, x1 - (y1 - y0) / 2, y1) for x0, y0, x1, y1 in parts]
            covers += [(turn, part) for part in dict.fromkeys([area, *parts])]
    return covers


def _is_frame(area: Area, content: Content) -> bool:
    """Whether a stroked path is thin lines around an area, and no broad stroke across it."""
    return area[3] - area[1] > _WIDEST_STROKE or any(
        shape.is_stroked
        and shape.area[3] - shape.area[1] <= 2
        and shape.area[2] - shape.area[0] > 0.7 * (area[2] - area[0])
        and is_inside(shape.area, area)
        for shape in content.shapes
    )


def _suspects(content: Content, lines: Lines) -> Iterator[Line]:
    """The lines that a picture touches, or a shape that is drawn later or has their colour."""
    for area in content.pictures:
        yield from (line for line in lines.between(area[1], area[3] + lines.largest) if _reaches(area, line))
    for area, colour, _, _, _, after in content.shapes:
        if area[3] - area[1] > 2 and area[2] - area[0] > 2:
            for line in lines.between(area[1], area[3] + 0.2 * lines.largest):
                is_over = line.drawn < after and not (
                    after == line.drawn + 1 and _is_amid_text(content, line)
                )
                if (is_over or line.colour == colour) and _reaches(area, line):
                    yield line


def _is_amid_text(content: Content, line: Line) -> bool:
    """Whether Writer goes on with the next line after this one. It draws its boxes after all the text.

    A shape that is listed in between is the ground of some of the line's words.
    """
    if line.drawn + 1 >= len(content.lines) or not content.is_writers:
        return False
    left, _, _, bottom = content.lines[line.drawn + 1]["bbox"]
    drop = (bottom - line.area[3]) / line.size
    return bool(0.9 < drop < 4 or (abs(drop) < 0.2 and left >= line.right))


def _reaches(area: Area, line: Line) -> bool:
    return _hides_small_letters(area, line.baseline, line.size) and (
        min(area[2], line.right) - max(area[0], line.left) > 0.2 * line.size
    )


def _hides_small_letters(area: Area, baseline: float, size: float) -> bool:
    return area[1] < baseline - 0.45 * size and area[3] > baseline - 0.1 * size


def _is_under(letter: Letter, area: Area) -> bool:
    return area[0] < letter.middle < area[2] and _hides_small_letters(area, letter.baseline, letter.size)


def _overlap(one: Area, other: Area) -> bool:
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]


def _body(letter: Letter) -> Area:
    return (
        letter.left,
        letter.baseline - 0.75 * letter.size,
        letter.right,
        letter.baseline + 0.2 * letter.size,
    )


def _is_same(one: Letter, other: Letter) -> bool:
    return one.text == other.text and abs(one.left - other.left) + abs(one.baseline - other.baseline) < 1


def _in_drawing_order(content: Content, lines: list[Line], letters: Letters) -> list[_Drawn]:
    """Gives each letter its turn. Letters that start at one point take that point's turns in order."""
    turns: defaultdict[tuple[int, int], list[int]] = defaultdict(list)
    for span in content.page.get_texttrace():
        for code, _, origin, _ in span["chars"] if span["type"] == 0 else ():
            if code != ord(" "):
                x, y = content.point(origin)
                turns[round(2 * x), round(2 * y)].append(span["seqno"])
    drawn, turn = [], 0
    for line in lines:
        for letter in letters.seen(line) if line.alpha else ():
            if waiting := turns.get((round(2 * letter.left), round(2 * letter.baseline))):
                turn = waiting.pop(0)  # Or it is the rest of a ligature, and has the turn before.
            drawn.append(_Drawn(letter, turn))
    return drawn


def _unseen(under: list[Letter], on_top: list[Letter], cover: Area, views: tuple[View, View]) -> list[Letter]:
    """The letters that leave no trace in the page's picture. A cover may be translucent, or a mere frame.

    A letter with newer text on top of it cannot be judged so, and goes with the nearest one that can.
    """
    is_hidden: dict[Letter, bool] = {}
    for letter in under:
        left, top, right, bottom = _body(letter)
        inset = 0.15 * (right - left)
        core = (
            max(left + inset, cover[0]),
            max(top, cover[1]),
            min(right - inset, cover[2]),
            min(bottom, cover[3]),
        )
        if letter.text.isalnum() and not any(_overlap(core, _body(other)) for other in on_top):
            shown, bare = (view.cut(core) for view in views)
            if shown:
                is_hidden[letter] = all(abs(a - b) < 8 for a, b in zip(shown, bare, strict=True))
    if not is_hidden:
        return under if on_top and any(letter.text.isalnum() for letter in under) else []
    if len(verdicts := set(is_hidden.values())) == 1:
        return under if True in verdicts else []

    def nearest(letter: Letter) -> Letter:
        return min(
            is_hidden, key=lambda o: abs(o.middle - letter.middle) + 5 * abs(o.baseline - letter.baseline)
        )

    return [letter for letter in under if is_hidden[letter if letter in is_hidden else nearest(letter)]]
