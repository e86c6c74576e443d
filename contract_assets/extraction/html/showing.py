"""Decides from an element's tag, attributes and style whether and how its text is shown."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal

from contract_assets.extraction.html.overlays import is_off_page
from contract_assets.extraction.html.styles import TRANSPARENT, UNKNOWN, Style, colour_of
from contract_assets.extraction.office.colours import BLACK, WHITE, is_unseen
from contract_assets.extraction.office.content import Caveat
from contract_assets.extraction.office.symbols import is_symbol_font
from contract_assets.language.text import ParagraphKind

HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
LISTS = {"ol", "ul", "menu", "dir"}
NEVER_TEXT = {
    "script",
    "style",
    "title",
    "template",
    "noscript",
    "noframes",
    "iframe",
    "xml",
    "desc",
    "defs",
    "metadata",
    "datalist",
}

# Comments, as Word and LibreOffice save them.
_COMMENT_ANCHORS = {"msocomanchor", "msocomoff", "comment-indicator"}
_COMMENT_CLASSES = {"msocomtxt", "MsoCommentText"}
_LIST_TYPES = {"1": "decimal", "a": "lower-alpha", "A": "upper-alpha", "i": "lower-roman", "I": "upper-roman"}
_LIST_STYLE = re.compile(r"(?:lower|upper)-\w+|decimal(?:-leading-zero)?|disc|circle|square|^none")
_ZERO = re.compile(r"0+(?:\.0*)?[a-z%]*")
_SIZELESS = re.compile(rf"{_ZERO.pattern}|(?:1|0?\.\d+)p[xt]")


@dataclass(frozen=True, slots=True)
class Inherited:
    kind: ParagraphKind = ParagraphKind.BODY
    list_style: str = "disc"
    is_invisible: bool = False
    is_sizeless: bool = False
    is_struck: bool = False
    is_raised: bool = False
    is_word_marker: bool = False
    keeps_lines: bool = False
    colour: str = ""  # This and the next are RRGGBB where they are known.
    background: str = WHITE
    symbol_font: str = ""


# None for an element that is read. For one that is left out, the warning to give if it has text, or "".
LeftOut = Caveat | Literal[""] | None


def is_comment(tag: str, attributes: Mapping[str, str], style: Style) -> bool:
    classes = attributes.get("class", "").split()
    return (
        tag == "comment"
        or style.own.get("mso-element") == "comment"
        or not _COMMENT_CLASSES.isdisjoint(classes)
    )


def left_out(tag: str, attributes: Mapping[str, str], style: Style) -> LeftOut:
    classes = attributes.get("class", "").split()
    if tag in NEVER_TEXT or _COMMENT_ANCHORS.intersection(classes):
        return ""
    if tag == "a" and attributes.get("href", "").startswith("#cmnt"):  # As Google Docs links a comment.
        return ""
    if tag == "del" or "msoDel" in classes:
        return Caveat.CHANGES
    if tag in ("html", "body"):  # Hidden only until a script has run.
        return None
    is_hidden = style.own.get("display", "none" if "hidden" in attributes else "") == "none"
    is_hidden |= bool(style.own) and is_off_page(style.own)
    return Caveat.HIDDEN if is_hidden or _ZERO.fullmatch(style.own.get("opacity", "")) else None


def inherit(parent: Inherited, tag: str, attributes: Mapping[str, str], style: Style) -> Inherited:
    own, inherited = style.own, parent
    if tag in HEADINGS and parent.kind is ParagraphKind.BODY:
        inherited = replace(inherited, kind=ParagraphKind.HEADING)
    is_note = own.get("mso-element") in ("footnote", "endnote", "header", "footer")
    if is_note or (tag == "div" and _is_libreoffice_note(attributes)):
        inherited = replace(inherited, kind=ParagraphKind.NOTE)
    if tag in LISTS or tag == "li":
        default = parent.list_style if tag == "li" else "decimal" if tag == "ol" else "disc"
        inherited = replace(inherited, list_style=_LIST_TYPES.get(attributes.get("type", ""), default))
    if "list-style" in own and (named := _LIST_STYLE.search(own["list-style"])):
        inherited = replace(inherited, list_style=named[0])
    if "visibility" in own and tag not in ("html", "body"):
        inherited = replace(inherited, is_invisible=own["visibility"] in ("hidden", "collapse"))
    if "font-size" in own:
        inherited = replace(inherited, is_sizeless=bool(_SIZELESS.fullmatch(own["font-size"])))
    elif parent.is_sizeless and (
        tag == "table" or "size" in attributes or "font:" in attributes.get("style", "")
    ):
        inherited = replace(inherited, is_sizeless=False)
    if "white-space" in own:
        inherited = replace(inherited, keeps_lines=own["white-space"].startswith("pre"))
    if tag in ("s", "strike") or "line-through" in own.get("text-decoration", ""):
        inherited = replace(inherited, is_struck=True)
    if tag == "sup" or own.get("vertical-align") == "super":
        inherited = replace(inherited, is_raised=True)
    if tag == "span" and "mso-list:ignore" in attributes.get("style", "").lower().replace(" ", ""):
        inherited = replace(inherited, is_word_marker=True)
    if font := own.get("font-family") or attributes.get("face"):
        font = font.partition(",")[0].strip("\"' ").lower()
        inherited = replace(inherited, symbol_font=font if is_symbol_font(font) and font != "symbol" else "")
    return _coloured(inherited, tag, attributes, own)


def _coloured(
    inherited: Inherited, tag: str, attributes: Mapping[str, str], own: Mapping[str, str]
) -> Inherited:
    if not own and not attributes and tag != "a":
        return inherited
    if colour := own.get("color") or attributes.get("text" if tag == "body" else "color"):
        inherited = replace(inherited, colour=colour_of(colour))
    elif tag == "a" and inherited.colour:
        inherited = replace(inherited, colour="")
    stated = own.get("background-color") or own.get("background") or attributes.get("bgcolor", "none")
    # A picture, or whatever a positioned element lies over, may be of any colour.
    has_picture = "background" in attributes or "(" in own.get("background-image", "")
    if has_picture or own.get("position") in ("absolute", "fixed"):
        return replace(inherited, background=UNKNOWN)
    if stated != "none" and (background := colour_of(stated)) != TRANSPARENT:
        is_blacked_out = tag in ("span", "mark") and not inherited.colour and is_unseen(BLACK, background)
        return replace(inherited, background=background, colour=BLACK if is_blacked_out else inherited.colour)
    return inherited


def _is_libreoffice_note(attributes: Mapping[str, str]) -> bool:
    is_footnote = attributes.get("id", "").startswith(("sdfootnote", "sdendnote"))
    return is_footnote or attributes.get("title") in ("header", "footer")
