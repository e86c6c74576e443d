"""The frames and shapes of an OpenDocument text: their place, their picture and their embedded object."""

import math
import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from contract_assets.extraction.models import Limits
from contract_assets.extraction.odt.names import DRAW, FO, HREF, OFFICE, STYLE, SVG, TEXT
from contract_assets.extraction.odt.styles import Style
from contract_assets.extraction.office import outlines
from contract_assets.extraction.office.content import Content
from contract_assets.extraction.office.package import Element, Package, packed
from contract_assets.extraction.office.pictures import Picture
from contract_assets.extraction.office.shapes import IN_MARGIN, Column, Shape, line_between
from contract_assets.extraction.office.sizes import UNCROPPED, Crop, Size, centimetres
from contract_assets.language.text import Block
from contract_assets.messages.failures import Failure

_TURN = re.compile(r"rotate ?\((-?\d{1,3}(?:\.\d{1,20})?)\)")  # In radians.
_WIDEST_FORMULA = 8  # Centimetres.


def is_on_sheet(element: Element) -> bool:
    """Whether a shape lies over a workbook's cells, where it is not known which it covers."""
    return (
        element.tag != DRAW + "line" and next(element.iterancestors(OFFICE + "spreadsheet"), None) is not None
    )


def columns_of(shared: Element | None) -> dict[str | None, Column]:
    """The text's column on each master page."""
    if shared is None:
        return {}
    sides = ("page-width", "margin-left", "margin-right")
    layouts = {
        layout.get(STYLE + "name"): Column.between(*(centimetres(page.get(FO + side, "")) for side in sides))
        for layout in shared.iter(STYLE + "page-layout")
        for page in layout.iterchildren(STYLE + "page-layout-properties")
    }
    pages = shared.iter(STYLE + "master-page")
    return {
        page.get(STYLE + "name"): layouts.get(page.get(STYLE + "page-layout-name"), Column())
        for page in pages
    }


def shape_of(element: Element, style: Style, column: Column) -> Shape | None:
    """The place of a shape that floats, or None for one that stands in its line."""
    anchor = element.get(TEXT + "anchor-type")
    if anchor in ("as-char", None):
        return None
    if element.tag == DRAW + "line":
        x1, x2, y1, y2 = (centimetres(element.get(SVG + end, "")) for end in ("x1", "x2", "y1", "y2"))
        return line_between(x1, y1, x2, y2)
    is_group = element.tag == DRAW + "g"
    if is_group and (first := element.find(f".//*[@{SVG}width]")) is not None:  # It has no place of its own.
        element = first
    x, y = element.get(SVG + "x"), element.get(SVG + "y")
    is_box = element.tag != DRAW + "frame" or element.find(DRAW + "text-box") is not None
    size, place = _size(element), style.side or (centimetres(x) if x else None)
    form = next(element.iterchildren(DRAW + "enhanced-geometry"), element)
    kind = form.get(DRAW + "type", "").lower()
    return Shape(
        size=size,
        left=IN_MARGIN
        if style.origin.endswith("-margin")
        else column.left_of(place, size.width, is_from_page=anchor == "page" or style.origin == "page"),
        column=column,
        is_callout="callout" in kind and "arrow" not in kind,
        is_faint=style.is_behind and form.get(DRAW + "text-path") == "true",
        may_cover=style.is_in_front
        and (is_group or (size.is_word and element.find(DRAW + "image") is not None)),
        top=centimetres(y) if y and anchor != "page" else None,
        name=element.get(DRAW + "name", ""),
        turn=_turn(element),
        is_opaque=style.is_opaque and is_box and not is_group,
    )


def read_frame(frame: Element, style: Style, package: Package, content: Content) -> str | list[Block]:
    """The blocks of a frame's embedded document, or what stands in the text for its picture."""
    size = _size(frame)
    forms = (each.get(SVG + "d") or each.get(DRAW + "enhanced-path", "") for each in frame.iter(f"{DRAW}*"))
    paths = [path.replace("N", "") for path in forms if path]  # N ends a set of outlines.
    count = outlines.count_in(paths)
    if mark := outlines.mark(paths if len(paths) == 1 and style.background else [], count, size, content):
        return mark
    for source in frame.iterchildren(DRAW + "object", DRAW + "object-ole"):
        name = source.get(HREF, "").removeprefix("./").rstrip("/")
        if (blocks := content.embedded(partial(_object_bytes, name, package))) is not None:
            return blocks
        if size.width < _WIDEST_FORMULA:  # A wider object is read from the picture that stands for it.
            return ""
    # A frame may offer one picture in several formats, of which the last is the most common.
    names = [image.get(HREF, "") for image in frame.iterchildren(DRAW + "image")]
    chosen = next(
        (name for name in names if name.lower().endswith((".emf", ".wmf"))),
        names[-1] if names else style.picture or None,
    )
    if chosen is None:
        return ""
    load: Callable[[], bytes] = partial(package.read, chosen) if chosen in package else bytes
    return content.pictures.mark(Picture(size, load, crop=_crop(style.clip, load), turn=_turn(frame)))


def _turn(element: Element) -> float:
    found = _TURN.search(element.get(DRAW + "transform", ""))
    return -math.degrees(float(found[1])) if found else 0


def _crop(clip: str, load: Callable[[], bytes]) -> Crop:
    """A clip is stated in lengths of the picture at its own resolution."""
    lengths = [centimetres(length) for length in clip.removeprefix("rect(").replace(",", " ").split()]
    if len(lengths) != 4 or max(lengths) <= 0:
        return UNCROPPED
    from contract_assets.extraction import images

    top, right, bottom, left = lengths
    with suppress(Failure, *images.DAMAGE):
        image = images.opened(load(), Limits())[0]
        width, height = (
            side * 2.54 / (dpi or 96)
            for side, dpi in zip(image.size, image.info.get("dpi", (0, 0)), strict=True)
        )
        return Crop(left / width, top / height, right / width, bottom / height)
    return UNCROPPED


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
