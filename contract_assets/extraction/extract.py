"""Extraction's entry point: takes a file's bytes, and returns its paragraphs and how they were read."""

from importlib import import_module

from contract_assets.extraction.detect import Flavour, flavour_of
from contract_assets.extraction.models import Extraction, ExtractionFacts, Limits, Reader, Reading
from contract_assets.extraction.refusals import check_length, check_size, too_large
from contract_assets.language.text import DocumentText
from contract_assets.messages.failures import Failure

EXTRACTOR_VERSION = "2"  # Raise it when the same file would give another text.
_DEFAULT_LIMITS = Limits()


def extract(data: bytes, limits: Limits = _DEFAULT_LIMITS) -> Extraction:
    """Read a file of any known format. Raises `Failure` for one that cannot be read."""
    check_size(len(data), limits)
    flavour = flavour_of(data)
    reading = _read(flavour, data, limits)
    check_length(sum(len(block.text) for block in reading.blocks), limits)
    text = DocumentText.of(reading.blocks)
    if not reading.attachments and not any(map(str.isalnum, text.text)):
        raise Failure.permanent(
            "empty",
            "The file holds no readable text. Check that it is the right file; "
            "if it is a scan or holds pictures of pages, scan them again to PDF at 300 dpi.",
        )
    facts = ExtractionFacts(
        format=flavour.format,
        has_tables=reading.has_tables,
        is_structured=not reading.ocr_pages,
        pages=reading.pages,
        ocr_pages=tuple(reading.ocr_pages),
        ocr_confidence=reading.ocr_confidence,
        unread_pages=tuple(reading.unread_pages),
        warnings=tuple(dict.fromkeys(reading.warnings)),
    )
    return Extraction(text, facts, tuple(reading.attachments))


def to_markdown(data: bytes, limits: Limits = _DEFAULT_LIMITS) -> str:
    """The document as Markdown, with its headings and tables. Fails as `extract` does."""
    from contract_assets.extraction.markdown_writer import write

    extraction = extract(data, limits)
    if flavour_of(data) is Flavour.DOCX:
        markdown: str = import_module("contract_assets.extraction.docx.markdown").to_markdown(data, limits)
        return markdown
    return write(extraction.text.paragraphs)


def _read(flavour: Flavour, data: bytes, limits: Limits) -> Reading:
    read: Reader = import_module(f"contract_assets.extraction.{flavour.module}").read
    try:
        return read(data, limits)
    except RecursionError:
        raise too_large("The file's parts are nested too deeply", "Save it as PDF.") from None
    except MemoryError:
        raise too_large("The file needs more memory than allowed") from None
