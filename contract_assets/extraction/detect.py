"""Detects a file's format from its content. File names and declared types are often wrong."""

import io
import re
import struct
import zipfile
import zlib
from enum import Enum
from importlib import import_module
from typing import IO, cast

from contract_assets.extraction import foreign, receipts, signed
from contract_assets.extraction.decoding import detect_encoding
from contract_assets.extraction.models import Format, Limits, Reading
from contract_assets.extraction.refusals import corrupt, empty, encrypted, too_large, unsupported


class Flavour(Enum):
    """A variant of a format, with its reader: a module of this package and the function in it."""

    DOCX = Format.DOCX, "docx.reader"
    FLAT_OPC = Format.DOCX, "docx.flat"
    DOC = Format.DOC, "doc.reader"
    WORD_2003_XML = Format.DOC, "docx.word_2003"
    RTF = Format.RTF, "rtf.reader"
    ODT = Format.ODT, "odt.reader"
    FLAT_ODT = Format.ODT, "odt.flat"
    XLSX = Format.XLSX, "spreadsheets.xlsx"
    XLS = Format.XLS, "spreadsheets.xls"
    ODS = Format.ODS, "odt.reader"
    HTML = Format.HTML, "html.reader"
    MHTML = Format.HTML, "mail.reader", "read_mhtml"
    MARKDOWN = Format.MARKDOWN, "markdown"
    TXT = Format.TXT, "plain.reader"
    PDF = Format.PDF, "pdf.reader"
    JPEG = Format.JPEG, "images"
    PNG = Format.PNG, "images"
    TIFF = Format.TIFF, "images"
    HEIC = Format.HEIC, "images"
    WEBP = Format.WEBP, "images"
    BMP = Format.BMP, "images"
    EML = Format.EML, "mail.reader", "read_eml"
    MSG = Format.MSG, "mail.reader", "read_msg"
    WINMAIL = Format.WINMAIL, "mail.reader", "read_winmail"
    RAR = Format.RAR, "packed.rar"
    CMS = Format.SIGNATURE, "signed"
    XML_SIGNATURE = Format.SIGNATURE, "receipts"
    PGP_SIGNATURE = Format.SIGNATURE, "receipts", "read_pgp"
    RECEIPT = Format.RECEIPT, "receipts"

    def __init__(self, format: Format, module: str, function: str = "read") -> None:
        self.format, self._module, self._function = format, module, function

    def read(self, data: bytes, limits: Limits) -> Reading:
        """Import the reader and run it. Raises `Failure` for a file that it cannot read."""
        module = import_module(f"contract_assets.extraction.{self._module}")
        return cast(Reading, getattr(module, self._function)(data, limits))


ZIP_STARTS = (b"PK\x03\x04", b"PK\x05\x06", b"PK\x07\x08PK", b"PK00PK")
SEVEN_ZIP_START = b"7z\xbc\xaf\x27\x1c"
RAR_START = b"Rar!\x1a\x07"
WINMAIL_START = b"\x78\x9f\x3e\x22"
# What zipfile raises on a damaged archive.
ZIP_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, struct.error),
    *(OSError, ValueError, EOFError, LookupError, ArithmeticError, RuntimeError),
)

_HEAD_BYTES = 65_536
_ZIP_TAIL_BYTES = 66_000  # Enough for a zip's closing records and the longest possible comment.
_MAX_ZIP_LIST_BYTES = 32 * 2**20
_OLE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
_PICTURE_STARTS = {
    Flavour.JPEG: rb"\xff\xd8\xff",
    Flavour.PNG: rb"\x89PNG",
    Flavour.TIFF: rb"II[*+]\0|MM\0[*+]",
    Flavour.HEIC: rb"\0...ftyp(?!.{0,24}avi[fs])(?:hei[cxms]|hev[cx]|mif1|msf1)",
    Flavour.WEBP: rb"RIFF....WEBP",
    Flavour.BMP: rb"BM.{12}[\x0c\x28\x34\x38\x40\x6c\x7c]\0\0\0",  # The sizes that its header comes in.
}
_STARTS = {
    Flavour.PDF: rb"%PDF-",
    Flavour.RAR: RAR_START,
    Flavour.WINMAIL: re.escape(WINMAIL_START),
    Flavour.PGP_SIGNATURE: rb"\s{0,9}-----BEGIN PGP SIGNATURE-----",
    **_PICTURE_STARTS,
}
_LATE_PDF = re.compile(rb"%PDF-\d\.\d.{0,2048}?\d\s+obj\b", re.DOTALL)
_CONTROLS = bytes([*range(0x09), *range(0x0E, 0x1A), *range(0x1C, 0x20)])
_CARRIAGE_RETURNS = re.compile(r"\r\r*\n?")  # A pattern that opens with a literal is searched faster.

