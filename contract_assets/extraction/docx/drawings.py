"""The pictures, shapes and embedded objects in a run: where their bytes are, and how they are laid out."""

import re
from contextlib import suppress
from functools import partial

from contract_assets.extraction.docx.names import VML, R, W
from contract_assets.extraction.docx.parts import Part
from contract_assets.extraction.office.content import Caveat, Content
from contract_assets.extraction.office.numerals import whole_number
from contract_assets.extraction.office.package import Element
from contract_assets.extraction.office.shapes import OUTLINES_IN_A_DRAWING, Shape, frame, in_margin
from contract_assets.extraction.office.sizes import Size, centimetres, size_in_emu
from contract_assets.language.text import Block

DRAWINGS = (W + "drawing", W + "pict", W + "object")
_VML_SHAPES = (VML + "group", VML + "shape", VML + "rect", VML + "roundrect")
_VML_SETTING = re.compile(r"(?:^|;)\s*([\w-]{1,40})\s*:\s*([^;]*)")  # "width:451.3pt;height:9in"
_TURN_UNITS = 60_000  # In a degree.
_TWIPS_PER_CENTIMETRE = 567
_IN_MARGIN = -100.0
_MARGINS = ("leftMargin", "rightMargin", "insideMargin", "outsideMargin")
_BOXES = ("rect", "roundRect", "flowChartProcess")
_LINES = ("line", "straightConnector1")
_WIDEST_FORMULA = 8  # Centimetres.


def read_drawing(drawing: Element, part: Part, content: Content) -> str | list[Block]:
    """The blocks of an embedded document, or what stands in the paragraph's text for the pictures."""
    # What is inside a text box is met again when the box is read.
    own = [
        element
        for element in drawing.iter(
            "{*}OLEObject", W + "objectEmbed", "{*}chart", "{*}relIds", "{*}blip", VML + "imagedata"
        )
        if next(element.iterancestors(*DRAWINGS)) is drawing
    ]
    images = [element for element in own if element.tag.endswith(("}blip", "}imagedata"))]
    size = _size(drawing)
    if len(drawing.findall(".//{*}moveTo")) > OUTLINES_IN_A_DRAWING:
        content.caveats.add(Caveat.OBJECTS)
    for source in (element for element in own if element not in images):
        name = part.target(source.get(R + "id"))
        is_icon = (source.get("DrawAspect") or source.get(W + "drawAspect", "")).lower() == "icon"
        if name is None or "Chart" in source.get("ProgID", "") or source.tag.endswith("}chart"):
            content.caveats.add(Caveat.OBJECTS)
        elif (blocks := content.embedded(partial(part.package.read, name), is_icon=is_icon)) is not None:
            return blocks
        if size.width < _WIDEST_FORMULA:  # A wider object is read from the picture that stands for it.
            return ""
    names = (part.target(image.get(R + "embed") or image.get(R + "id")) for image in images)
    return "".join(
        content.picture(size, partial(part.package.read, name) if name else bytes) for name in names
    )


def shape_of(drawing: Element) -> Shape | None:
    """The place of a drawing that floats, or None for one that stands in its line."""
    if (anchor := drawing.find("{*}anchor")) is not None:
        return _anchored(anchor)
    shape, style = _vml(drawing)
    if style.get("position") != "absolute":
        return None
    is_filled = shape.get("filled") not in ("f", "false") and shape.find(f"{VML}fill[@opacity]") is None
    is_box = shape.tag.endswith("rect") or shape.find(VML + "textbox") is not None
    is_in_front = not is_behind(drawing) and shape.find("{*}wrap[@type]") is None
    turn = 0.0
    with suppress(ValueError):
        turn = float(style.get("rotation", "0"))
    return Shape(
        size=_size(drawing),
        left=_vml_offset(style, "left", "horizontal", ("text", "margin")),
        top=_vml_offset(style, "top", "vertical", ("text",)),
        name=shape.get("id", ""),
        turn=turn,
        is_opaque=is_filled and is_box and is_in_front,
    )


def shape_of_frame(stated: Element) -> Shape:
    """The place of a paragraph that is set in a frame."""
    left, width = (whole_number(stated.get(W + name), 0) / _TWIPS_PER_CENTIMETRE for name in ("x", "w"))
    is_placed = stated.get(W + "x") is not None
    return frame(left if is_placed else None, width, is_from_page=stated.get(W + "hAnchor") == "page")


def is_behind(drawing: Element) -> bool:
    if (anchor := drawing.find("{*}anchor")) is not None:
        return anchor.get("behindDoc") in ("1", "true")
    return _vml(drawing)[1].get("z-index", "").startswith("-")


def _anchored(anchor: Element) -> Shape:
    look = anchor.find("{*}graphic/*/{*}wsp/{*}spPr")
    turned = anchor.find(".//{*}xfrm[@rot]")
    named = anchor.find("{*}docPr")
    is_in_front = anchor.get("behindDoc") not in ("1", "true") and anchor.find("{*}wrapNone") is not None
    size, across = _size(anchor), anchor.find("{*}positionH")
    from_edge = _offset(across, ("page",))
    return Shape(
        size=size,
        left=_offset(across, ("column", "margin")) if from_edge is None else in_margin(from_edge, size.width),
        top=_offset(anchor.find("{*}positionV"), ("paragraph",)),
        name="" if named is None else named.get("name", ""),
        turn=0 if turned is None else whole_number(turned.get("rot"), 0) / _TURN_UNITS,
        is_line=look is not None
        and any(each.get("prst") in _LINES for each in look.iterchildren("{*}prstGeom")),
        is_opaque=is_in_front and look is not None and _is_solid(look),
    )


def _is_solid(look: Element) -> bool:
    alpha = look.find("{*}solidFill/*/{*}alpha")
    is_styled = look.find("{*}noFill") is None and look.find("../{*}style/{*}fillRef[@idx='1']") is not None
    is_filled = look.find("{*}solidFill") is not None or is_styled
    is_filled &= alpha is None or alpha.get("val") == "100000"
    return is_filled and any(outline.get("prst") in _BOXES for outline in look.iterchildren("{*}prstGeom"))


def _offset(position: Element | None, origins: tuple[str, ...]) -> float | None:
    origin = None if position is None else position.get("relativeFrom")
    if position is None or origin not in origins:
        return _IN_MARGIN if origin in _MARGINS and "column" in origins else None
    stated = position.findtext("{*}posOffset")
    return size_in_emu(stated, None).width if stated else None


def _vml_offset(style: dict[str, str], side: str, axis: str, origins: tuple[str, ...]) -> float | None:
    is_offset = style.get(f"mso-position-{axis}", "absolute") == "absolute"
    is_known = is_offset and style.get(f"mso-position-{axis}-relative", "text") in origins
    return centimetres(style.get(f"margin-{side}", "")) if is_known else None


def _vml(drawing: Element) -> tuple[Element, dict[str, str]]:
    shape = next(drawing.iter(*_VML_SHAPES), drawing)
    return shape, dict(_VML_SETTING.findall(shape.get("style", "")))


def _size(drawing: Element) -> Size:
    if (extent := next(drawing.iter("{*}extent"), None)) is not None:
        return size_in_emu(extent.get("cx"), extent.get("cy"))
    style = _vml(drawing)[1]
    return Size(centimetres(style.get("width", "")), centimetres(style.get("height", "")))
