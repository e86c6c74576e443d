"""Renders a page of a PDF or an image as PNG, so that the review app can highlight paragraphs on it."""

import io

from contract_assets.extraction import signed
from contract_assets.extraction.detect import is_picture
from contract_assets.extraction.models import Limits
from contract_assets.extraction.refusals import check_limit, corrupt
from contract_assets.messages import Message
from contract_assets.messages.failures import Failure

_LONGEST_SIDE = 6000  # Pixels.


def render(data: bytes, page: int, width: int) -> bytes:
    """A PNG of a PDF's or an image's page, counted from 1, as a viewer shows it and `width` pixels wide."""
    data = signed.opened(data, Limits()).content or data
    return _of_image(data, page, width) if is_picture(data) else _of_pdf(data, page, width)


def _of_pdf(data: bytes, number: int, width: int) -> bytes:
    import pymupdf

    from contract_assets.extraction.pdf.opening import opened

    with opened(data) as document:
        _check_number(number, document.page_count)
        page = document[number - 1]
        for picture in page.get_image_info():
            check_limit("pixels", picture["width"] * picture["height"], Limits().pixels)
        across, down = _size(page.rect.width, page.rect.height, width)
        png: bytes = page.get_pixmap(
            matrix=pymupdf.Matrix(across / page.rect.width, down / page.rect.height)
        ).tobytes()
        return png


def _of_image(data: bytes, number: int, width: int) -> bytes:
    from contract_assets.extraction import images

    image, frames = images.opened(data, Limits())
    _check_number(number, len(frames))
    try:
        picture = images.as_displayed(image, frames[number - 1], "RGB")
    except images.DAMAGE as error:
        raise corrupt("image") from error
    png = io.BytesIO()
    picture.resize(_size(*picture.size, width)).save(png, "PNG", compress_level=3)
    return png.getvalue()


def _size(across: float, down: float, width: int) -> tuple[int, int]:
    scale = min(width / across, _LONGEST_SIDE / max(across, down))
    return max(round(across * scale), 1), max(round(down * scale), 1)


def _check_number(number: int, count: int) -> None:
    if not 1 <= number <= count:
        raise Failure.permanent(
            "no_such_page", Message("extraction.no_such_page", number=number, count=count)
        )
