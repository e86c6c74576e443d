"""Reads JPEG, PNG and TIFF files by OCR, each frame of a TIFF as a page."""

import io
import struct
import warnings
from collections.abc import Iterator

from PIL import ExifTags, Image, ImageOps, JpegImagePlugin, PngImagePlugin, TiffImagePlugin

from contract_assets.extraction.layout.pages import DAMAGED, Pages
from contract_assets.extraction.models import Limits, NeedsOcr, Reading
from contract_assets.extraction.refusals import check_pages, check_pixels, corrupt

# What Pillow raises over a damaged file.
DAMAGE = (OSError, SyntaxError, ValueError, EOFError, TypeError, LookupError, ArithmeticError, struct.error)

_LONGEST_SIDE = 5000  # Pixels. OCR gains nothing from more.
_SUBFILE_TYPE, _THUMBNAIL = 254, 1

# Pillow warns of odd metadata, and of sizes that `Limits.pixels` judges instead.
warnings.filterwarnings("ignore", module=r"PIL\.")
Image.MAX_IMAGE_PIXELS = None


def read(data: bytes, limits: Limits) -> Reading:
    image, frames = opened(data, limits)
    if not limits.ocr:
        raise NeedsOcr
    from contract_assets.extraction.ocr.pool import recognise_all

    pages = Pages(len(frames))

    def pictures() -> Iterator[tuple[int, Image.Image]]:
        for number, frame in enumerate(frames, 1):
            try:
                yield number, as_displayed(image, frame, "L")
            except DAMAGE:
                pages.unread[number] = DAMAGED

    results = recognise_all(pictures(), limits.ocr_page_seconds)
    if not results:
        raise corrupt("image")
    for number, result in results.items():
        if result.sheet:
            pages.sheets[number] = result.sheet
            pages.confidences[number] = (result.confidence, result.letters)
        elif result.fault:
            pages.unread[number] = result.fault
    return pages.reading()


def opened(data: bytes, limits: Limits) -> tuple[Image.Image, list[int]]:
    """The image, not yet decoded, and the frames of it that are pages."""
    formats = [
        JpegImagePlugin.JpegImageFile.format,
        PngImagePlugin.PngImageFile.format,
        TiffImagePlugin.TiffImageFile.format,
    ]
    try:
        image = Image.open(io.BytesIO(data), formats=formats)
        check_pixels(image.width * image.height, limits)
        return image, _pages_of(image, limits) if isinstance(image, TiffImagePlugin.TiffImageFile) else [0]
    except DAMAGE as error:
        raise corrupt("image") from error


def _pages_of(tiff: TiffImagePlugin.TiffImageFile, limits: Limits) -> list[int]:
    frames: list[int] = []
    for frame in range(2 * limits.pages + 2):
        try:
            tiff.seek(frame)
        except EOFError:
            break
        check_pixels(tiff.width * tiff.height, limits)
        if not (frame and tiff.tag_v2.get(_SUBFILE_TYPE, 0) & _THUMBNAIL):
            frames.append(frame)
        check_pages(len(frames), limits)
    return frames


def as_displayed(image: Image.Image, frame: int, mode: str) -> Image.Image:
    """A frame as a viewer shows it: turned as the camera noted, on white, with square pixels."""
    image.seek(frame)
    factor = -(-max(image.size) // _LONGEST_SIDE)
    image.draft(mode, (max(image.width // factor, 1), max(image.height // factor, 1)))
    across, down = image.info.get("dpi") or (1, 1)
    image.load()
    picture = image
    if picture.mode.startswith(("I", "F")):  # Converting would clip sixteen bits, not scale them.
        picture = picture.convert("F")
        scale = 255 / max(float(picture.getextrema()[1]), 1)  # type: ignore[arg-type]
        picture = picture.point(lambda value: value * scale)
    elif picture.mode == "LAB":
        picture = picture.getchannel("L")
    if picture.has_transparency_data:
        layer = picture if picture.mode in ("RGBA", "LA") else picture.convert("LA")
        picture = Image.new(mode, layer.size, "white")
        picture.paste(layer.convert(mode), mask=layer.getchannel("A"))
    picture = picture.convert(mode)
    if max(picture.size) > _LONGEST_SIDE:
        picture = picture.reduce(-(-max(picture.size) // _LONGEST_SIDE))
    if down and 1.5 < across / down < 2.5:  # A fax has half as many lines to the inch as dots.
        picture = picture.resize((picture.width, round(picture.height * float(across / down))))
    picture.info = {}
    picture.getexif()[ExifTags.Base.Orientation] = _orientation(image)
    return ImageOps.exif_transpose(picture)


def _orientation(image: Image.Image) -> object:
    """Pillow turns a TIFF as it loads it. A photo whose notes are damaged is taken as it lies."""
    try:
        return 1 if image.format == "TIFF" else image.getexif().get(ExifTags.Base.Orientation, 1)
    except DAMAGE:
        return 1
