"""An open element of a web page, and how its style sets it and its text on the page."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from contract_assets.extraction.html import overlays
from contract_assets.extraction.html.overlays import Overlay
from contract_assets.extraction.html.showing import (
    HEADINGS,
    LISTS,
    Inherited,
    LeftOut,
    is_comment,
)
from contract_assets.extraction.html.styles import Style
from contract_assets.extraction.office.content import Caveat, Content
from contract_assets.extraction.office.struck import struck
from contract_assets.extraction.office.symbols import in_font, raised

BLOCKS = {
    *HEADINGS, *LISTS, "p", "div", "li", "dl", "dt", "dd", "table", "caption", "tr", "td", "th", "pre",
    "hr", "blockquote", "center", "address", "section", "article", "aside", "header", "footer", "main",
    "nav", "form", "fieldset", "legend", "figure", "figcaption", "details", "summary", "body", "html",
}  # fmt: skip

# Letters that the Symbol fonts draw as bullets.
_SYMBOL_BULLET = re.compile(r"^[·§Øüo\uf000-\uf0ff](?=\xa0|$)")


@dataclass(slots=True)
class Element:
    tag: str
    style: Style = field(default_factory=Style)
    inherited: Inherited = field(default_factory=Inherited)
    left_out: LeftOut = None
    is_block: bool = False
    aside: list[str] | None = None  # The words of the overlay that it is in.
    overlay: Overlay | None = None
    words: str = ""  # Its own last text.
    after: str = ""  # What CSS puts after it.
    first_block: int | None = None  # Of one that is positioned.


def is_block(tag: str, style: Style) -> bool:
    display = style.own.get("display", "")
    is_inline = display == "inline" and tag == "div"
    is_drop_cap = tag == "span" and style.own.get("float") == "left"
    return (tag in BLOCKS and not is_inline) or (display in ("block", "list-item") and not is_drop_cap)


def overlay_of(
    element: Element, parent: Element, attributes: Mapping[str, str], content: Content
) -> Overlay | None:
    """What the element is, if it lies over the text or beside it."""
    if is_comment(element.tag, attributes, element.style):
        return Overlay.COMMENT
    own = element.style.own
    is_hanging = element.tag == "span" and "margin-left" in own and overlays.is_pale_in_margin(own)
    hanging = Overlay.HANGING if is_hanging and element.left_out is None else None
    if "position" not in own and "float" not in own:
        return (overlays.by_class(element.tag, attributes) or hanging) if element.left_out is None else None
    if parent.tag == "th":  # A slanted head.
        return None
    under = parent.words if parent.style.own.get("position") == "relative" else ""
    overlay = overlays.overlay_of(attributes, own, under)
    if overlay is not Overlay.UNKNOWN:
        return overlay if overlay is not Overlay.PATCH or element.left_out is None else None
    is_in_text = bool(parent.words.strip()) and parent.style.own.get("position") != "absolute"
    if not is_in_text and element.left_out is None and overlays.is_white_box(own):
        content.caveats.add(Caveat.COVERED)
    return overlay if is_in_text and element.left_out is None and element.tag != "img" else hanging


def as_drawn(text: str, inherited: Inherited, *, is_preformatted: bool) -> str:
    """Text as it looks when raised, struck out or set in a font of symbols."""
    text = raised(text) if inherited.is_raised else text
    if inherited.is_word_marker:
        text = _SYMBOL_BULLET.sub("•", text)
    elif inherited.symbol_font:
        text = in_font(text, inherited.symbol_font)
    if inherited.is_struck:  # Line by line, since the lines may become paragraphs.
        is_split = inherited.keeps_lines or is_preformatted
        text = "\n".join(map(struck, text.split("\n"))) if is_split else struck(text)
    return text
