"""Judges an element that CSS takes out of the flow: a watermark, a remark, a line's number or a patch."""

import re
from collections.abc import Mapping
from enum import Enum, auto

from contract_assets.extraction.html.layout import Layout
from contract_assets.extraction.html.styles import colour_of
from contract_assets.extraction.office.colours import WHITE, is_colour, is_pale, is_unseen
from contract_assets.extraction.office.content import Caveat, Content
from contract_assets.extraction.office.sizes import centimetres
from contract_assets.extraction.wording import is_list_marker, opens_as

_REMARK = re.compile(r"comment|annotation|remark|(?:side|margin)[-_]?note", re.I)
_MARK = re.compile(r"watermark|stamp|line[-_]?n(?:o|um)|\bln\b", re.I)
_ONLY_MARK = re.compile(r"watermark|line[-_]?n(?:o|um|umber)|ln", re.I)
_FAINT = re.compile(r"0?\.[0-4]\d*")
_TRANSLUCENT = re.compile(r"(?:rgb|hsl)a\(.{0,40}, ?0?\.[0-4]\d*\)")
_ASLANT = re.compile(r"rotate\(-?[1-7]\d(?:\.\d+)?deg")
_ZERO = re.compile(r"0[a-z%]*")
_NO_GROUND = ("", "none", "transparent")
_HIGHEST_PATCH = 1.5
_NARROWEST_PATCH = 0.5
_IN_MARGIN = -0.75  # Centimetres.
_LAST_WORD = re.compile(r"(?:\d[\d\s.,]*+|[^\W\d]++\s?)$")
_GREY = 0x70
_FAR_OFF = -20  # Centimetres.


class Overlay(Enum):
    COMMENT = auto()
    MARK = auto()  # A watermark, a stamp or a line's number.
    PATCH = auto()  # Opaque, and as large as the words that it is laid on.
    HANGING = auto()  # A line's number, if it is a bare figure.
    UNKNOWN = auto()  # Within a line of text. Its words tell what it is.


def is_off_page(style: Mapping[str, str]) -> bool:
    """Whether an element is moved out of sight, or is cut down to nothing."""
    sides = ("left", "top") if style.get("position") in ("absolute", "fixed") else ()
    is_flat = style.get("overflow") == "hidden" and any(
        _ZERO.fullmatch(style.get(name, "")) or style.get(name) == "1px"
        for name in ("height", "max-height", "width")
    )
    return is_flat or any(centimetres(style.get(side, "")) < _FAR_OFF for side in (*sides, "text-indent"))


def overlay_of(attributes: Mapping[str, str], style: Mapping[str, str], under: str) -> Overlay | None:
    """What an element is, or None if it is the page's text.

    `under` is the text so far of a positioned parent that is in the flow. A page that is made from a PDF
    positions all its text, so a position alone says nothing.
    """
    is_positioned = style.get("position") in ("fixed", "absolute")
    if not is_positioned and style.get("float") not in ("left", "right"):
        return None
    names = f"{attributes.get('class', '')} {attributes.get('id', '')}"
    if _REMARK.search(names):
        return Overlay.COMMENT
    if _MARK.search(names):
        return Overlay.MARK
    if not is_positioned:
        return Overlay.UNKNOWN if _length(style.get(f"margin-{style['float']}", "")) < _IN_MARGIN else None
    is_faint = _FAINT.fullmatch(style.get("opacity", "")) or _TRANSLUCENT.fullmatch(style.get("color", ""))
    is_large = centimetres(style.get("font-size", "")) > 1
    is_copy = attributes.get("aria-hidden") == "true"
    if (
        is_faint
        or is_copy
        or (is_large and is_pale(colour_of(style.get("color", ""))))
        or _ASLANT.search(style.get("transform", ""))
    ):
        return Overlay.MARK
    is_whole = style.get("width") == "100%" or _ZERO.fullmatch(style.get("inset", ""))
    is_whole = is_whole or _ZERO.fullmatch(style.get("left", ""))
    return Overlay.PATCH if under and is_whole and _ground(style) not in _NO_GROUND else Overlay.UNKNOWN


def is_pale_in_margin(style: Mapping[str, str]) -> bool:
    """Whether an element is grey and hangs out to the left, as a line's number does and no clause's."""
    colour = colour_of(style.get("color", ""))
    is_grey = is_colour(colour) and min(bytes.fromhex(colour)) >= _GREY
    return is_grey and _length(style.get("margin-left", "")) < _IN_MARGIN and _ground(style) in _NO_GROUND


def by_class(tag: str, attributes: Mapping[str, str]) -> Overlay | None:
    """What an element in the flow is, if its class leaves no doubt. A <div> may hold the whole page."""
    names = attributes.get("class", "")
    if tag == "aside" and _REMARK.search(names):
        return Overlay.COMMENT
    return Overlay.MARK if tag in ("span", "td") and _ONLY_MARK.fullmatch(names) else None


def is_white_box(style: Mapping[str, str]) -> bool:
    """Whether a positioned element is white and of a word's or a line's height, as a correction is."""
    is_low = "height" not in style or 0 < centimetres(style["height"]) < _HIGHEST_PATCH
    is_placed = style.get("position") == "absolute" and ("height" in style or "left" in style)
    return is_low and is_placed and is_unseen(colour_of(_ground(style)), WHITE)


def pulled_over(style: Mapping[str, str], before: str) -> str:
    """The word or figure that an opaque element covers by being pulled back along its line."""
    is_pulled = _length(style.get("margin-left", "")) < -_NARROWEST_PATCH and "float" not in style
    found = _LAST_WORD.search(before[-40:]) if is_pulled and _ground(style) not in _NO_GROUND else None
    return found[0] if found else ""


def _length(value: str) -> float:
    """In centimetres. An em is taken at a browser's usual size."""
    return centimetres(value.replace("rem", "pc").replace("em", "pc"))


def _ground(style: Mapping[str, str]) -> str:
    return style.get("background-color") or style.get("background", "")


def place(overlay: Overlay, words: str, under: str, layout: Layout, content: Content) -> str:
    """Keep an overlay's words as a note, or return them if they belong in the line."""
    bare = " ".join(words.split())
    if overlay is Overlay.PATCH:
        content.omit(under, Caveat.COVERED)
        layout.take_back(under)
        return words
    if overlay is Overlay.HANGING and not bare.isdecimal():
        return f"{words} "
    if overlay is Overlay.COMMENT:
        content.comment("", words)
    elif overlay is Overlay.MARK or opens_as(bare, "stamp_titles") or bare.isdecimal():
        content.aside(words)
    elif bare and " ".join(layout.line.split()).endswith(bare):
        content.omit(words)  # Drawn twice, to look bold.
    elif is_list_marker(bare) or not any(map(str.isalnum, bare)):
        return f" {words} "
    else:
        content.comment("", words)
    return ""
