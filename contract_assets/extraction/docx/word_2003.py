"""Converts Word 2003 XML, which report generators save as .doc, to DOCX for the DOCX reader."""

from lxml import etree

from contract_assets.extraction.docx import reader
from contract_assets.extraction.docx.names import MAIN_NAMESPACE, VML, R
from contract_assets.extraction.models import Limits, Reading
from contract_assets.extraction.office.numerals import FORMATS_BY_CODE, whole_number
from contract_assets.extraction.office.package import Element, embedded_bytes, packed, parse_flat
from contract_assets.extraction.refusals import damaged

_NAMESPACE = "http://schemas.microsoft.com/office/word/2003/wordml"
_W = f"{{{_NAMESPACE}}}"
_WX = "{http://schemas.microsoft.com/office/word/2003/auxHint}"
_AML = "{http://schemas.microsoft.com/aml/2001/core}"
_CHANGES = {"Word.Insertion": "ins", "Word.Deletion": "del", "Word.Comment": "comment"}
_MARGINS = {_W + "hdr": "header", _W + "ftr": "footer"}
# What DOCX calls these elements and attributes.
_ELEMENTS = {
    "listDef": "abstractNum", "list": "num", "ilst": "abstractNumId", "listStyleLink": "numStyleLink",
    "listPr": "numPr", "ilfo": "numId", "nfc": "numFmt", "vmerge": "vMerge", "hmerge": "hMerge",
}  # fmt: skip
_ATTRIBUTES = {"listDefId": "abstractNumId", "ilfo": "numId", "suppressRef": "customMarkFollows"}


class _Parts:
    """The DOCX package being built. A part's name is also its relationship id."""

    def __init__(self) -> None:
        self.contents: dict[str, bytes] = {}
        self._listing = etree.Element("Relationships")

    def add(self, kind: str, content: Element | bytes) -> str:
        name = f"{kind}{len(self.contents)}"
        self.contents[f"word/{name}"] = content if isinstance(content, bytes) else _as_docx(content)
        etree.SubElement(self._listing, "Relationship", Id=name, Type=kind, Target=name)
        return name

    def with_main(self, document: Element) -> dict[str, bytes]:
        listing = etree.tostring(self._listing)
        return self.contents | {
            "word/document.xml": _as_docx(document),
            "word/_rels/document.xml.rels": listing,
        }


def read(data: bytes, limits: Limits) -> Reading:
    root, parts = parse_flat(data), _Parts()
    if (body := root.find(_W + "body")) is None:
        raise damaged("no_body")
    _write_stored_numbers(root)
    _rename(root)
    _lift_pictures(root, parts)
    for kind in ("footnote", "endnote", "comment"):
        parts.add(f"{kind}s", _lifted_notes(body, kind))
    for margin in list(body.iter(*_MARGINS)):
        kind, pages = _MARGINS[margin.tag], margin.get(_W + "type", "odd")
        _leave_reference(margin, kind, {R + "id": parts.add(kind, margin), _W + "type": pages})
    for name, kind in (("styles", "styles"), ("lists", "numbering"), ("docPr", "settings")):
        if (part := root.find(_W + name)) is not None:
            parts.add(kind, part)
            root.remove(part)
    return reader.read(packed(parts.with_main(root)), limits)


def _write_stored_numbers(root: Element) -> None:
    """Where a list's definition is missing, write the number stored with each paragraph into its text."""
    defined = {instance.get(_W + "ilfo") for instance in root.iter(_W + "list")}
    for place in root.iterfind(f".//{_W}p/{_W}pPr/{_W}listPr"):
        stored, name, properties = place.find(_WX + "t"), place.find(_W + "ilfo"), place.getparent()
        is_defined = name is not None and name.get(_W + "val") in defined
        if stored is not None and properties is not None and not is_defined:
            properties.addnext(run := etree.Element(_W + "r"))
            etree.SubElement(run, _W + "t").text = stored.get(_WX + "val", "") + " "


def _rename(root: Element) -> None:
    for code in root.iter(_W + "nfc"):
        code.set(_W + "val", FORMATS_BY_CODE.get(whole_number(code.get(_W + "val"), 0), "decimal"))
    for element in root.iter(*(_W + name for name in (*_ELEMENTS, "footnote", "endnote"))):
        name = element.tag.removeprefix(_W)
        element.tag = _W + _ELEMENTS.get(name, name)
        for old, new in _ATTRIBUTES.items():
            if value := element.get(_W + old):
                element.set(_W + new, value)
    for annotation in root.iter(_AML + "annotation"):
        if change := _CHANGES.get(annotation.get(_W + "type", "")):
            annotation.tag = _W + change
            annotation.set(_W + "author", annotation.get(_AML + "author", ""))
    etree.strip_elements(root, _AML + "annotation")  # Bookmarks and earlier formatting.
    etree.strip_tags(root, _AML + "content", _WX + "sect", _WX + "sub-section")


def _lift_pictures(root: Element, parts: _Parts) -> None:
    names = {
        data.get(_W + "name"): parts.add("image", embedded_bytes(data)) for data in root.iter(_W + "binData")
    }
    for image in root.iter(VML + "imagedata"):
        image.set(R + "id", names.get(image.get("src"), ""))
    etree.strip_elements(root, _W + "binData")


def _lifted_notes(body: Element, kind: str) -> Element:
    """Move the notes out of the runs that refer to them, where Word 2003 XML keeps them."""
    notes = etree.Element(f"{_W}{kind}s")
    for number, note in enumerate(list(body.iter(_W + kind))):
        note.set(_W + "id", str(number))
        _leave_reference(note, kind, {str(name): str(value) for name, value in note.items()})
        notes.append(note)
    return notes


def _leave_reference(element: Element, kind: str, attributes: dict[str, str]) -> None:
    if (parent := element.getparent()) is not None:
        parent.replace(element, etree.Element(f"{_W}{kind}Reference", attributes))


def _as_docx(part: Element) -> bytes:
    xml = etree.tostring(part, encoding="utf-8", with_tail=False)
    return xml.replace(f'="{_NAMESPACE}"'.encode(), f'="{MAIN_NAMESPACE}"'.encode())
