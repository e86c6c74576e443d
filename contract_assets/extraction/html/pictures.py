"""The pictures of a web page. One that is written into the page is read; a linked one is never fetched."""

import base64
import io
import re
from collections.abc import Mapping
from contextlib import suppress

from contract_assets.extraction.office.content import Caveat, Content
from contract_assets.extraction.office.sizes import Size, centimetres

_PIXELS_PER_CENTIMETRE = 96 / 2.54
_LARGE_PICTURE = 400_000  # Pixels. A scanned page with fewer would be illegible.
_WIDEST = 17  # Centimetres. A page is printed no wider.
_WORD = Size(1, 0.5)  # For a linked picture of unknown size.
_SIDE = re.compile(r"(?<![\w-])(width|height) ?: ?([\d.]{1,12}[a-z]{2})")
_WIDEST_ICON = 6


def file_key(address: str) -> str:
    """The name by which a page's picture is found among the parts of its mail."""
    return address[-200:].strip("<> ").removeprefix("cid:").rpartition("/")[2].lower()


def mark(attributes: Mapping[str, str], content: Content, files: Mapping[str, bytes]) -> str:
    """What stands in the text for an <img>. A mail's larger pictures are read as attachments instead."""
    source, styled = attributes.get("src", ""), dict(_SIDE.findall(attributes.get("style", "")))
    width, height = (
        centimetres(styled.get(side) or attributes.get(side, "") + "px") for side in ("width", "height")
    )
    data = files.get(file_key(source), b"")
    if source.startswith("data:image/svg"):
        if width > _WIDEST_ICON:
            content.caveats.add(Caveat.OBJECTS)
        return ""
    if not data and not source.startswith("data:image/"):
        if width * height * _PIXELS_PER_CENTIMETRE**2 >= _LARGE_PICTURE and not source.startswith("cid:"):
            content.caveats.add(Caveat.PICTURES)
        size = Size(width or height, height or min(width, _WORD.height)) if width or height else _WORD
        # One that is as small as a word is reported if a sentence leads up to it.
        return content.picture(size, bytes, is_linked=True) if size.is_word else ""
    from PIL import Image

    from contract_assets.extraction.images import DAMAGE

    is_mailed = bool(data) and source.startswith("cid:")
    with suppress(*DAMAGE):
        data = data or base64.b64decode(source.partition(",")[2])
        if not width or not height:
            across, down = Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "GIF", "BMP", "WEBP")).size
            width = width or height * across / down or min(across / _PIXELS_PER_CENTIMETRE, _WIDEST)
            height = width * down / across
    return content.picture(Size(width, height), lambda: data, is_fragment=is_mailed)
