"""Pictures with the metadata that scanners, fax machines and phones write."""

import io

import pytest
from PIL import Image
from PIL.ExifTags import Base
from PIL.TiffImagePlugin import AppendingTiffWriter, IFDRational

from contract_assets.extraction.images import read
from contract_assets.extraction.models import Limits
from contract_assets.extraction.page_images import render
from tests.extraction.pdf_builders import CLAUSES, printed, texts
from tests.extraction.scanner import saved
from tests.programs import program

PAGE = printed(size=(450, 150), dpi=204)


def sampled(lines):
    """The page in black and white, at 204 dots and this many lines to the inch."""
    page = PAGE.convert("L").resize((PAGE.width, round(PAGE.height * lines / 204)))
    return page.point(lambda grey: 255 * (grey > 160)).convert("1")


def fax(lines, compression="group3"):
    return saved(sampled(lines), "TIFF", compression=compression, dpi=(204, lines))


def photo(kind="JPEG", dpi=(72, 1), **options):
    """Stored on its side, with its resolution in EXIF alone."""
    exif = Image.Exif()
    exif[Base.XResolution] = exif[Base.YResolution] = IFDRational(*dpi)
    exif[Base.ResolutionUnit], exif[Base.Orientation] = 2, 6
    return saved(PAGE.convert("RGB").rotate(90, expand=True), kind, exif=exif, quality=90, **options)


FILES = {
    "scanner": lambda: saved(PAGE, "TIFF", compression="tiff_lzw", dpi=(204, 204)),
    "standard fax": lambda: fax(98),
    "fine fax": lambda: fax(196),
    "superfine fax": lambda: fax(391, "group4"),
    "phone": photo,
}
ODD_FILES = {
    "photo with a second picture": lambda: photo(
        "MPO", save_all=True, append_images=[Image.new("RGB", (8, 8))]
    ),
    "resolution of 0/0": lambda: photo(dpi=(0, 0)),
    "resolution of 0": lambda: saved(PAGE, "TIFF", dpi=(204, 0)),
    "absurd resolution": lambda: saved(PAGE, "TIFF", dpi=(20400, 1)),
    "centimetres": lambda: saved(
        sampled(98), "TIFF", resolution_unit=3, x_resolution=80.3, y_resolution=38.5
    ),
    "no unit": lambda: saved(sampled(98), "TIFF", resolution_unit=1, x_resolution=204, y_resolution=98),
    "fax as PNG": lambda: saved(sampled(391), "PNG", dpi=(204, 391)),
    "fax on its side": lambda: saved(
        sampled(98).rotate(90, expand=True), "TIFF", dpi=(98, 204), tiffinfo={Base.Orientation: 6}
    ),
}


def height_shown(data, page=1):
    return Image.open(io.BytesIO(render(data, page, 600))).height


@pytest.mark.parametrize("name", FILES | ODD_FILES)
def test_a_page_is_shown_in_its_true_proportions(name):
    assert height_shown((FILES | ODD_FILES)[name]()) == pytest.approx(200, abs=2)


def test_each_page_of_a_fax_has_its_own_resolution():
    file = io.BytesIO()
    with AppendingTiffWriter(file) as pages:
        for lines, options in ((98, {"dpi": (204, 98)}), (391, {"dpi": (204, 391)}), (204, {})):
            sampled(lines).save(pages, "TIFF", **options)
            pages.newFrame()
    assert [height_shown(file.getvalue(), page) for page in (1, 2, 3)] == pytest.approx([200] * 3, abs=2)


@pytest.mark.integration
@pytest.mark.parametrize("name", FILES)
def test_a_devices_file_is_read(name):
    program("tesseract")
    reading = read(FILES[name](), Limits())
    assert (texts(reading), reading.unread_pages) == (CLAUSES, [])
