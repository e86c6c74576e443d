"""Printed words read, and CPU time, on real scanned pages that someone has transcribed.

    python -m benchmarks real-scans FOLDER [--plain] [--misses]

The folder holds each page as a PDF or a picture, and beside it NAME.txt with its printed words: no seals,
handwriting or page numbers. A word is a run of letters or a number with its inner points and commas. Case,
"ё" and the order of words are ignored. `--plain` adds a loop that renders at 300 dpi and runs
`tesseract -l rus+eng`.
"""

import argparse
import os
import re
import subprocess
from collections import Counter
from collections.abc import Callable
from pathlib import Path

import pymupdf

from benchmarks.shared.growth import cpu_seconds
from contract_assets.extraction import images
from contract_assets.extraction.models import Limits
from contract_assets.extraction.pdf import reader
from contract_assets.language.text import DocumentText

_WORD = re.compile(r"\d+(?:[.,]\d+)*|[^\W\d_]+|[№%]")


def words(text: str) -> Counter[str]:
    return Counter(_WORD.findall(text.lower().replace("ё", "е")))


def ours(page: Path) -> str:
    read = reader.read if page.suffix == ".pdf" else images.read
    return DocumentText.of(read(page.read_bytes(), Limits(ocr_page_seconds=3600)).blocks).text


def plain(file: Path) -> str:
    if file.suffix != ".pdf":
        return _by_tesseract(file.read_bytes())
    return "".join(_by_tesseract(page.get_pixmap(dpi=300).tobytes("ppm")) for page in pymupdf.open(file))


def _by_tesseract(picture: bytes) -> str:
    command, environment = ["tesseract", "-", "-", "-l", "rus+eng"], {**os.environ, "OMP_THREAD_LIMIT": "1"}
    result = subprocess.run(command, input=picture, capture_output=True, env=environment, check=True)
    return result.stdout.decode()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--plain", action="store_true", help="also run Tesseract alone")
    parser.add_argument("--misses", action="store_true", help="show the words that differ")
    arguments = parser.parse_args()
    pages = [page for page in sorted(arguments.folder.iterdir()) if page.suffix != ".txt"]
    if not pages or not all(page.with_suffix(".txt").exists() for page in pages):
        parser.error("the folder must hold pages, each with its transcription as NAME.txt")
    readers: list[Callable[[Path], str]] = [ours, plain] if arguments.plain else [ours]
    totals = {read: [0.0] * 4 for read in readers}
    print(f"{'page':16} {'reader':6} words   read  extra  CPU s")
    for page in pages:
        wanted = words(page.with_suffix(".txt").read_text("utf-8"))
        for read in readers:
            start = cpu_seconds()
            found = words(read(page))
            row = [wanted.total(), (wanted & found).total(), (found - wanted).total(), cpu_seconds() - start]
            totals[read] = [total + figure for total, figure in zip(totals[read], row, strict=True)]
            _show(page.stem, read.__name__, *row)
            if arguments.misses:
                print("  missed:", *(wanted - found).elements(), "\n  extra:", *(found - wanted).elements())
    for read, row in totals.items():
        _show("all", read.__name__, *row)


def _show(page: str, name: str, printed: float, right: float, extra: float, seconds: float) -> None:
    print(f"{page:16} {name:6} {printed:5.0f} {right / max(printed, 1):6.1%} {extra:6.0f} {seconds:6.1f}")