_HEADER = r"[!-9;-~]++:.*+\n(?:[ \t]++\S.*+\n)*+"  # A mail header and its continuation lines.
_HEADER_BLOCK = re.compile(rf"(?:From \S.*+\n)?((?:{_HEADER})++)(?P<closed>[ \t]*+(?:\n|\Z))?")
_TRANSPORT_HEADER = re.compile(
    r"^(?:mime-version: *1|message-id:\s*<|return-path: *<|received: *(?:from|by) |content-type: *\w+/)",
    re.IGNORECASE | re.MULTILINE,
)
_XML_PROLOGUE = r"(?:\s|<\?[^>]*>|<!--.*?-->)*+"
_HTML_TAGS = (
    "html|head|body|meta|title|style|script|link|div|p|h[1-6]|table|ol|ul|span|font|center|pre|br|b"
    "|section|article"
)
_HTML_START = re.compile(rf"{_XML_PROLOGUE}<(?:!doctype\s+html|(?:{_HTML_TAGS})[\s>/])", re.I | re.S)
_XML_ROOT = re.compile(rf"{_XML_PROLOGUE}(?:<!DOCTYPE[^\[>]*+(?:\[.*?\])?\s*+>\s*+)?<(?:\w+:)?([\w-]+)", re.S)

_MARKDOWN_HEADING = re.compile(r"^#{1,6} +(?!of\b)[^\sa-zа-я#].{0,200}(?<![#\s]{4})$", re.MULTILINE)
_MARKDOWN_TABLE = re.compile(r"^\|? *+:?-{2,}+:? *+(?:\| *+:?-{2,}+:? *+)+\|? *+$", re.MULTILINE)
_MARKDOWN_BOLD = re.compile(r"(?<!\S)\*\*[\w«\"][^*\n]{0,200}[\w.:»\")]\*\*(?![\w*\]])")


def detect(data: bytes) -> Format:
    """The file's format. Raises `Failure` for a file that is empty, damaged, locked or no document."""
    return flavour_of(data).format


def flavour_of(data: bytes) -> Flavour:
    if not data:
        raise empty("file")
    for flavour, start in _STARTS.items():
        if re.match(start, data, re.DOTALL):
            return flavour
    if data.startswith(ZIP_STARTS):
        if packaged := packaged_flavour(io.BytesIO(data)):
            return packaged
        raise unsupported("zip")
    if data.startswith(_OLE):
        return _compound_flavour(data)
    if signed.is_signed(data):
        return Flavour.CMS
    foreign.refuse_by_signature(data[:_HEAD_BYTES])
    return _text_flavour(data)


def is_picture(data: bytes) -> bool:
    return any(re.match(start, data, re.DOTALL) for start in _PICTURE_STARTS.values())


def packaged_flavour(file: IO[bytes]) -> Flavour | None:
    """The format of a zipped document (such as DOCX), or None for an ordinary zip archive."""
    try:
        with open_zip(file) as package:
            names = {name.replace("\\", "/").lstrip("/").lower() for name in package.namelist()}
            media_type = _start_of(package, "mimetype")
            content_types = _start_of(package, "[Content_Types].xml")
    except ZIP_DAMAGE:
        file.seek(0)
        head = file.read(4096)
        is_document = re.search(rb"\[Content_Types\]\.xml|_rels/|word/|docProps/|mimetypeapplication/", head)
        raise corrupt("document" if is_document else "archive") from None
    if media_type.startswith(b"application/vnd.oasis.opendocument.text"):
        return Flavour.ODT
    if "word/document.xml" in names or re.search(
        rb"(?:wordprocessingml|ms-word)\.[\w.]+main\+", content_types
    ):
        return Flavour.DOCX
    if media_type.startswith(b"application/vnd.oasis.opendocument.spreadsheet"):
        return Flavour.ODS
    if "xl/workbook.xml" in names:
        return Flavour.XLSX
    foreign.refuse_package(names, media_type)
    if "[content_types].xml" in names:
        raise corrupt("document")
    return Flavour.ODT if {"content.xml", "meta-inf/manifest.xml"} <= names else None


def open_zip(file: IO[bytes]) -> zipfile.ZipFile:
    """Open a zip file, unless its directory is huge: zipfile would load all of that into memory."""
    file.seek(max(file.seek(0, io.SEEK_END) - _ZIP_TAIL_BYTES, 0))
    tail = file.read()
    end = tail.rfind(b"PK\x05\x06")
    size = tail[end + 12 : end + 16] if end >= 0 else b""
    if end >= 76 and tail.startswith(b"PK\x06\x06", end - 76):  # Zip64's own record.
        size = tail[end - 36 : end - 28]
    if int.from_bytes(size, "little") > _MAX_ZIP_LIST_BYTES:
        raise too_large("archive_directory")
    return zipfile.ZipFile(file)


