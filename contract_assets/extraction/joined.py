"""Puts pictures of pages together as one PDF."""

import io
from collections.abc import Sequence

from contract_assets.extraction import images
from contract_assets.extraction.models import Limits
from contract_assets.extraction.refusals import check_limit, check_size, corrupt
from contract_assets.messages import Message
from contract_assets.messages.failures import Failure

_LONGEST_SIDE = 842  # Points, as of an A4 sheet.
_QUALITY = 92


def to_pdf(pictures: Sequence[tuple[str, bytes]], limits: Limits) -> bytes:
    """A page for each named picture, upright. The same pictures give the same bytes."""
    import pymupdf

    with pymupdf.open() as document:
        for name, data in pictures:
            try:
                image, frames = images.opened(data, limits)
                check_limit("pages", document.page_count + len(frames), limits.pages)
                for frame in frames:
                    picture, jpeg = images.as_displayed(image, frame, "RGB"), io.BytesIO()
                    picture.save(jpeg, "JPEG", quality=_QUALITY)
                    scale = _LONGEST_SIDE / max(picture.size)
                    page = document.new_page(width=picture.width * scale, height=picture.height * scale)
                    page.insert_image(page.rect, stream=jpeg.getvalue())
            except (Failure, *images.DAMAGE) as error:
                raise not_joined(name, error if isinstance(error, Failure) else corrupt("image")) from None
        pdf: bytes = document.tobytes(no_new_id=True)
    check_size(len(pdf), limits)
    return pdf


def not_joined(name: str, cause: Failure) -> Failure:
    return Failure.permanent(cause.code, Message("extraction.not_joined", name=name, why=cause.message))
