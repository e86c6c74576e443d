"""Extraction's entry point: takes a file's bytes, and returns its paragraphs and how they were read."""

from collections.abc import Iterable, Iterator

from contract_assets.extraction import signed
from contract_assets.extraction.detect import Flavour, flavour_of
from contract_assets.extraction.models import (
    Extraction,
    ExtractionFacts,
    Limits,
    Signature,
    Struck,
    StruckWords,
)
from contract_assets.extraction.refusals import check_length, check_size, empty, too_large
from contract_assets.language.text import DocumentText, one_line
from contract_assets.messages.failures import classify

EXTRACTOR_VERSION = "10"  # Increase it whenever a change makes the same file give different text.
_DEFAULT_LIMITS = Limits()


def extract(data: bytes, limits: Limits = _DEFAULT_LIMITS) -> Extraction:
    """Read a file of any known format. Raises `Failure` for one that cannot be read."""
    check_size(len(data), limits)
    data, signatures = document_in(data, limits)
    flavour = flavour_of(data)
    try:
        reading = flavour.read(data, limits)
        if reading.has_boxes:
            from contract_assets.extraction.office.content import Caveat
            from contract_assets.extraction.office.laid_out import FILTERS, uncover

            if flavour in FILTERS:
                uncover(reading, data, FILTERS[flavour], limits)
            else:
                reading.warnings.insert(0, Caveat.COVERED.message)
    except RecursionError:
        raise too_large("nesting") from None
    except MemoryError as error:
        raise classify(error) from None
    signatures = (*reading.signatures, *signatures)
    check_length(sum(len(block.text) for block in reading.blocks), limits)
    text = DocumentText.of(reading.blocks)
    if not reading.attachments and not any(map(str.isalnum, text.text)):
        raise empty("text")
    facts = ExtractionFacts(
        format=flavour.format,
        has_tables=reading.has_tables,
        is_structured=not reading.ocr_pages,
        pages=reading.pages,
        ocr_pages=tuple(reading.ocr_pages),
        ocr_confidence=reading.ocr_confidence,
        unread_pages=tuple(reading.unread_pages),
        unread_places=tuple(reading.unread_places),
        ornaments=reading.ornaments,
        struck=tuple(_placed(reading.struck, text.text)),
        signatures=signatures,
        warnings=tuple(dict.fromkeys([*signed.notices(signatures), *reading.warnings])),
    )
    return Extraction(text, facts, tuple(reading.attachments))


def document_in(data: bytes, limits: Limits) -> tuple[bytes, tuple[Signature, ...]]:
    """The document inside a file's signatures, with them. A file that holds none is returned as it is."""
    content, signatures, _ = signed.opened(data, limits)
    if content and content is not data:
        from contract_assets.extraction.archives import is_archive

        if not is_archive(content):
            return content, signatures
    return data, ()


def _placed(struck: Iterable[StruckWords], text: str) -> Iterator[Struck]:
    """Places each run of struck words after its lead, or else where the run before it stood."""
    flat, start, offset = text.replace("\n", " "), 0, 0
    for words in struck:
        lead = one_line(words.lead)
        if (found := flat.find(lead, start)) >= 0:
            start, offset = found, max(offset, found + len(lead))
        yield Struck(text=one_line(words.text), offset=offset, page=words.page)


def to_markdown(data: bytes, limits: Limits = _DEFAULT_LIMITS) -> str:
    """The document as Markdown, with its headings and tables. Fails as `extract` does."""
    from contract_assets.extraction.markdown_writer import write
    from contract_assets.extraction.office.content import Caveat

    extraction = extract(data, limits)
    data, _ = document_in(data, limits)
    is_covered = Caveat.COVERED.message in extraction.facts.warnings
    if flavour_of(data) is Flavour.DOCX and not extraction.facts.struck and not is_covered:
        from contract_assets.extraction.docx import markdown

        return markdown.to_markdown(data, limits)
    return write(extraction.text.paragraphs, extraction.facts.struck)
