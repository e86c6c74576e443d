"""Recognises file types that are not read, so that the refusal can name the type and a remedy."""

import re

from contract_assets.extraction.refusals import unsupported
from contract_assets.messages.failures import Failure

# Each pattern is matched at the first byte, and paired with the name of its refusal.
_SIGNATURES = (
    (rb"GIF8[79]a|\0\0\0\x0cjP  |\0...ftyp.{0,24}avi[fs]", "picture"),
    (rb"\0...ftyp|RIFF....(?:WAVE|AVI )|\x1aE\xdf\xa3|OggS\0|fLaC[\0\x80]|#!AMR", "recording"),
    (rb"ID3[\x02-\x04]|\xff[\xfb\xf3\xf2].{2,60}\0\0", "recording"),
    (rb"AT&TFORM", "djvu"),
    (rb"7z\xbc\xaf\x27\x1c", "7z"),
    (rb"\x1f\x8b\x08|BZh\d1AY&SY|\xfd7zXZ\0|\x28\xb5\x2f\xfd|.{257}ustar(?:\x0000|  \0)", "tar"),
    (rb"\s*-----\s?BEGIN (?:PKCS7|CMS|SIGNED MESSAGE|CERTIFICATE)", "signature"),
    (rb"!BDN", "outlook_mailbox"),
    (rb"\xffWPC|\xdb\xa5\x2d\0", "early_word"),
    (rb"%!PS", "postscript"),
    (rb"\s*BEGIN:V(?:CARD|CALENDAR)", "card"),
    (rb"L\0\0\0\x01\x14\x02\0|book\0\0\0\0mark|\[InternetShortcut\]", "shortcut"),
    (rb"MZ.{0,60}\0\0|\x7fELF", "program"),
)


def refuse_by_signature(head: bytes) -> None:
    for pattern, what in _SIGNATURES:
        if re.match(pattern, head, re.DOTALL):
            raise unsupported(what)


def refuse_package(names: set[str], media_type: bytes) -> None:
    """Refuse a zipped document of another program, such as PPTX. `names` are its entries, in lower case."""
    if "xl/workbook.bin" in names:
        raise unsupported("spreadsheet")
    if "ppt/presentation.xml" in names or b"opendocument.presentation" in media_type:
        raise unsupported("presentation")
    if names & {"index/document.iwa", "index.zip"} and any(
        n.startswith(("metadata/", "index/")) for n in names
    ):
        raise unsupported("apple")
    if media_type.startswith((b"application/epub", b"application/vnd.oasis")) or (
        "[content_types].xml" in names
        and any(name.endswith((".fdseq", "visio/document.xml")) for name in names)
    ):
        raise unsupported("ebook")


def compound_refusal(streams: set[str]) -> Failure:
    if "powerpoint document" in streams:
        return unsupported("presentation")
    return unsupported("office")
