"""The pictures of a web page. One that is written into the page is read; a linked one is never fetched."""

import base64
import io
import re
from collections.abc import Mapping
from contextlib import suppress

from contract_assets.extraction.office.content import Caveat, Content
from contract_assets.extraction.office.pictures import Size, centimetres

_PIXELS_PER_CENTIMETRE = 96 / 2.54
_LARGE_PICTURE = 400_000  # Pixels. A scanned page with fewer would be illegible.
_WIDEST = 17  # Centimetres. A page is printed no wider.
_SIDE = re.compile(r"(?<![\w-])(width|height) ?: ?([\d.]{1,12}[a-z]{2})")


def mark(attributes: Mapping[str, str], content: Content) -> str:
    """What stands in the text for an <img>. A mail's inline pictures are read as attachments instead."""
    source, styled = attributes.get("src", ""), dict(_SIDE.findall(attributes.get("style", "")))
    width, height = (
        centimetres(styled.get(side) or attributes.get(side, "") + "px") for side in ("width", "height")
    )
    if not source.startswith("data:image/") or source.startswith("data:image/svg"):
        if width * height * _PIXELS_PER_CENTIMETRE**2 >= _LARGE_PICTURE and not source.startswith("cid:"):
            content.caveats.add(Caveat.PICTURES)
        return ""
    from PIL import Image

    from contract_assets.extraction.images import DAMAGE

    data = b""
    with suppress(*DAMAGE):
        data = base64.b64decode(source.partition(",")[2])
        if not width or not height:
            across, down = Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "GIF", "BMP", "WEBP")).size
            width = width or height * across / down or min(across / _PIXELS_PER_CENTIMETRE, _WIDEST)
            height = width * down / across
    return content.picture(Size(width, height), lambda: data)
