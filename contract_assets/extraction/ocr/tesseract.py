"""Recognises the words in one picture with Tesseract, through pytesseract."""

import os
import time
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from PIL import Image

from contract_assets.extraction.ocr.areas import Area
from contract_assets.extraction.ocr.cleaning import Pixels
from contract_assets.messages import Message
from contract_assets.messages.failures import Failure
from contract_assets.system.scratch import scratch_folder

_NEEDED = ("rus", "eng")
_OPTIONAL = ("bel",)
_WORD_LEVEL = "5"


class Segmentation(StrEnum):
    COLUMNS = "3"  # Tesseract finds the columns, and may take a table or a smudged line for a picture.
    ONE_BLOCK = "6"  # Every line is read, straight across the page.


class Word(NamedTuple):
    text: str
    confidence: float  # From 0 to 1.
    line: tuple[str, ...]  # The same for the words of one line.
    area: Area

    @property
    def letters(self) -> str:
        """Its letters and digits, in lower case."""
        return "".join(filter(str.isalnum, self.text)).lower()

    @property
    def signs(self) -> int:
        return len(self.letters)

    @property
    def digits(self) -> str:
        return "".join(filter(str.isdigit, self.text))

    @property
    def is_figure(self) -> bool:
        return 2 * len(self.digits) >= max(self.signs, 1)


def confidence_of(words: Sequence[Word]) -> float:
    """The mean confidence of these words' letters."""
    letters = sum(len(word.text) for word in words)
    return sum(word.confidence * len(word.text) for word in words) / letters if letters else 0.0


class OutOfTime(Exception):
    """The time allowed for the page has passed."""


def languages() -> tuple[str, ...]:
    """Which of the languages rus, eng and bel are installed. Fails if Tesseract, rus or eng is missing."""
    import pytesseract

    try:
        listing = pytesseract.get_languages()
    except pytesseract.TesseractNotFoundError:
        raise _missing(Message("extraction.tesseract_missing")) from None
    if missing := [language for language in _NEEDED if language not in listing]:
        names = [f"tesseract-ocr-{language}" for language in missing]
        packages = Message.bilingual(" and ".join(names), " и ".join(names))
        raise _missing(Message("extraction.tesseract_lacks_language", packages=packages))
    return tuple(language for language in _NEEDED + _OPTIONAL if language in listing)


def words(image: Pixels, chosen: Sequence[str], segmentation: Segmentation, deadline: float) -> list[Word]:
    """The words in a grey picture. `deadline` is on the clock of `time.monotonic`."""
    found = []
    for row in _word_table(image, "+".join(chosen), segmentation, deadline).split("\n"):
        fields = row.rstrip("\r").split("\t")
        if len(fields) == 12 and fields[0] == _WORD_LEVEL and (text := fields[11].strip()):
            left, top, width, height = map(int, fields[6:10])
            confidence = max(float(fields[10]), 0) / 100
            found.append(
                Word(text, confidence, tuple(fields[2:5]), Area(left, top, left + width, top + height))
            )
    return found


def _word_table(image: Pixels, language: str, segmentation: Segmentation, deadline: float) -> str:
    """Tesseract's TSV output for the picture."""
    from pytesseract import TesseractError, TesseractNotFoundError
    from pytesseract.pytesseract import run_tesseract

    if (seconds := deadline - time.monotonic()) <= 0:
        raise OutOfTime
    # Pages run in parallel, so Tesseract's own threads would only compete for the cores.
    os.environ["OMP_THREAD_LIMIT"] = "1"
    options = f"--psm {segmentation} --dpi 300 -c tessedit_create_tsv=1 -c tessedit_do_invert=0"
    # `image_to_data` would write to the shared temporary folder, where a killed process leaves the page.
    with scratch_folder() as folder:
        Image.fromarray(image).save(folder / "page.ppm")  # Compressing it would cost more than it saves.
        try:
            run_tesseract(
                str(folder / "page.ppm"), str(folder / "words"), "tsv", language, options, timeout=seconds
            )
        except TesseractNotFoundError:
            raise _missing(Message("extraction.tesseract_missing")) from None
        except TesseractError as error:
            if "Failed loading language" in error.message:
                raise _missing(Message("extraction.tesseract_languages_broken")) from None
            raise Failure.transient(
                "ocr_failed", Message("extraction.tesseract_failed", status=error.status)
            ) from None
        except RuntimeError:  # This is how pytesseract reports a timeout.
            raise OutOfTime from None
        return (folder / "words.tsv").read_text("utf-8", "replace")


def _missing(message: Message) -> Failure:
    return Failure.environment("ocr_missing", message)
