"""The types that format readers take and return, and the result of extraction."""

from dataclasses import dataclass, field
from enum import StrEnum

from contract_assets.language.frozen import Frozen
from contract_assets.language.text import Block, DocumentText
from contract_assets.messages import Message


class Format(StrEnum):
    DOCX = "docx"
    DOC = "doc"
    RTF = "rtf"
    ODT = "odt"
    HTML = "html"
    MARKDOWN = "markdown"
    TXT = "txt"
    PDF = "pdf"
    JPEG = "jpeg"
    PNG = "png"
    TIFF = "tiff"
    EML = "eml"
    MSG = "msg"


@dataclass(frozen=True)
class Limits:
    """Bounds on one file, well above real use. Past one, the file is refused as `too_large`."""

    file_bytes: int = 200 * 2**20
    unpacked_bytes: int = 400 * 2**20
    characters: int = 20_000_000
    pages: int = 2_000
    pixels: int = 150_000_000  # Of one image.
    nesting: int = 3  # Archives in archives, mails in mails.
    ocr_page_seconds: float = 120
    conversion_seconds: float = 120
    ocr: bool = True  # When false, a file that needs OCR raises `NeedsOcr`.


class NeedsOcr(Exception):
    """The file needs OCR, or a LibreOffice that is not here, and `Limits.ocr` is off. Retry with it on."""


@dataclass(frozen=True)
class Attachment:
    """A file inside a mail, which becomes a document of its own."""

    filename: str
    data: bytes


@dataclass
class Reading:
    """What one format's reader found."""

    blocks: list[Block]
    pages: int | None = None
    has_tables: bool = False
    ocr_pages: list[int] = field(default_factory=list)
    ocr_confidence: float | None = None  # From 0 to 1, over the pages read by OCR.
    unread_pages: list[int] = field(default_factory=list)
    warnings: list[Message] = field(default_factory=list)
    attachments: list[Attachment] = field(default_factory=list)


class ExtractionFacts(Frozen):
    """How a text was read: the record's `extraction`."""

    format: Format
    has_tables: bool = False
    is_structured: bool = True  # False when any page was read by OCR.
    pages: int | None = None
    ocr_pages: tuple[int, ...] = ()
    ocr_confidence: float | None = None
    unread_pages: tuple[int, ...] = ()
    warnings: tuple[Message, ...] = ()


@dataclass(frozen=True)
class Extraction:
    text: DocumentText
    facts: ExtractionFacts
    attachments: tuple[Attachment, ...] = ()
