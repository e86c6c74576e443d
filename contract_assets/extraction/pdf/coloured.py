"""The words that a PDF prints in colour, as a word processor prints tracked insertions."""

import pymupdf

from contract_assets.extraction.pdf.opening import opened

_LEAST_TINT = 60  # Of 255, between the strongest and the weakest of red, green and blue.


def coloured_words(data: bytes) -> list[str]:
    """Each run of them within a line, in the file's order."""
    with opened(data) as document:
        pages = (page.get_text("dict", flags=pymupdf.TEXTFLAGS_TEXT) for page in document.pages())
        blocks = (block for page in pages for block in page["blocks"])
        runs = (run for block in blocks for line in block["lines"] for run in line["spans"])
        return [run["text"] for run in runs if _is_tinted(run["color"]) and run["text"].strip()]


def _is_tinted(colour: int) -> bool:
    parts = (colour & 0xFFFFFF).to_bytes(3)
    return max(parts) - min(parts) >= _LEAST_TINT
