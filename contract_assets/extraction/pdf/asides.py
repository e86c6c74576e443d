"""Takes out of a page's flow the text that is no part of it: watermarks and stamps."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from operator import attrgetter

from contract_assets.extraction.layout.sheet import Piece, joined, rows_of
from contract_assets.extraction.pdf.content import WHITE, Area, Content, Shape, is_grey, lightness
from contract_assets.extraction.pdf.letters import Letters
from contract_assets.extraction.pdf.lines import Line, Lines
from contract_assets.extraction.wording import NUMBERED_LINE, ends_item, opens_as

_CODE = re.compile(r"[0-9A-Fa-f]{8}-?[0-9A-Fa-f]{4}")  # A certificate's or an envelope's number.
_SIGNED = re.compile(r"подписан[оа]?\b|падпісан|signed")
_ELECTRONICALLY = re.compile(r"электрон|цифров|\b(?:у?к?эп|эцп|элп)\b|electronic|digital|\be-?sign")
_FIFTH = re.compile(r"\d{0,3}[05](?= )")
_HIGHEST_STAMP = 120  # Points.
_LONGEST_TITLE = 130


def note_of(lines: Sequence[Piece]) -> Piece:
    """The lines as one piece of text, in a box that holds them all."""
    text = " ".join(joined(row).text for row in rows_of(lines))
    top, bottom = min(line.top for line in lines), max(line.bottom for line in lines)
    return Piece.filling(
        text, (min(line.left for line in lines), top, max(line.right for line in lines), bottom)
    )


def watermarks(content: Content, lines: Lines, usual: Line) -> list[Line]:
    """The level watermarks: faint or huge words that lie across the text, repeat, or stand out of turn."""
    odd = [
        line
        for line in lines.all
        if line.colour != usual.colour or line.alpha != usual.alpha or line.size > 1.8 * usual.size
    ]
    darkest = min(lines.all, key=lambda line: lightness(line.colour, line.alpha or 255)) if odd else usual
    if (
        lightness(usual.colour, usual.alpha) > 0.55 and darkest is not usual
    ):  # The watermark has most letters.
        usual, odd = darkest, [line for line in lines.all if line is not darkest]
    repeats = Counter(line.text for line in odd)
    found = _spelled_out(odd, lines, usual)
    for line in odd:
        if len(line.text) < 3 or line.colour == WHITE or not line.alpha or NUMBERED_LINE.match(line.text):
            continue
        light = lightness(line.colour, line.alpha)
        is_translucent = line.alpha < 0.65 * usual.alpha
        is_faint = (light > 0.45 or is_translucent) and light > lightness(usual.colour, usual.alpha) + 0.25
        is_huge = line.size > 1.8 * usual.size
        if not (is_faint or is_huge) or not any(map(str.isalpha, line.text)):
            continue
        if any(s.colour == line.colour and not s.is_stroked and holds(s.area, line) for s in content.shapes):
            continue  # It cannot be seen on that ground.
        is_pale = is_faint and (is_translucent or light > 0.68) and not _is_on_dark_ground(content, line)
        is_large = line.size > 1.25 * usual.size
        if (
            (opens_as(line.text, "watermarks") and (is_pale or len(line.text.split()) == 1))
            or (
                is_pale
                and (is_large or repeats[line.text] > 2)
                and _is_out_of_turn(line, lines, or_outermost=True)
            )
            or (is_pale and not ends_item(line.text) and _is_out_of_turn(line, lines, or_outermost=False))
            or any(
                other.is_set_like(usual) and other.text != line.text and (is_large or "__" not in other.text)
                for other in lines.crossed_by(line)
            )
        ):
            found.append(line)
    texts = {line.text for line in found}
    return [line for line in odd if line.text in texts]


def _spelled_out(odd: list[Line], lines: Lines, usual: Line) -> list[Line]:
    """The huge pale letters of a watermark that is set one letter at a time."""
    pale = [line for line in odd if line.size > 2.5 * usual.size and lightness(line.colour, line.alpha) > 0.6]
    is_mark = len(pale) > 1 and any(map(lines.crossed_by, pale))
    return [line for line in pale if len(line.text) < 3] if is_mark else []


def with_line_numbers_apart(lines: list[Line], content: Content) -> list[Line]:
    """The lines, with each fifth line's number parted from words that it stands too close to."""
    if not lines or not _FIFTH.match(min(lines, key=attrgetter("left")).text):
        return lines
    numbered = {
        line: found for line in lines if line.text[0].isdigit() and (found := _FIFTH.match(line.text))
    }
    if len(numbered) < 2:
        return lines
    margin = min((line.left for line in lines if line not in numbered and len(line.text) > 20), default=0)
    letters, parted = Letters(content), []
    for line in lines:
        is_out = line in numbered and line.left < margin - 0.5 * line.size
        gap = (
            letters[line][numbered[line].end()] if is_out and line.text[0] == letters[line][0].text else None
        )
        parted += letters.parted(line, gap.middle) if gap and gap.right < margin + 5 * line.size else [line]
    return parted


def _is_on_dark_ground(content: Content, line: Line) -> bool:
    return any(
        not s.is_stroked and lightness(s.colour, s.alpha) < 0.6 and holds(s.area, line)
        for s in content.shapes
    )


