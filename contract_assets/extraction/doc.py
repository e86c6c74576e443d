"""Reads Word 97-2003 and older files, by having LibreOffice convert them."""

import struct

from contract_assets.extraction.compound import open_compound
from contract_assets.extraction.docx import reader as docx
from contract_assets.extraction.models import Limits, NeedsOcr, Reading
from contract_assets.extraction.office import libreoffice
from contract_assets.extraction.refusals import damaged, encrypted

_FILE_INFORMATION = struct.Struct("<2xH6xH")  # The format's version and its flags.
_ENCRYPTED = 0x0100
_FIRST_WORD_97_VERSION = 0x6A


def read(data: bytes, limits: Limits) -> Reading:
    with open_compound(data, "document") as compound:
        stream = compound.stream("WordDocument") or b""
    if len(stream) < _FILE_INFORMATION.size:
        raise damaged("no_text")
    version, flags = _FILE_INFORMATION.unpack_from(stream)
    if flags & _ENCRYPTED:
        raise encrypted("document")
    if not limits.ocr and libreoffice.installed() is None:
        raise NeedsOcr  # On several machines, a worker of the OCR queue has LibreOffice.
    # Naming the filter keeps LibreOffice from taking the file for some other format.
    import_filter = "MS Word 97" if version >= _FIRST_WORD_97_VERSION else "MS Word 95"
    converted = libreoffice.convert(data, import_filter, "docx", limits.conversion_seconds)
    if converted is None:
        raise damaged("unconvertible")
    return docx.read(converted, limits)
