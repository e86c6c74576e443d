import io

import pillow_heif
import pytest
from PIL import ExifTags, Image

from contract_assets.extraction import page_images
from contract_assets.extraction.detect import detect
from contract_assets.extraction.extract import extract
from contract_assets.extraction.models import Limits
from contract_assets.messages.failures import Failure


def page():
    """An upright white page with a black top left corner."""
    picture = Image.new("RGB", (120, 200), "white")
    picture.paste("black", (0, 0, 40, 40))
    return picture


def saved(picture, kind, orientation=1):
    exif, file = Image.Exif(), io.BytesIO()
    exif[ExifTags.Base.Orientation] = orientation
    if kind == "heic":
        pillow_heif.from_bytes("RGB", picture.size, picture.tobytes()).save(file, exif=exif.tobytes())
    else:
        picture.save(file, kind, exif=exif.tobytes())
    return file.getvalue()


def assert_upright(data):
    shown = Image.open(io.BytesIO(page_images.render(data, 1, 120))).convert("L")
    assert shown.size == (120, 200)
    assert shown.getpixel((15, 15)) < 60 < shown.getpixel((105, 185))


@pytest.mark.parametrize(
    ("kind", "turn", "orientation"),
    [
        ("bmp", 0, 1),
        *((kind, *way) for kind in ("heic", "webp") for way in ((0, 1), (90, 6), (180, 3), (270, 8))),
    ],
)
def test_a_picture_is_shown_upright_however_the_phone_was_held(kind, turn, orientation):
    data = saved(page().rotate(turn, expand=True), kind, orientation)
    assert detect(data) == kind
    assert_upright(data)


def test_a_heic_gives_its_main_picture_though_another_comes_first():
    heif, file = pillow_heif.from_pillow(Image.new("RGB", (64, 64))), io.BytesIO()
    heif.add_from_pillow(page())
    heif.save(file, primary_index=1)
    assert_upright(file.getvalue())


@pytest.mark.parametrize("kind", ["heic", "webp", "bmp"])
def test_a_cut_or_huge_picture_is_refused(kind):
    data = saved(page(), kind)
    with pytest.raises(Failure, match="corrupt"):
        extract(data[: len(data) // 2])
    with pytest.raises(Failure, match="too_large"):
        extract(data, Limits(pixels=1000))
