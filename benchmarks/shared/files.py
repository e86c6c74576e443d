"""Writes texts as files of each format, and a folder of ten-page contracts."""

import random
import re
from functools import cache
from html import escape
from itertools import cycle
from pathlib import Path

import pymupdf

from benchmarks.shared.inputs import paragraphs_of
from tests.extraction.word_builders import docx, p, style

_TYPESET = 20  # Typesetting is slow, so PDFs repeat so many texts and differ in their metadata.
_RUN = (
    '<w:r w:rsidRPr="00A1B2C3"><w:rPr><w:rFonts w:ascii="Times New Roman" w:hAnsi="Times New Roman" '
    'w:cs="Times New Roman"/>{}<w:sz w:val="24"/><w:szCs w:val="24"/><w:lang w:val="ru-RU"/></w:rPr>'
    '<w:t xml:space="preserve">{} </w:t></w:r>'
)


def _pieces(line: str, luck: random.Random) -> list[str]:
    """Word leaves a formatted run every few words in a file that has been edited."""
    words, pieces = line.split(), []
    while words:
        size = luck.randint(2, 4)
        pieces.append(" ".join(words[:size]))
        del words[:size]
    return pieces


def docx_of(lines: list[str], seed: int = 0) -> bytes:
    luck = random.Random(seed)
    body = (
        p(*(_RUN.format(luck.choice(["", "<w:i/>"]), escape(piece)) for piece in _pieces(line, luck)))
        for line in lines
    )
    return docx(
        *body, styles="".join(style(f"S{n}", '<w:jc w:val="both"/>', '<w:sz w:val="24"/>') for n in range(40))
    )


def rtf_of(lines: list[str], seed: int = 0) -> bytes:
    def run(piece: str) -> str:
        letters = "".join(
            f"\\'{byte:02x}" if byte > 122 or byte == 92 else chr(byte)
            for byte in piece.encode("cp1251", "replace")
        )
        return f"{{\\f0\\fs24\\lang1049 {letters} }}"

    luck = random.Random(seed)
    body = "".join(f"\\pard\\qj {''.join(map(run, _pieces(line, luck)))}\\par\n" for line in lines)
    return f"{{\\rtf1\\ansi\\ansicpg1251{{\\fonttbl{{\\f0\\fcharset204 Times New Roman;}}}}{body}}}".encode()


def pdf_of(lines: list[str]) -> bytes:
    story = pymupdf.Story("".join(f'<p style="font-size:12pt">{escape(line)}</p>' for line in lines))
    sheet = pymupdf.paper_rect("a4")
    document = story.write_with_links(lambda *_: (sheet, pymupdf.Rect(70, 55, 550, 790), None))
    document.subset_fonts()
    return document.tobytes(garbage=3, deflate=True)


@cache
def _typeset(number: int) -> bytes:
    return pdf_of(paragraphs_of(number))


def _pdf(number: int) -> bytes:
    with pymupdf.open(stream=_typeset(number % _TYPESET)) as document:
        document.set_metadata({"title": f"Экземпляр {number}"})
        return document.tobytes()


def _scan(number: int) -> bytes:
    with pymupdf.open(stream=_typeset(number)) as typed, pymupdf.open() as scanned:
        for page in typed:
            picture = page.get_pixmap(dpi=200, colorspace=pymupdf.csGRAY).tobytes("jpeg")
            scanned.new_page().insert_image(page.rect, stream=picture)
        return scanned.tobytes()


def write_archive(folder: Path, format_: str, count: int, first: int = 0) -> list[Path]:
    make = {
        "docx": lambda number: docx_of(paragraphs_of(number), number),
        "rtf": lambda number: rtf_of(paragraphs_of(number), number),
        "txt": lambda number: "\r\n".join(paragraphs_of(number)).encode(),
        "pdf": _pdf,
        "scan": _scan,
    }[format_]
    folder.mkdir(parents=True, exist_ok=True)
    paths = [
        folder / f"{number:06}.{'pdf' if format_ == 'scan' else format_}"
        for number in range(first, first + count)
    ]
    for number, path in enumerate(paths, first):
        if not path.exists():
            path.write_bytes(make(number))
    return paths


def write_real_docx(folder: Path, texts: Path, count: int) -> None:
    """The first 30,000 characters of each real text as a DOCX, with a formatted run every 40 characters."""
    folder.mkdir(parents=True, exist_ok=True)
    run = _RUN.replace("{} </w:t>", "{}</w:t>")
    for number, source in zip(range(count), cycle(sorted(texts.glob("*.txt")))):
        text = re.sub(r"[\x00-\x08\x0b-\x1f]", "", source.read_text("utf-8")[:30_000])
        body = (
            p(
                *(
                    run.format("<w:i/>" * (at % 80 > 0), escape(line[at : at + 40]))
                    for at in range(0, len(line), 40)
                )
            )
            for line in [*text.splitlines(), f"Copy {number}"]
        )
        (folder / f"{number:06}.docx").write_bytes(docx(*body))
