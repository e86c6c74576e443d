"""Reads Flat OPC, which holds a DOCX's parts in one XML file, by packing them into a DOCX."""

from lxml import etree

from contract_assets.extraction.docx import reader
from contract_assets.extraction.models import Limits, Reading
from contract_assets.extraction.office.package import Element, embedded_bytes, packed, parse_flat

_PACKAGE = "{http://schemas.microsoft.com/office/2006/xmlPackage}"
_LONGEST_NAME = 500


def read(data: bytes, limits: Limits) -> Reading:
    parts = parse_flat(data).iterfind(f"{_PACKAGE}part")
    contents = {part.get(f"{_PACKAGE}name", "")[:_LONGEST_NAME]: _content(part) for part in parts}
    return reader.read(packed(contents), limits)


def _content(part: Element) -> bytes:
    if (root := part.find(f"{_PACKAGE}xmlData/*")) is not None:
        return etree.tostring(root, encoding="utf-8", with_tail=False)
    return embedded_bytes(part.find(f"{_PACKAGE}binaryData"))
