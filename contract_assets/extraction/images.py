"""Reads pictures by OCR, each frame of a TIFF as a page."""

import io
import struct
import warnings
from collections.abc import Iterator

import pillow_heif
from PIL import ExifTags, Image, ImageOps, TiffImagePlugin

from contract_assets.extraction.layout.pages import Pages, Unread
from contract_assets.extraction.models import Limits, NeedsOcr, Reading
from contract_assets.extraction.refusals import check_limit, corrupt

# What Pillow raises on a damaged file.
DAMAGE = (
    *(OSError, SyntaxError, ValueError, EOFError, TypeError, LookupError, ArithmeticError),
    *(RuntimeError, struct.error),
)

_LONGEST_SIDE = 5000  # Pixels. OCR gains nothing from more.
_MOST_STRETCH = 4.5  # Resolutions that differ by more are taken for damaged metadata.
_SIDEWAYS = (5, 6, 7, 8)  # The orientations that swap width and height.
_SUBFILE_TYPE, _THUMBNAIL = 254, 1

# Silence Pillow's warnings about odd metadata, and its size check: `Limits.pixels` replaces it.
warnings.filterwarnings("ignore", module=r"PIL\.")
Image.MAX_IMAGE_PIXELS = None
pillow_heif.register_heif_opener(thumbnails=False)


def read(data: bytes, limits: Limits) -> Reading:
    image, frames = opened(data, limits)
    if not limits.ocr:
        raise NeedsOcr
    from contract_assets.extraction.ocr.pool import recognise_all

    pages = Pages(len(frames))

    def pictures() -> Iterator[tuple[int, Image.Image]]:
        for number, frame in enumerate(frames, 1):
            try:
                yield number, as_displayed(image, frame, None)
            except DAMAGE:
                pages.unread[number] = Unread.DAMAGED.message

    results = recognise_all(pictures(), limits.ocr_page_seconds, len(frames))
    if not results:
        raise corrupt("image")
    for number, result in results.items():
        if result.sheet:
            pages.sheets[number] = result.sheet
            pages.confidences[number] = (result.confidence, result.letters)
        elif result.fault:
            pages.unread[number] = result.fault.message
    return pages.reading()


def opened(data: bytes, limits: Limits) -> tuple[Image.Image, list[int]]:
    """Open an image without decoding it, and list its frames except thumbnails."""
    try:
        image = Image.open(io.BytesIO(data), formats=("JPEG", "PNG", "TIFF", "HEIF", "WEBP", "BMP", "GIF"))
        check_limit("pixels", image.width * image.height, limits.pixels)
        if isinstance(image, TiffImagePlugin.TiffImageFile):
            return image, _pages_of(image, limits)
        return image, [image.tell()]  # A HEIC opens at its main picture, which need not be its first.
    except DAMAGE as error:
        raise corrupt("image") from error


def _pages_of(tiff: TiffImagePlugin.TiffImageFile, limits: Limits) -> list[int]:
    frames: list[int] = []
    for frame in range(2 * limits.pages + 2):
        try:
            tiff.seek(frame)
        except EOFError:
            break
        check_limit("pixels", tiff.width * tiff.height, limits.pixels)
        if not (frame and tiff.tag_v2.get(_SUBFILE_TYPE, 0) & _THUMBNAIL):
            frames.append(frame)
        check_limit("pages", len(frames), limits.pages)
    return frames


def as_displayed(
    image: Image.Image, frame: int, mode: str | None, longest: int = _LONGEST_SIDE
) -> Image.Image:
    """A frame as a viewer shows it: rotated by its EXIF tag, on white, with square pixels.

    Without a mode, a grey frame stays grey and any other becomes RGB.
    """
    image.seek(frame)
    mode = mode or ("L" if Image.getmodebase(image.mode) == "L" else "RGB")
    factor = -(-max(image.size) // longest)
    image.draft(mode, (max(image.width // factor, 1), max(image.height // factor, 1)))
    tallness = _pixel_tallness(image)  # Before loading, which drops a TIFF's orientation.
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
    if max(picture.size) > longest:
        picture = picture.reduce(-(-max(picture.size) // longest))
    if tallness != 1:
        across, down = max(1 / tallness, 1), max(tallness, 1)
        picture = picture.resize((round(picture.width * across), round(picture.height * down)))
    picture.info = {}
    picture.getexif()[ExifTags.Base.Orientation] = _orientation(image)
    return ImageOps.exif_transpose(picture)


def _pixel_tallness(image: Image.Image) -> float:
    """A pixel's height over its width. A fax has 204 dots to the inch, and 98, 196 or 391 lines."""
    if isinstance(image, TiffImagePlugin.TiffImageFile):
        # Each frame has its own tags, while `info` keeps an earlier frame's values.
        tags = image.tag_v2
        resolution = tags.get(ExifTags.Base.XResolution), tags.get(ExifTags.Base.YResolution)
        if tags.get(ExifTags.Base.Orientation) in _SIDEWAYS:
            resolution = resolution[::-1]
    else:
        resolution = image.info.get("dpi", (1, 1))
    try:
        across, down = map(float, resolution)  # type: ignore[arg-type]
        tallness = across / down
    except DAMAGE:
        return 1
    return tallness if 1 / _MOST_STRETCH < tallness < _MOST_STRETCH else 1


def _orientation(image: Image.Image) -> object:
    """The EXIF orientation still to apply. Pillow rotates a TIFF itself, and damaged EXIF is ignored."""
    try:
        return 1 if image.format == "TIFF" else image.getexif().get(ExifTags.Base.Orientation, 1)
    except DAMAGE:
        return 1
