"""Where a Word document's text column and its floating shapes lie on the page, and how the shapes look."""

import re
from contextlib import suppress

from contract_assets.extraction.docx.names import TEXT, VALUE, VML, W, child
from contract_assets.extraction.office.colours import is_pale
from contract_assets.extraction.office.numerals import whole_number
from contract_assets.extraction.office.package import Element
from contract_assets.extraction.office.shapes import CALLOUTS, IN_MARGIN, Column, Shape, line_between
from contract_assets.extraction.office.sizes import Size, centimetres, size_in_emu

_VML_SHAPES = (VML + "group", VML + "shape", VML + "rect", VML + "roundrect", VML + "oval", VML + "line")
_VML_SETTING = re.compile(r"(?:^|;)\s*([\w-]{1,40})\s*:\s*([^;]*)")  # "width:451.3pt;height:9in"
_HALF_CLEAR = 50_000
_TURN_UNITS = 60_000  # In a degree.
_TWIPS_PER_CENTIMETRE = 567
_MARGINS = ("leftMargin", "rightMargin", "insideMargin", "outsideMargin")
_BOXES = ("rect", "roundRect", "flowChartProcess", "ellipse")
_LINES = ("line", "straightConnector1")


def column_of(section: Element) -> Column:
    page, margins = child(section, "pgSz"), child(section, "pgMar")
    if page is None or margins is None:
        return Column()
    return Column.between(_length(page, "w"), _length(margins, "left"), _length(margins, "right"))


def _length(element: Element, name: str) -> float:
    return whole_number(element.get(W + name), 0) / _TWIPS_PER_CENTIMETRE


def shape_of(drawing: Element, column: Column) -> Shape | None:
    """The place of a drawing that floats, or None for one that stands in its line."""
    if (anchor := drawing.find("{*}anchor")) is not None:
        return _anchored(anchor, column)
    shape, style = _vml(drawing)
    if style.get("position") != "absolute":
        return None
    if shape.tag == VML + "line":
        (x1, y1), (x2, y2) = (
            (centimetres(n.strip()) for n in shape.get(end, "").partition(",")[::2]) for end in ("from", "to")
        )
        return line_between(x1, y1, x2, y2)
    is_filled = shape.get("filled") not in ("f", "false") and shape.find(f"{VML}fill[@opacity]") is None
    is_box = shape.tag.endswith(("rect", "oval")) or shape.find(VML + "textbox") is not None
    is_in_front = not is_behind(drawing) and shape.find("{*}wrap[@type]") is None
    turn = 0.0
    with suppress(ValueError):
        turn = float(style.get("rotation", "0"))
    size, origin = size_of(drawing), style.get("mso-position-horizontal-relative", "text")
    side = style.get("mso-position-horizontal", "absolute")
    across = centimetres(style.get("margin-left", "")) if side == "absolute" else side
    is_below = (
        style.get("mso-position-vertical-relative", "text") == "text"
        and style.get("mso-position-vertical", "absolute") == "absolute"
    )
    return Shape(
        size=size,
        left=column.left_of(across, size.width, is_from_page=origin == "page")
        if origin in ("text", "margin", "page")
        else (IN_MARGIN if origin.endswith("margin-area") else None),
        top=centimetres(style.get("margin-top", "")) if is_below else None,
        column=column,
        is_line=shape.get("type") == "#_x0000_t32",
        is_callout=shape.get("type", "").removeprefix("#_x0000_t") in CALLOUTS,
        is_faint=_is_pale(shape) or (is_behind(drawing) and shape.find(TEXT) is not None),  # That is WordArt.
        may_cover=is_in_front and (size.is_word if shape.find(VML + "imagedata") is not None else is_filled),
        name=shape.get("id", ""),
        turn=turn,
        is_opaque=is_filled and is_box and is_in_front,
    )


