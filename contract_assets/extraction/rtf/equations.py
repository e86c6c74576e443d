"""Writes an RTF equation on one line, by converting it to DOCX's markup."""

from lxml import etree

from contract_assets.extraction.office import formulas
from contract_assets.extraction.office.package import Element
from contract_assets.extraction.rtf.syntax import Group, read_group


def formula(source: str, codec: str) -> str:
    return formulas.linear(_as_markup(read_group(source, "moMath"), codec))


def _as_markup(group: Group, codec: str) -> Element:
    """Convert an RTF equation to DOCX's markup. Each control word is an element's name with "m" before it."""
    name = next((word[1:] for word in group.words if word.startswith("m") and len(word) > 1), "r")
    element = etree.Element(formulas.MATH + name)
    text = "".join(filter(str.isprintable, group.decoded(codec)))
    if name == "r":
        etree.SubElement(element, formulas.MATH + "t").text = text
    else:
        element.set(formulas.MATH + "val", text)
    element.extend([_as_markup(child, codec) for child in group.children])
    return element