def _start_of(package: zipfile.ZipFile, name: str) -> bytes:
    try:
        if package.getinfo(name).compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            return b""  # zipfile unpacks the other methods without a bound.
        with package.open(name) as part:
            return part.read(_HEAD_BYTES)
    except ZIP_DAMAGE:
        return b""


def _compound_flavour(data: bytes) -> Flavour:
    from contract_assets.extraction.compound import open_compound

    with open_compound(data, "file") as compound:
        names = {name.lower() for name in compound.names()}
    if names & {"encryptedpackage", "\tdrmcontent"}:
        raise encrypted("document")
    if "worddocument" in names:
        return Flavour.DOC
    if names & {"workbook", "book"}:
        return Flavour.XLS
    if any(name.startswith("__substg1.0_") for name in names):
        return Flavour.MSG
    raise foreign.compound_refusal(names) if names else corrupt("file")


def _text_flavour(data: bytes) -> Flavour:
    head = data[:_HEAD_BYTES].decode(detect_encoding(data[:_HEAD_BYTES]).encoding, "replace")
    if head.lstrip("\ufeff \t\r\n\0").startswith("{\\rt"):
        return Flavour.RTF
    head = _CARRIAGE_RETURNS.sub("\n", head)
    start = head.lstrip("\ufeff \t\n\0")
    if flavour := _mail_flavour(start):
        return flavour
    if _LATE_PDF.search(data, 0, _HEAD_BYTES):
        return Flavour.PDF
    visible = head.rstrip("\0")
    if not visible and data[0] == 0:
        raise corrupt("file")
    encoded = visible.encode()
    if len(encoded) - len(encoded.translate(None, _CONTROLS)) > len(visible) / 50 + (len(visible) > 20):
        raise unsupported("unknown")
    if start.startswith("<") and (flavour := _markup_flavour(start)):
        return flavour
    return Flavour.MARKDOWN if _is_markdown(head) else Flavour.TXT


def _mail_flavour(head: str) -> Flavour | None:
    """EML or MHTML if a mail program wrote these headers. A typed memo with "From:" gives None."""
    block = _HEADER_BLOCK.match(head if head.endswith("\n") else f"{head}\n")
    if not block:
        return None
    headers = block[1].lower()
    names = set(re.findall(r"^([^\s:]+):", headers, re.MULTILINE))
    has_sender = bool(re.search(r"^from:.*@", re.sub(r"\n[ \t]", " ", headers), re.MULTILINE))
    if _TRANSPORT_HEADER.search(headers):
        if "multipart/related" in headers and not has_sender and "to" not in names:
            return Flavour.MHTML
        if names & {"from", "to", "subject", "mime-version", "received", "message-id"}:
            return Flavour.EML
    is_bare = {"from", "subject"} <= names <= {"from", "to", "cc", "subject", "date"}
    return Flavour.EML if is_bare and has_sender and block["closed"] is not None else None


def _markup_flavour(head: str) -> Flavour | None:
    if _HTML_START.match(head):
        is_page = re.search(r"</p>|<html|<body|<br", head, re.IGNORECASE) or not _is_markdown(head)
        return Flavour.HTML if is_page else Flavour.MARKDOWN
    root = found[1] if (found := _XML_ROOT.match(head)) else None
    if root == "wordDocument":
        return Flavour.WORD_2003_XML
    if root == "document" and "application/vnd.oasis.opendocument.text" in head:
        return Flavour.FLAT_ODT
    if root == "package" and "office/2006/xmlPackage" in head:
        return Flavour.FLAT_OPC
    if re.search(r"[>\n]\s*<html[\s>]", head[:4096], re.IGNORECASE):  # SEC filings wrap their HTML.
        return Flavour.HTML
    if format := receipts.format_of(root, head):
        return Flavour.RECEIPT if format is Format.RECEIPT else Flavour.XML_SIGNATURE
    if head.startswith("<?xml") or root == "svg":
        raise unsupported({"Workbook": "spreadsheet", "svg": "svg"}.get(root or "", "xml"))
    return None


def _is_markdown(head: str) -> bool:
    """Whether the text has Markdown's headings, tables or bold. Lists do not count: plain text has them."""
    return bool(
        ("# " in head and _MARKDOWN_HEADING.search(head))
        or ("--" in head and _MARKDOWN_TABLE.search(head))
        or ("**" in head and len(_MARKDOWN_BOLD.findall(head)) > 1)
    )
