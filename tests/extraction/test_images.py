import numpy as np
import pytest
from PIL import Image, ImageFilter, ImageOps

from contract_assets.extraction.images import read
from contract_assets.extraction.models import Limits, NeedsOcr
from contract_assets.extraction.ocr import tesseract
from contract_assets.messages.failures import Failure
from tests.extraction import scanner
from tests.extraction.pdf_builders import CLAUSES, printed, texts
from tests.extraction.scanner import saved
from tests.programs import program

SLIP = (450, 150)
PAGE = printed(size=SLIP, dpi=200)


def on_clear_ground(image):
    return Image.merge("LA", [Image.new("L", image.size), ImageOps.invert(image)])


SPOILED = {
    "photo": lambda: saved(scanner.photographed(PAGE), "JPEG"),
    "sideways": lambda: saved(scanner.turned(PAGE, 93)),
    "upside down": lambda: saved(scanner.turned(PAGE, 180)),
    "speckled": lambda: saved(scanner.speckled(PAGE, 0.01)),
    "negative": lambda: saved(ImageOps.invert(PAGE)),
    "transparent": lambda: saved(on_clear_ground(PAGE)),
    "sixteen bits": lambda: saved(Image.fromarray(np.asarray(scanner.faded(PAGE)).astype(np.uint16) * 257)),
}


@pytest.mark.integration
@pytest.mark.parametrize("name", SPOILED)
def test_a_spoiled_picture_reads_as_a_clean_one(name):
    program("tesseract")
    reading = read(SPOILED[name](), Limits())
    assert (texts(reading), reading.ocr_pages, reading.warnings) == (CLAUSES, [1], [])


@pytest.mark.integration
def test_a_tiff_has_read_blank_and_unread_pages():
    program("tesseract")
    blank, blurred = (
        Image.new("L", PAGE.size, 250),
        PAGE.crop((90, 90, 500, 260)).filter(ImageFilter.GaussianBlur(5)),
    )
    reading = read(saved(PAGE, "TIFF", save_all=True, append_images=[blank, blurred]), Limits())
    assert (texts(reading), reading.pages, reading.ocr_pages, reading.unread_pages) == (CLAUSES, 3, [1], [3])
    assert "page 3" in reading.warnings[0]


@pytest.mark.integration
@pytest.mark.parametrize(
    "written",
    [
        [
            "The Supplier shall deliver the goods within 30 days.",
            "A delay incurs a penalty of 5,000 dollars.",
        ],
        ["Пастаўшчык абавязваецца перадаць тавар пакупніку.", "Кошт дагавора будзе складаць 500 рублёў."],
    ],
    ids=["English", "Belarusian"],
)
def test_other_languages(written):
    program("tesseract")
    if not written[0].isascii() and "bel" not in tesseract.languages():
        pytest.skip("tesseract-ocr-bel is missing")
    assert texts(read(saved(printed(written, SLIP, 300)), Limits())) == written


@pytest.mark.parametrize(
    ("data", "limits", "code"),
    [
        (saved(PAGE)[:30], Limits(), "corrupt"),
        (saved(PAGE), Limits(pixels=1000), "too_large"),
        (saved(PAGE, "TIFF", save_all=True, append_images=[PAGE]), Limits(pages=1), "too_large"),
        pytest.param(saved(PAGE, "JPEG")[:5000], Limits(), "corrupt", marks=pytest.mark.integration),
    ],
    ids=["no header", "pixels", "pages", "cut"],
)
def test_refusals(data, limits, code):
    with pytest.raises(Failure) as refusal:
        read(data, limits)
    assert refusal.value.code == code


@pytest.mark.integration
def test_a_picture_that_runs_out_of_time_may_be_tried_again():
    program("tesseract")
    with pytest.raises(Failure, match="ocr_timeout") as failure:
        read(saved(PAGE), Limits(ocr_page_seconds=0.001))
    assert failure.value.failure_class == "transient"


def test_a_picture_is_handed_back_when_ocr_is_off():
    with pytest.raises(NeedsOcr):
        read(saved(PAGE), Limits(ocr=False))
