"""The words that a PDF prints in colour, as a word processor prints tracked insertions."""

import pymupdf

from contract_assets.extraction.pdf.opening import opened

_LEAST_TINT = 60  # Of 255, between the strongest and the weakest of red, green and blue.


def coloured_runs(data: bytes) -> list[tuple[str, bool]]:
    """Each run of words within a line, in order, and whether it is in colour. Empty if none is."""
    with opened(data) as document:
        pages = (page.get_text("dict", flags=pymupdf.TEXTFLAGS_TEXT) for page in document.pages())
        blocks = (block for page in pages for block in page["blocks"])
        spans = (span for block in blocks for line in block["lines"] for span in line["spans"])
        runs = [(span["text"], _is_tinted(span["color"])) for span in spans if span["text"].strip()]
    return runs if any(is_tinted for _, is_tinted in runs) else []


def _is_tinted(colour: int) -> bool:
    parts = (colour & 0xFFFFFF).to_bytes(3)
    return max(parts) - min(parts) >= _LEAST_TINT
