"""The asset of each document's text, and the checks that none of it was lost."""

from collections.abc import Sequence

from pydantic import Field

from contract_assets.assets.raw_document import raw_document
from contract_assets.extraction.models import ExtractionFacts
from contract_assets.language.text import Paragraph
from contract_assets.ledger import shortfalls
from contract_assets.ledger.documents import Document
from contract_assets.ledger.shortfalls import Check
from contract_assets.ledger.states import FAILED_FOR_GOOD
from contract_assets.orchestration.document_assets import (
    Column,
    Verdicts,
    document_asset,
    document_check,
    table_of,
)
from contract_assets.pipeline import second_reading
from contract_assets.pipeline.services import Services
from contract_assets.pipeline.stages import Work


class ExtractedText(ExtractionFacts):
    """The text, with a paragraph on each line, and the facts about how it was read."""

    text: str = Field(repr=False)
    paragraphs: tuple[Paragraph, ...] = Field(repr=False)


TABLE = table_of(
    [
        Column("format", "string", "Told by the content, not by the file's name."),
        Column("pages", "int", "Empty for a format without pages."),
        Column("has_tables", "bool"),
        Column("ocr_confidence", "float", "Empty unless a page was read by OCR."),
        Column("unread_pages", "tuple[int]"),
        Column("text", "string", "One paragraph on each line."),
    ],
    rows=lambda text: [dict(text)],
)


@document_check()
def every_page_read(services: Services, found: Sequence[Document]) -> Verdicts:
    """The file was read, and no page or place in it was left without text."""
    read = [document.id for document in found if document.text_digest]
    unread = [d for d in found if not d.text_digest and d.status in FAILED_FOR_GOOD]
    with services.ledger.reading() as db:
        verdicts = shortfalls.verdicts(db, Check.EVERY_PAGE_READ, read)
    return verdicts | {document.id: f"the file was not read: {document.error_code}" for document in unread}


@document_check(recall=second_reading.recall)
def readers_agree(services: Services, found: Sequence[Document]) -> Verdicts:
    """A second reader, mammoth for DOCX and striprtf for RTF, sees no word that our text lacks."""
    return second_reading.compare(services, found)


@document_asset(
    deps=[raw_document], checks=[every_page_read, readers_agree], kinds={"python", "ocr"}, table=TABLE
)
def extracted_text(work: Work) -> ExtractedText | None:
    """The paragraphs that a person sees in the file, with their clause numbers. Scans are read by OCR."""
    if work.document.text_digest is None:
        return None
    text, facts = work.extraction.text, work.extraction.facts
    return ExtractedText(text=text.text, paragraphs=text.paragraphs, **dict(facts))
