"""The types that format readers take and return, and the result of extraction."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from typing import Literal, NamedTuple

from contract_assets.language.frozen import Frozen
from contract_assets.language.text import Block, Box, DocumentText
from contract_assets.messages import Message


class Format(StrEnum):
    DOCX = "docx"
    DOC = "doc"
    RTF = "rtf"
    ODT = "odt"
    XLSX = "xlsx"
    XLS = "xls"
    ODS = "ods"
    HTML = "html"
    MARKDOWN = "markdown"
    TXT = "txt"
    PDF = "pdf"
    JPEG = "jpeg"
    PNG = "png"
    TIFF = "tiff"
    HEIC = "heic"
    WEBP = "webp"
    BMP = "bmp"
    EML = "eml"
    MSG = "msg"
    WINMAIL = "winmail"
    SIGNATURE = "signature"  # One that holds no document. A signed document has its own format.
    RECEIPT = "receipt"
    RAR = "rar"  # Stored whole, because it had to wait for the program that unpacks it.


PICTURES = (Format.JPEG, Format.PNG, Format.TIFF, Format.HEIC, Format.WEBP, Format.BMP)


@dataclass(frozen=True)
class Limits:
    """Bounds on one file, well above real use. Past one, the file is refused as `too_large`."""

    file_bytes: int = 200 * 2**20
    unpacked_bytes: int = 400 * 2**20
    characters: int = 20_000_000
    pages: int = 2_000
    pixels: int = 150_000_000  # In one image.
    nesting: int = 3  # Levels of archives inside archives, or of mails inside mails.
    ocr_page_seconds: float = 120
    conversion_seconds: float = 120
    ocr: bool = True  # When false, a file that needs OCR raises `NeedsOcr`.


class NeedsOcr(Exception):
    """Raised when `Limits.ocr` is off and the file needs OCR, or a program that is not installed."""


@dataclass(frozen=True)
class Attachment:
    """A file inside a mail, which becomes a document of its own."""

    filename: str
    data: bytes


class Signature(Frozen):
    """An electronic signature, as its certificate states it. It is never verified."""

    signer: str | None = None  # None if the signature comes without a certificate that can be read.
    person: str | None = None
    position: str | None = None
    organisation: str | None = None
    issuer: str | None = None
    signed_at: datetime | None = None  # By the signer's own clock.
    verified: Literal[False] = False

    @property
    def named(self) -> str:
        names = (self.signer, self.person, self.position, self.organisation)
        return ", ".join(dict.fromkeys(filter(None, names)))


class UnreadPlace(Frozen):
    """Marks on a page that are not in the text, such as handwriting or a picture that OCR could not read."""

    reason: Message
    box: Box | None = None  # None in a format that has no pages.


class StruckWords(NamedTuple):
    """Struck-out words as a reader of a format reports them. It leaves them out of its blocks."""

    text: str
    lead: str  # The last few words of the text before them.
    page: int | None = None


class Struck(Frozen):
    """Words that the page shows struck out. They are not in the text, and stood at `offset` in it."""

    text: str
    offset: int
    page: int | None = None


@dataclass
class Reading:
    """The result of one format's reader: the paragraphs, and facts about how they were read."""

    blocks: list[Block]
    pages: int | None = None
    has_tables: bool = False
    ocr_pages: list[int] = field(default_factory=list)
    ocr_confidence: float | None = None  # From 0 to 1, over the pages read by OCR.
    unread_pages: list[int] = field(default_factory=list)
    unread_places: list[UnreadPlace] = field(default_factory=list)
    struck: list[StruckWords] = field(default_factory=list)  # In reading order.
    warnings: list[Message] = field(default_factory=list)
    attachments: list[Attachment] = field(default_factory=list)
    signatures: list[Signature] = field(default_factory=list)
    ornaments: int = 0
    has_boxes: bool = False  # Only a layout of the pages can tell which words they hide.

    def add_facts(self, part: "Reading") -> None:
        """Add the warnings and other facts, but not the text, of a file that is embedded in this one."""
        self.has_tables |= part.has_tables
        self.has_boxes |= part.has_boxes
        self.warnings += part.warnings
        self.ocr_pages += part.ocr_pages
        self.unread_pages += part.unread_pages
        self.unread_places += part.unread_places
        self.struck += part.struck
        self.ornaments += part.ornaments
        self.ocr_confidence = part.ocr_confidence or self.ocr_confidence


class ExtractionFacts(Frozen):
    """Facts about how a document's text was read. They are the `extraction` field of its record."""

    format: Format
    has_tables: bool = False
    is_structured: bool = True  # False when any page was read by OCR.
    pages: int | None = None
    ocr_pages: tuple[int, ...] = ()
    ocr_confidence: float | None = None
    unread_pages: tuple[int, ...] = ()
    unread_places: tuple[UnreadPlace, ...] = ()
    ornaments: int = 0  # Pictures that were taken for logos, seals or signatures, and not read.
    struck: tuple[Struck, ...] = ()
    signatures: tuple[Signature, ...] = ()
    warnings: tuple[Message, ...] = ()


@dataclass(frozen=True)
class Extraction:
    text: DocumentText
    facts: ExtractionFacts
    attachments: tuple[Attachment, ...] = ()
