"""Runs OCR on a document's large pictures, which may be scanned pages, and inserts their text."""

import re
from collections.abc import Callable
from typing import NamedTuple

from contract_assets.extraction.models import Limits, Reading
from contract_assets.extraction.refusals import check_limit
from contract_assets.language.text import Block
from contract_assets.messages import Message
from contract_assets.messages.failures import Failure, FailureClass

# In square centimetres as laid out. An A4 page has 624, a stamp or a logo under 30.
_PAGE_AREA = 200
_FRAGMENT_AREA = 40
_LITTLE_TEXT = 500  # Characters. A document with less text is probably made of scans.

_LENGTH = re.compile(r"(\d{0,6}\.?\d{1,20})(cm|mm|in|pt|pc|px)")
_CENTIMETRES = {"cm": 1, "mm": 0.1, "in": 2.54, "pt": 2.54 / 72, "pc": 2.54 / 6, "px": 2.54 / 96}


class Picture(NamedTuple):
    position: int  # How many of the body's blocks come before it.
    area: float
    load: Callable[[], bytes]  # Empty for a picture that is only linked to.


def centimetres(length: str) -> float:
    """Convert a length such as "451.3pt" to centimetres. An invalid one is 0."""
    found = _LENGTH.match(length)
    return float(found[1]) * _CENTIMETRES[found[2]] if found else 0


def read_pictures(reading: Reading, pictures: list[Picture], limits: Limits) -> None:
    """Add the text of the large pictures. They count as pages 1, 2, ... in `ocr_pages` and `unread_pages`."""
    has_text = sum(len(block.text) for block in reading.blocks) >= _LITTLE_TEXT
    least_area = _PAGE_AREA if has_text else _FRAGMENT_AREA if reading.blocks else 0
    pictures = [picture for picture in pictures if picture.area >= least_area]
    check_limit("pictures", len(pictures), limits.pages)
    blocks: list[Block] = []
    confidences: list[float] = []
    copied = 0
    for number, picture in enumerate(pictures, 1):
        scan = _scan(picture, limits, has_text)
        if scan is None or scan.unread_pages:
            reading.unread_pages.append(number)
            reading.warnings.append(Message("extraction.picture_unread", number=number))
        elif scan.warnings:
            reading.warnings.append(Message("extraction.picture_unsure", number=number))
        if scan and scan.blocks:
            blocks += reading.blocks[copied : picture.position]
            blocks += [Block(block.text, block.kind) for block in scan.blocks]
            copied = picture.position
            reading.ocr_pages.append(number)
            reading.has_tables |= scan.has_tables
            confidences.append(scan.ocr_confidence or 0)
    if confidences:
        reading.blocks = blocks + reading.blocks[copied:]
        reading.ocr_confidence = sum(confidences) / len(confidences)
        reading.warnings.append(Message("extraction.pictures_read", count=len(confidences)))


def _scan(picture: Picture, limits: Limits, has_text: bool) -> Reading | None:
    from contract_assets.extraction import images

    try:
        data = picture.load()
        return images.read(data, limits) if data else None
    except Failure as failure:
        # A typed contract does not wait for Tesseract because of one illustration.
        is_fatal = failure.failure_class is FailureClass.TRANSIENT or (
            not has_text
            and (failure.failure_class is FailureClass.ENVIRONMENT or failure.code == "too_large")
        )
        if is_fatal:
            raise
        return None
