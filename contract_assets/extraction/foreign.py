"""Recognises file types that are not read, so that the refusal can name the type and a remedy."""

import re

from contract_assets.extraction.refusals import unsupported
from contract_assets.messages.failures import Failure

SAVE_AS = "Save the document as DOCX or PDF."
_SPREADSHEET = "a spreadsheet", "If it holds a contract, save it as PDF."
_PRESENTATION = "a presentation", "If it holds a contract, save it as PDF."
_SIGNATURE = "an electronic signature or a signed container", "Send the document that was signed."
_SEND_DOCUMENT = "Send the contract itself, as DOCX or PDF."
_TO_JPEG = "Save it as JPEG, PNG or PDF."
_TO_ZIP = "Unpack it, or pack its files as zip."

_RECORDING = "a sound or video recording", _SEND_DOCUMENT
_PICTURE = "a GIF, WebP, BMP or JPEG 2000 picture", _TO_JPEG
_TAR = "a tar or compressed archive", _TO_ZIP
_SHORTCUT = "a shortcut", "Send the file that it points to."

# Each pattern is matched at the first byte.
_SIGNATURES: tuple[tuple[bytes, tuple[str, str]], ...] = (
    (rb"\0...ftyp(?:hei[cxms]|hev[cx]|mif1|msf1|avif)", ("a HEIC or AVIF photo", _TO_JPEG)),
    (rb"\0...ftyp|RIFF....(?:WAVE|AVI )|\x1aE\xdf\xa3|OggS\0|fLaC[\0\x80]|#!AMR", _RECORDING),
    (rb"ID3[\x02-\x04]|\xff[\xfb\xf3\xf2].{2,60}\0\0", _RECORDING),
    (rb"GIF8[79]a|RIFF....WEBP|BM....\0\0\0\0|\0\0\0\x0cjP  ", _PICTURE),
    (rb"AT&TFORM", ("a DjVu scan", "Save it as PDF.")),
    (rb"Rar!\x1a\x07", ("a RAR archive", _TO_ZIP)),
    (rb"7z\xbc\xaf\x27\x1c", ("a 7z archive", _TO_ZIP)),
    (rb"\x1f\x8b\x08|BZh\d1AY&SY|\xfd7zXZ\0|\x28\xb5\x2f\xfd|.{257}ustar(?:\x0000|  \0)", _TAR),
    # PKCS #7: binary, in armour, and as the bare Base64 that CryptoPro writes.
    (rb"\x30(?:\x80|[\x81-\x84].{1,4})\x06\x09\x2a\x86\x48\x86\xf7\x0d\x01\x07", _SIGNATURE),
    (rb"\s*-----\s?BEGIN (?:PKCS7|CMS|SIGNED MESSAGE|PGP SIGNATURE|CERTIFICATE)", _SIGNATURE),
    (rb"\s*MI[A-Za-z0-9+/]{1,6}(?:YJKoZIhvcNAQc|GCSqGSIb3DQEH|BgkqhkiG9w0BBw)", _SIGNATURE),
    (rb"!BDN", ("an Outlook mailbox", "Save its messages as MSG or EML.")),
    (rb"\x78\x9f\x3e\x22", ("an Outlook winmail.dat", "Ask the sender to send the mail again as HTML.")),
    (rb"\xffWPC|\xdb\xa5\x2d\0", ("a WordPerfect or early Word document", SAVE_AS)),
    (rb"%!PS", ("a PostScript file", "Save it as PDF.")),
    (rb"\s*BEGIN:V(?:CARD|CALENDAR)", ("a contact card or an invitation", _SEND_DOCUMENT)),
    (rb"L\0\0\0\x01\x14\x02\0|book\0\0\0\0mark|\[InternetShortcut\]", _SHORTCUT),
    (rb"MZ.{0,60}\0\0|\x7fELF", ("a program", _SEND_DOCUMENT)),
)


def refuse_by_signature(head: bytes) -> None:
    for pattern, (what, remedy) in _SIGNATURES:
        if re.match(pattern, head, re.DOTALL):
            raise unsupported(what, remedy)


def refuse_package(names: set[str], media_type: bytes) -> None:
    """Refuse a zip file that is one document of another program. `names` are in small letters."""
    if names & {"xl/workbook.xml", "xl/workbook.bin"} or b"opendocument.spreadsheet" in media_type:
        raise unsupported(*_SPREADSHEET)
    if "ppt/presentation.xml" in names or b"opendocument.presentation" in media_type:
        raise unsupported(*_PRESENTATION)
    if names & {"index/document.iwa", "index.zip"} and any(
        n.startswith(("metadata/", "index/")) for n in names
    ):
        raise unsupported("an Apple Pages, Numbers or Keynote file", "Export it as DOCX or PDF.")
    if media_type.startswith((b"application/epub", b"application/vnd.oasis")) or (
        "[content_types].xml" in names
        and any(name.endswith((".fdseq", "visio/document.xml")) for name in names)
    ):
        raise unsupported("an e-book, a drawing or an XPS file", "Save it as PDF.")


def compound_refusal(streams: set[str]) -> Failure:
    if streams & {"workbook", "book"}:
        return unsupported(*_SPREADSHEET)
    if "powerpoint document" in streams:
        return unsupported(*_PRESENTATION)
    return unsupported("an Office file, but no Word document or Outlook message", SAVE_AS)


def xml_refusal(root: str | None) -> Failure:
    if root == "Workbook":
        return unsupported(*_SPREADSHEET)
    if root == "svg":
        return unsupported("an SVG drawing", _TO_JPEG)
    return unsupported("XML, not a document for reading", "Save its printed form as PDF or DOCX.")