def _is_out_of_turn(line: Line, lines: Lines, *, or_outermost: bool) -> bool:
    """Whether the line is drawn before or after all the others, or else away from its neighbours."""
    others = [other for other in lines.all if other.alpha != line.alpha or not other.is_set_like(line)]
    before = [other for other in others if other.drawn < line.drawn]
    after = [other for other in others if other.drawn > line.drawn]
    if before and after:
        return False
    if before:
        return or_outermost or any(other.baseline > line.baseline + 0.3 * line.size for other in before)
    return any(other.baseline < line.baseline - 0.3 * line.size for other in after)


def holds(area: Area, line: Piece) -> bool:
    return area[0] - 2 < line.left < area[2] and area[1] < line.baseline - 0.3 * line.size < area[3]


def stamps(lines: list[Line], usual: Line) -> list[list[Line]]:
    """The stamps of electronic signatures, each grown from its title. `lines` are in drawing order."""
    found: list[list[Line]] = []
    taken: set[Line] = set()
    if not is_grey(usual.colour):
        heights = [line.baseline for line in lines if line.colour == usual.colour]
        if max(heights) - min(heights) < _HIGHEST_STAMP:  # A nearly empty page has its stamp's type most.
            usual = replace(usual, colour=0)
    capitals = [i for i, line in enumerate(lines) if line.text[0].isupper()]
    titles = [i for i in capitals if opens_as(_opening(lines, i), "stamp_titles")]
    apart = [i for i in capitals if lines[i].colour != usual.colour or lines[i].size < 0.85 * usual.size]
    titles += [i for i in apart if _speaks_as_stamp(lines[i])]
    for index in titles:
        title = lines[index]
        if title in taken or len(title.text) > _LONGEST_TITLE:
            continue
        stamp, margin = [title], min(line.left for line in lines)
        for side in (lines[index + 1 :], reversed(lines[:index])):
            for line in side:
                if line in taken or not _belongs(line, stamp, usual, margin):
                    break
                stamp.append(line)
        if _is_stamp(stamp, usual) or _lies_on_text(stamp, lines):
            found.append(stamp)
            taken.update(stamp)
    return found


def _opening(lines: list[Line], index: int) -> str:
    """A line's words, and if they are few, those of the line under it: a stamp is narrow."""
    line = lines[index]
    if len(line.text) < 22 and index + 1 < len(lines):
        after = lines[index + 1]
        if 0 < after.baseline - line.baseline < 1.7 * line.size and after.is_set_like(line):
            return f"{line.text} {after.text}"
    return line.text


def _speaks_as_stamp(line: Line) -> bool:
    """Whether a line says that something is signed electronically, or gives a certificate's number."""
    if len(line.text) < 50 and line.text[-1] not in ".,;" and _SIGNED.search(text := line.text.lower()):
        return bool(_ELECTRONICALLY.search(text))
    return not is_grey(line.colour) and opens_as(line.text, "stamp_details") and bool(_CODE.search(line.text))


def _lies_on_text(stamp: list[Line], lines: list[Line]) -> bool:
    page = Lines(lines)
    return any(
        other not in stamp and other.left < line.left - 4 * line.size and "__" not in other.text
        for line in stamp
        for other in page.crossed_by(line)
    )


def without_frames(shapes: list[Shape], stamps: list[list[Line]]) -> list[Shape]:
    """The shapes but for those that are drawn with a stamp. Its rules may run through the text."""
    for stamp in stamps:
        first, last = min(line.drawn for line in stamp), max(line.drawn for line in stamp)
        top, bottom = min(line.top for line in stamp) - 12, max(line.bottom for line in stamp) + 12
        shapes = [
            shape
            for shape in shapes
            if not (
                first <= shape.after <= last + 1
                and top < shape.area[1] <= shape.area[3] < bottom
                and any(shape.colour == line.colour for line in stamp)
            )
        ]
    return shapes


def _belongs(line: Line, stamp: list[Line], usual: Line, margin: float) -> bool:
    title = stamp[0]
    distance = min(abs(line.baseline - other.baseline) for other in stamp) / title.size
    if distance < 5 and (opens_as(line.text, "stamp_details") or _CODE.search(line.text)):
        return True
    if line.is_set_like(usual):  # The rest of a box that is set far in.
        return distance < 1.6 and line.left > title.left - 1 and title.left > margin + 8 * usual.size
    if distance < 4 and line.size > 1.3 * title.size and line.text in " ".join(each.text for each in stamp):
        return True  # The signer's name, in large type.
    if not is_grey(line.colour):
        return distance < 9 and any(line.colour == other.colour for other in stamp)
    return distance < 2.6 and any(line.is_set_like(o) and line.font[:5] == o.font[:5] for o in stamp)


def _is_stamp(stamp: list[Line], usual: Line) -> bool:
    """A clause may open with the same words. A stamp has a code or details, or else its own type."""
    title = stamp[0]
    details = sum(opens_as(line.text, "stamp_details") for line in stamp[1:])
    if any(_CODE.search(line.text) for line in stamp) or details > 1:
        return True
    is_apart = not is_grey(title.colour) or (title.size < 0.85 * usual.size and len(stamp) < 8)
    return is_apart and not title.is_set_like(usual)