def shape_of_frame(stated: Element, column: Column) -> Shape:
    """The place of a paragraph that is set in a frame."""
    place = stated.get(W + "xAlign") or (None if stated.get(W + "x") is None else _length(stated, "x"))
    width, is_from_page = _length(stated, "w"), stated.get(W + "hAnchor") == "page"
    return Shape(Size(width, 0), column.left_of(place, width, is_from_page=is_from_page), column=column)


def turn_of(drawing: Element) -> float:
    """How many degrees a drawing is turned, clockwise."""
    turned = drawing.find(".//{*}xfrm[@rot]")
    return 0 if turned is None else whole_number(turned.get("rot"), 0) / _TURN_UNITS


def is_behind(drawing: Element) -> bool:
    if (anchor := drawing.find("{*}anchor")) is not None:
        return anchor.get("behindDoc") in ("1", "true")
    return _vml(drawing)[1].get("z-index", "").startswith("-")


def _anchored(anchor: Element, column: Column) -> Shape:
    look = anchor.find("{*}graphic/*/{*}wsp/{*}spPr")
    named = anchor.find("{*}docPr")
    is_in_front = anchor.get("behindDoc") not in ("1", "true") and anchor.find("{*}wrapNone") is not None
    size, across = size_of(anchor), anchor.find("{*}positionH")
    form = "" if look is None else "".join(each.get("prst", "") for each in look.iterchildren("{*}prstGeom"))
    is_other_solid = form not in (*_BOXES, *_LINES) and any(map(_is_solid, anchor.iter("{*}spPr")))
    down = anchor.find("{*}positionV[@relativeFrom='paragraph']")
    return Shape(
        size=size,
        left=None if across is None else _left(across, size.width, column),
        top=None if down is None else _offset(down),
        column=column,
        name="" if named is None else named.get("name", ""),
        turn=turn_of(anchor),
        is_line=form in _LINES,
        is_opaque=is_in_front and form in _BOXES and look is not None and _is_solid(look),
        is_callout="callout" in form.lower() and "Arrow" not in form,
        is_faint=_is_pale(anchor),
        may_cover=is_in_front
        and (size.is_word if anchor.find("{*}graphic/*/{*}pic") is not None else is_other_solid),
    )


def _is_solid(look: Element) -> bool:
    alpha = look.find("{*}solidFill/*/{*}alpha")
    is_styled = look.find("{*}noFill") is None and look.find("../{*}style/{*}fillRef[@idx='1']") is not None
    is_filled = look.find("{*}solidFill") is not None or is_styled
    return is_filled and (alpha is None or alpha.get("val") == "100000")


def _is_pale(shape: Element) -> bool:
    colours = [each.get(VALUE, "") for each in shape.iter(W + "color")]
    clearness = (
        each
        for fill in shape.iter("{*}textFill")
        for alpha in fill.iter("{*}alpha")
        for each in alpha.values()
    )
    is_clear = any(whole_number(str(share), 0) >= _HALF_CLEAR for share in clearness)
    return is_clear or (bool(colours) and all(map(is_pale, colours)))


def _left(position: Element, width: float, column: Column) -> float | None:
    origin = position.get("relativeFrom")
    if origin not in ("page", "column", "margin"):
        return IN_MARGIN if origin in _MARGINS else None
    place = position.findtext("{*}align") or _offset(position)
    return column.left_of(place, width, is_from_page=origin == "page")


def _offset(position: Element) -> float | None:
    stated = position.findtext("{*}posOffset")
    return size_in_emu(stated, None).width if stated else None


def _vml(drawing: Element) -> tuple[Element, dict[str, str]]:
    shape = next(drawing.iter(*_VML_SHAPES), drawing)
    return shape, dict(_VML_SETTING.findall(shape.get("style", "")))


def size_of(drawing: Element) -> Size:
    if (extent := next(drawing.iter("{*}extent"), None)) is not None:
        return size_in_emu(extent.get("cx"), extent.get("cy"))
    style = _vml(drawing)[1]
    return Size(centimetres(style.get("width", "")), centimetres(style.get("height", "")))
