"""The frames and shapes of an OpenDocument text: their place, their picture and their embedded object."""

import math
import re
from functools import partial

from contract_assets.extraction.odt.names import DRAW, HREF, OFFICE, SVG, TEXT
from contract_assets.extraction.odt.styles import Style
from contract_assets.extraction.office.content import Caveat, Content
from contract_assets.extraction.office.package import Element, Package, packed
from contract_assets.extraction.office.shapes import OUTLINES_IN_A_DRAWING, Shape, in_margin
from contract_assets.extraction.office.sizes import Size, centimetres
from contract_assets.language.text import Block

_TURN = re.compile(r"rotate ?\((-?\d{1,3}(?:\.\d{1,20})?)\)")  # In radians.
_WIDEST_FORMULA = 8  # Centimetres.


def is_on_sheet(element: Element) -> bool:
    """Whether a shape lies over a workbook's cells, where it is not known which it covers."""
    return (
        element.tag != DRAW + "line" and next(element.iterancestors(OFFICE + "spreadsheet"), None) is not None
    )


def shape_of(element: Element, style: Style) -> Shape | None:
    """The place of a shape that floats, or None for one that stands in its line."""
    anchor = element.get(TEXT + "anchor-type")
    if anchor in ("as-char", None):
        return None
    if element.tag == DRAW + "line":
        x1, x2, y1, y2 = (centimetres(element.get(SVG + end, "")) for end in ("x1", "x2", "y1", "y2"))
        return Shape(Size(abs(x2 - x1), abs(y2 - y1)), min(x1, x2), min(y1, y2), is_line=True)
    x, y, turn = (
        element.get(SVG + "x"),
        element.get(SVG + "y"),
        _TURN.search(element.get(DRAW + "transform", "")),
    )
    is_box = element.tag != DRAW + "frame" or element.find(DRAW + "text-box") is not None
    size, left = _size(element), centimetres(x) if x else None
    return Shape(
        size=size,
        left=in_margin(left, size.width)
        if left is not None and (anchor == "page" or style.is_from_page)
        else left,
        top=centimetres(y) if y and anchor != "page" else None,
        name=element.get(DRAW + "name", ""),
        turn=math.degrees(float(turn[1])) if turn else 0,
        is_opaque=style.is_opaque and is_box and element.tag != DRAW + "g",
    )


def read_frame(frame: Element, package: Package, content: Content) -> str | list[Block]:
    """The blocks of a frame's embedded document, or what stands in the text for its picture."""
    size = _size(frame)
    outlines = (
        each.get(SVG + "d") or each.get(DRAW + "enhanced-path", "") for each in frame.iter(f"{DRAW}*")
    )
    if sum(path.upper().count("M") for path in outlines) > OUTLINES_IN_A_DRAWING:
        content.caveats.add(Caveat.OBJECTS)
    for source in frame.iterchildren(DRAW + "object", DRAW + "object-ole"):
        name = source.get(HREF, "").removeprefix("./").rstrip("/")
        if (blocks := content.embedded(partial(_object_bytes, name, package))) is not None:
            return blocks
        if size.width < _WIDEST_FORMULA:  # A wider object is read from the picture that stands for it.
            return ""
    # A frame may offer one picture in several formats, of which the last is the most common.
    names = [image.get(HREF, "") for image in frame.iterchildren(DRAW + "image")]
    chosen = next(
        (name for name in names if name.lower().endswith((".emf", ".wmf"))), names[-1] if names else None
    )
    if chosen is None:
        return ""
    return content.picture(size, partial(package.read, chosen) if chosen in package else bytes)


def _object_bytes(name: str, package: Package) -> bytes:
    """An OLE object is one part. LibreOffice's own is a folder, which is packed as a file."""
    if not name.strip("./"):
        return b""
    if name in package and package.size(name):
        return package.read(name)
    parts = {
        part: package.read(f"{name}/{part}")
        for part in ("content.xml", "styles.xml")
        if f"{name}/{part}" in package
    }
    body = re.search(rb"<office:(spreadsheet|text)[ >]", parts.get("content.xml", b""))
    return packed({"mimetype": b"application/vnd.oasis.opendocument." + body[1], **parts}) if body else b""


def _size(element: Element) -> Size:
    return Size(centimetres(element.get(SVG + "width", "")), centimetres(element.get(SVG + "height", "")))
