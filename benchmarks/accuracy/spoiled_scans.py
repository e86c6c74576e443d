"""Word accuracy and CPU time of OCR on seeded contract pages, spoiled as scanners and phones spoil them.

    python -m benchmarks spoiled-scans [--misses] [CASE ...]

A page's reference is its own text layer. The plain column is Tesseract alone, with rus+eng.
"""

import argparse
import os
import subprocess
import tempfile
from difflib import SequenceMatcher
from pathlib import Path

import pymupdf
from rapidfuzz.distance import Levenshtein

from contract_assets.extraction import images
from contract_assets.extraction.models import Limits, Reading
from contract_assets.extraction.pdf import reader
from contract_assets.language.text import DocumentText
from tests.extraction import scanner, typeset
from tests.extraction.scanner import picture
from tests.extraction.typeset import Style

STYLES = {
    "plain": Style(hanging=True, ruled=True, size=11),
    "columns": Style(columns=2, size=11, hyphenated=True),
    "bilingual": Style(bilingual=True, ruled=True, size=10),
}
CASES = {
    "clean": ("plain", lambda pdf: picture(pdf, dpi=300)),
    "two-columns": ("columns", picture),
    "bilingual": ("bilingual", lambda pdf: scanner.turned(picture(pdf), 1)),
    "100-dpi": ("plain", lambda pdf: picture(pdf, dpi=100)),
    "upside-down": ("plain", lambda pdf: scanner.turned(picture(pdf), 182)),
    "sideways": ("plain", lambda pdf: scanner.turned(picture(pdf), 90)),
    "speckled": ("plain", lambda pdf: scanner.speckled(picture(pdf))),
    "faded": ("plain", lambda pdf: scanner.faded(picture(pdf))),
    "photo": ("plain", lambda pdf: scanner.photographed(picture(pdf))),
    "steep-photo": ("plain", lambda pdf: scanner.photographed(picture(pdf), -100, 0.08)),
}


def words(reading: Reading) -> list[str]:
    return DocumentText.of(reading.blocks).text.replace("\n", " ¶ ").split()


def accuracy(wanted: list[str], found: list[str]) -> float:
    wanted, found = ([word for word in side if word not in "¶|"] for side in (wanted, found))
    return max(1 - Levenshtein.distance(wanted, found) / len(wanted), 0)


def cpu() -> float:
    return sum(os.times()[:4])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("cases", nargs="*", metavar="CASE", help=", ".join(CASES))
    parser.add_argument(
        "--misses", action="store_true", help="show the differences instead of the plain column"
    )
    arguments = parser.parse_args()

    with tempfile.TemporaryDirectory() as folder:
        contracts = [typeset.contract(style, sections=2) for style in STYLES.values()]
        pdfs = dict(zip(STYLES, typeset.by_libreoffice(contracts, "soffice", Path(folder)), strict=True))
    print(f"{'case':12} words right  confidence  CPU s  plain")
    for name in arguments.cases or CASES:
        style, spoil = CASES[name]
        document = pymupdf.open(stream=pdfs[style])
        document.select([0])
        wanted = words(reader.read(document.tobytes(), Limits()))
        png = scanner.saved(spoil(pdfs[style]))
        start = cpu()
        reading = images.read(png, Limits(ocr_page_seconds=3600))
        seconds, found = cpu() - start, words(reading)
        print(
            f"{name:12} {accuracy(wanted, found):11.1%} {reading.ocr_confidence or 0:11.2f} {seconds:6.1f}",
            end="",
        )
        if arguments.misses:
            changes = SequenceMatcher(None, wanted, found, autojunk=False).get_opcodes()
            print(
                "",
                [
                    (" ".join(wanted[i:j])[:40], " ".join(found[k:m])[:40])
                    for tag, i, j, k, m in changes
                    if tag != "equal"
                ][:14],
            )
        else:
            command, environment = (
                ["tesseract", "-", "-", "-l", "rus+eng"],
                {**os.environ, "OMP_THREAD_LIMIT": "1"},
            )
            plain = subprocess.run(command, input=png, capture_output=True, env=environment, check=True)
            print(f" {accuracy(wanted, plain.stdout.decode().split()):6.1%}")
