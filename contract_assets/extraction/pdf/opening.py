"""Opens a PDF with PyMuPDF, suppresses its console output, and turns its errors into `Failure`s."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

import pymupdf

from contract_assets.extraction.refusals import corrupt, encrypted

# What MuPDF and its binding raise on a damaged file.
DAMAGE = (pymupdf.mupdf.FzErrorBase, RuntimeError, ValueError)

# MuPDF has one context in a process, and the review app renders pages from several threads.
_ONE_AT_A_TIME = threading.RLock()


@contextmanager
def quietly() -> Iterator[None]:
    """Use MuPDF alone, and with no console output."""
    with _ONE_AT_A_TIME:
        pymupdf.TOOLS.mupdf_display_errors(False)
        pymupdf.TOOLS.mupdf_display_warnings(False)
        try:
            yield
        finally:
            complaints()


@contextmanager
def opened(data: bytes) -> Iterator[pymupdf.Document]:
    with quietly():
        try:
            with pymupdf.open(stream=data, filetype="pdf") as document:
                if document.needs_pass:
                    raise encrypted("pdf")
                if not document.is_pdf or not document.page_count:
                    raise corrupt("pdf")
                yield document
        except DAMAGE as error:
            if "encryption handler" in complaints() + str(error):
                raise encrypted("pdf_rights") from error
            raise corrupt("pdf") from error


def complaints() -> str:
    """MuPDF's warnings since the last call. Taking them also frees them, as MuPDF never does."""
    return str(pymupdf.TOOLS.mupdf_warnings(reset=True))
