import io

import pymupdf
import pytest
from PIL import ExifTags, Image

from contract_assets.extraction import images
from contract_assets.extraction.models import Limits
from contract_assets.extraction.page_images import render
from contract_assets.extraction.pdf import reader
from contract_assets.messages.failures import Failure
from tests.extraction import scanner
from tests.extraction.pdf_builders import CLAUSES, lines, pdf, printed, texts
from tests.programs import program


def assert_boxes_hold_the_ink(data, reading):
    picture = Image.open(io.BytesIO(render(data, 1, 600))).convert("L")
    assert picture.width == 600
    ink = picture.point(lambda grey: 255 * (grey < 170)).getbbox()
    _, lefts, tops, rights, bottoms = zip(
        *(box for block in reading.blocks for box in block.boxes), strict=True
    )
    width, height = picture.size
    boxed = (min(lefts) * width, min(tops) * height, max(rights) * width, max(bottoms) * height)
    assert boxed == pytest.approx(ink, abs=0.015 * max(picture.size))


@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
@pytest.mark.parametrize("drawn_at", [0, 90, 180, 270])
def test_turned_and_cropped_pdf_pages(rotation, drawn_at):
    document = pymupdf.open()
    page = document.new_page()
    page.show_pdf_page(page.rect, pymupdf.open(stream=pdf(lines(CLAUSES))), rotate=drawn_at)
    page.set_cropbox(pymupdf.Rect(10, 20, 580, 830))
    page.set_rotation(rotation)
    reading = reader.read(document.tobytes(), Limits(ocr=False))
    assert texts(reading) == CLAUSES
    assert_boxes_hold_the_ink(document.tobytes(), reading)


@pytest.mark.integration
def test_a_photo_turned_by_its_camera_and_by_hand():
    program("tesseract")
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    data = scanner.saved(scanner.turned(printed(size=(450, 200), dpi=200), 182), "JPEG", exif=exif)
    reading = images.read(data, Limits())
    assert texts(reading) == CLAUSES
    assert_boxes_hold_the_ink(data, reading)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "TIFF"])
def test_the_cameras_note_turns_the_picture(kind):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    data = scanner.saved(Image.new("RGB", (200, 100)), kind, exif=exif)
    assert Image.open(io.BytesIO(render(data, 1, 50))).size == (50, 100)


@pytest.mark.parametrize("page", [0, 2])
def test_a_page_that_is_not_there(page):
    with pytest.raises(Failure, match="no_such_page"):
        render(pdf(lines(CLAUSES)), page, 600)
