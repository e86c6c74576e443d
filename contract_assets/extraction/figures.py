"""Reads a picture that stands for a word or a figure of the text, whatever its size and colour."""

import re
import time
from typing import TYPE_CHECKING

from contract_assets.extraction.wording import SIGNATURE
from contract_assets.language.sentences import ends_sentence

if TYPE_CHECKING:
    from PIL.Image import Image

MOST_FIGURES = 60  # In one document. Further ones are reported and not read.
_SIGNING = re.compile(r"__|/\s*$|^\s*/|\bм\.\s?п\b|\bподпис[ьи]\b|\bsignatures?\b|\bsigned\b", re.I)
_GOES_ON = re.compile(r"[,.;)%$€₽]|\(?[a-zа-яёіў]|[A-Z]{3}\b")  # «рублей», "(five)", "USD"
_SENDER = re.compile(r"уважением|regards|sincerely|директора?:?$|director:?$", re.I)
_CONTRAST = 45  # How far ink is from the paper in some colour, in shades of 255.
_HEIGHT = 36  # Pixels. Tesseract reads print of this height best.
_WIDEST = 4000
_SURE = 0.8


def is_for_signing(text: str) -> bool:
    return bool(_SIGNING.search(text) or SIGNATURE.search(text) or _SENDER.search(text))


def awaits_words(before: str, after: str) -> bool:
    """Whether a picture between these words is a part of their sentence, and no signature or bullet."""
    before, after = before[-200:].strip(), after[:200].strip()
    if is_for_signing(before[-25:]) or is_for_signing(after[:12]):
        return False
    if before[-1:] in tuple("$€₽№") or (before and _GOES_ON.match(after)):
        return True
    is_open = before.endswith(":") or not ends_sentence(before)
    is_prose = sum(word.islower() for word in before.split()) > 1
    return is_prose and is_open


def lettering(picture: "Image") -> "Image | None":
    """The picture's ink as black on white, ready for OCR. None if it is of one colour."""
    import numpy as np
    from PIL import Image, ImageOps

    pixels = np.asarray(picture.reduce(-(-max(picture.size) // _WIDEST)), dtype=np.int16)
    distance = np.abs(pixels - np.median(pixels, axis=(0, 1))).max(axis=2)
    ink = distance > _CONTRAST
    if not ink.any():
        return None
    rows, columns = np.flatnonzero(ink.any(axis=1)), np.flatnonzero(ink.any(axis=0))
    shades = 255 - distance * 255 / distance.max()
    image = Image.fromarray(shades[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1].astype(np.uint8))
    width = min(max(image.width * _HEIGHT // image.height, 1), _WIDEST)
    return ImageOps.expand(image.resize((width, _HEIGHT), Image.Resampling.LANCZOS), _HEIGHT, 255)


def words_in(image: "Image", seconds: float, fewest: int = 2) -> tuple[str, float] | None:
    """The one line of print in `lettering`'s result, with OCR's confidence, or None if it is unsure."""
    import numpy as np

    from contract_assets.extraction.ocr import tesseract

    chosen, deadline = tesseract.languages()[:2], time.monotonic() + seconds
    try:
        words = tesseract.words(np.asarray(image), chosen, tesseract.Segmentation.ONE_BLOCK, deadline)
    except tesseract.OutOfTime:
        return None
    text, confidence = " ".join(word.text for word in words), min((w.confidence for w in words), default=0)
    # OCR takes an icon for one letter or figure.
    return (text, confidence) if confidence >= _SURE and sum(map(str.isalnum, text)) >= fewest else None
