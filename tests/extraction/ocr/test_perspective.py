import numpy as np
import pytest

from contract_assets.extraction.images import read
from contract_assets.extraction.models import Limits
from contract_assets.extraction.ocr.perspective import flattening
from tests.extraction import scanner
from tests.extraction.pdf_builders import CLAUSES, printed, texts
from tests.programs import program

PAGE = printed(CLAUSES * 3, size=(450, 340), dpi=220)
ANGLES = {
    "from below": [(0.16, 0.05), (0.84, 0.05), (0.99, 0.97), (0.01, 0.97)],
    "from the side": [(0.02, 0.02), (0.97, 0.16), (0.97, 0.84), (0.02, 0.98)],
    "from a corner": [(0.15, 0.03), (0.9, 0.17), (0.98, 0.95), (0.02, 0.86)],
}


@pytest.mark.integration
@pytest.mark.parametrize("name", ANGLES)
def test_a_photo_taken_at_an_angle_is_read_and_its_boxes_lie_on_the_photo(name):
    program("tesseract")
    photo, matrix = scanner.at_an_angle(PAGE, ANGLES[name])
    reading = read(scanner.saved(photo), Limits())
    assert texts(reading) == CLAUSES * 3
    for block, baseline in (reading.blocks[0], 50), (reading.blocks[-1], 50 + 22 * 11):
        x, y, depth = matrix @ (40 * 220 / 72, (baseline - 4) * 220 / 72, 1)
        box = block.boxes[0]
        assert box.left == pytest.approx(x / depth / photo.width, abs=0.015)
        assert box.top < y / depth / photo.height < box.bottom


@pytest.mark.parametrize("page", [PAGE, printed([], size=(450, 340))], ids=["flat", "blank"])
def test_a_scan_is_left_as_it_is(page):
    assert (flattening(np.asarray(page), 24) == np.eye(3)).all()
