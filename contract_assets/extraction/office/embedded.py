"""Reads a workbook or a document that is embedded in another as an OLE object."""

import struct
from contextlib import suppress
from dataclasses import replace

from contract_assets.extraction.compound import open_compound
from contract_assets.extraction.detect import Flavour, flavour_of
from contract_assets.extraction.models import Format, Limits, Reading
from contract_assets.messages.failures import Failure, FailureClass

_COMPOUND = b"\xd0\xcf\x11\xe0"
_FILE_STREAMS = ("Package", "package_stream", "CONTENTS")  # Of Office, of LibreOffice and of Acrobat.
_ANY_FILE_STREAM = "\x01Ole10Native"
_READ = {Format.DOCX, Format.DOC, Format.RTF, Format.ODT, Format.PDF, Format.XLSX, Format.XLS, Format.ODS}


def read_object(data: bytes, limits: Limits, *, is_icon: bool) -> Reading | None:
    """The object's text, or None if it is no document or cannot be read.

    A workbook shows only its front sheet. One that is shown as an icon is an attachment, and is read whole.
    """
    limits = replace(limits, nesting=limits.nesting - 1)
    try:
        data = _unwrapped(data)
        flavour = flavour_of(data)
        if limits.nesting < 0 or flavour.format not in _READ:
            return None
        if flavour in (Flavour.XLSX, Flavour.XLS):
            from contract_assets.extraction.spreadsheets import xls, xlsx

            return (xlsx if flavour is Flavour.XLSX else xls).read(data, limits, only_active=not is_icon)  # type: ignore[no-any-return]
        return flavour.read(data, limits)
    except Failure as failure:
        if failure.failure_class is FailureClass.TRANSIENT:
            raise
        return None


def _unwrapped(data: bytes) -> bytes:
    """The file inside an OLE container. A DOC or an XLS is the container itself."""
    if not data.startswith(_COMPOUND):
        return data
    with open_compound(data, "file") as compound:
        if {"workbook", "worddocument"} & {name.lower() for name in compound.names()}:
            return data
        if native := compound.stream(_ANY_FILE_STREAM):
            return packaged_file(native[4:])
        return next(filter(None, map(compound.stream, _FILE_STREAMS)), data)


def packaged_file(native: bytes) -> bytes:
    """The file that was dragged into a document. Its label and two paths come before it."""
    with suppress(ValueError, struct.error):
        _label, _path, rest = native[2:].split(b"\0", 2)
        [path_size] = struct.unpack_from("<I", rest, 4)
        [size] = struct.unpack_from("<I", rest, 8 + path_size)
        return rest[12 + path_size :][:size]
    return b""
