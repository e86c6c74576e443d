"""The pictures of a web page. One that is written into the page is read; a linked one is never fetched."""

import base64
import re
from collections.abc import Mapping
from contextlib import suppress

from contract_assets.extraction.office import outlines
from contract_assets.extraction.office.content import Caveat, Content
from contract_assets.extraction.office.pictures import Picture
from contract_assets.extraction.office.sizes import Size, centimetres, natural_size

_PIXELS_PER_CENTIMETRE = 96 / 2.54
_LARGE_PICTURE = 400_000  # Pixels. A scanned page with fewer would be illegible.
_WORD = Size(1, 0.5)  # For a linked picture of unknown size.
_SIDE = re.compile(r"(?<![\w-])(width|height) ?: ?([\d.]{1,12}[a-z]{2})")
_BACKGROUND = re.compile(r"""url\(['"]?((?:data:image/|cid:)[^)'"]*+)""")
_WIDEST_ICON = 6


def file_key(address: str) -> str:
    """The name by which a page's picture is found among the parts of its mail."""
    return address[-200:].strip("<> ").removeprefix("cid:").rpartition("/")[2].lower()


def mark(attributes: Mapping[str, str], content: Content, files: Mapping[str, bytes]) -> str:
    """What stands in the text for an <img>. A mail's larger pictures are read as attachments instead."""
    source, (width, height) = attributes.get("src", ""), _size_of(attributes)
    data = files.get(file_key(source), b"")
    if source.startswith("data:image/svg"):
        if width > _WIDEST_ICON:
            content.caveats.add(Caveat.OBJECTS)
            return ""
        return content.pictures.mark(Picture(Size(width, height), bytes, is_linked=True))
    if not data and not source.startswith("data:image/"):
        if width * height * _PIXELS_PER_CENTIMETRE**2 >= _LARGE_PICTURE and not source.startswith("cid:"):
            content.caveats.add(Caveat.PICTURES)
        size = Size(width or height, height or min(width, _WORD.height)) if width or height else _WORD
        return content.pictures.mark(Picture(size, bytes, is_linked=True))
    is_mailed = bool(data) and source.startswith("cid:")
    with suppress(ValueError):
        data = data or base64.b64decode(source.partition(",")[2])
    if not (width and height) and (own := natural_size(data)) and own.area:
        width = width or height * own.width / own.height or own.width
        height = width * own.height / own.width
    return content.pictures.mark(Picture(Size(width, height), lambda: data, is_fragment=is_mailed))


def background(attributes: Mapping[str, str], content: Content, files: Mapping[str, bytes]) -> str:
    """What stands in the text for a background that is written into the page, on a box of a stated size."""
    style = attributes.get("style", "")
    found = _BACKGROUND.search(style) if "url(" in style else None
    if not found or len(dict(_SIDE.findall(style))) < 2:
        return ""
    return mark({"src": found[1], "style": style}, content, files)


class Drawing:
    """Gathers the paths of an <svg>, which may be letters."""

    def __init__(self, attributes: Mapping[str, str]) -> None:
        self._size = _size_of(attributes)
        self._paths: list[str] = []

    def add(self, tag: str, attributes: Mapping[str, str]) -> None:
        if tag == "use" or "transform" in attributes:  # Such a one is not drawn.
            self._paths.append("?" if tag == "g" else "M?")
        elif tag == "path" and attributes.get("fill") != "none":
            self._paths.append("M0,0 " * attributes.get("d", "").startswith("m") + attributes.get("d", ""))

    def mark(self, content: Content) -> str:
        return outlines.mark(self._paths, outlines.count_in(self._paths), self._size, content)


def _size_of(attributes: Mapping[str, str]) -> Size:
    styled = dict(_SIDE.findall(attributes.get("style", "")))
    return Size(*(centimetres(styled.get(side) or attributes.get(side, "") + "px") for side in Size._fields))
