"""How many labelled clauses stand letter for letter in the text of their PDFs, and what reading costs.

    python -m benchmarks pdf-clauses FOLDER [--misses]

FOLDER holds the PDFs and a gold.jsonl of lines such as {"file": "a.pdf", "clauses": [{"text": "…"}]}.
"""

import argparse
import json
import time
from pathlib import Path

import pymupdf

from contract_assets.extraction.models import Limits, NeedsOcr
from contract_assets.extraction.pdf.reader import read
from contract_assets.language.text import DocumentText


def letters(text: str) -> str:
    return "".join(char.lower()[0] for char in text if char.isalnum())


def plain_text(data: bytes) -> str:
    with pymupdf.open(stream=data) as document:
        return "".join(page.get_text() for page in document)


def plain_dict(data: bytes) -> None:
    with pymupdf.open(stream=data) as document:
        for page in document:
            page.get_text("dict")


def needs_ocr(data: bytes) -> bool:
    try:
        read(data, Limits(ocr=False))
    except NeedsOcr:
        return True
    return False


def first_difference(clause: str, text: str) -> str:
    length = next(n for n in range(len(clause), -1, -1) if clause[:n] in text)
    at = text.find(clause[:length]) + length
    return f"after …{clause[:length][-30:]}: label {clause[length:][:60]!r}, text {text[at : at + 60]!r}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--misses", action="store_true", help="show where each missed clause departs")
    arguments = parser.parse_args()

    files = pages = typed = clauses = found = found_plain = whole = 0
    ours = theirs = 0.0
    for line in (arguments.folder / "gold.jsonl").read_text(encoding="utf-8").splitlines():
        gold = json.loads(line)
        if not gold["file"].endswith(".pdf"):
            continue
        data = (arguments.folder / gold["file"]).read_bytes()
        plain = letters(plain_text(data))
        reading = read(data, Limits())
        if not needs_ocr(data):
            start = time.process_time()
            read(data, Limits())
            middle = time.process_time()
            plain_dict(data)
            ours, theirs = ours + middle - start, theirs + time.process_time() - middle
            typed += reading.pages

        paragraphs = [letters(paragraph.text) for paragraph in DocumentText.of(reading.blocks).paragraphs]
        text, parted = "".join(paragraphs), "\n".join(paragraphs)
        files, pages = files + 1, pages + reading.pages
        for clause in (letters(clause["text"]) for clause in gold["clauses"]):
            clauses += 1
            found += clause in text
            whole += clause in parted
            found_plain += clause in plain
            if arguments.misses and clause not in text:
                print(gold["file"], first_difference(clause, text))

    print(f"{files} files, {pages} pages, {clauses} clauses")
    print(f"found letter for letter: {found} ({found / clauses:.1%})")
    print(f"  inside one paragraph: {whole} ({whole / clauses:.1%})")
    print(f"  in PyMuPDF's plain text: {found_plain} ({found_plain / clauses:.1%})")
    print(
        f'CPU a page, without OCR: {1000 * ours / typed:.1f} ms, {ours / theirs:.2f} times get_text("dict")'
    )
