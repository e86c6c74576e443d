"""WordprocessingML's element names, and helpers that read simple properties."""

from contract_assets.extraction.office.numerals import whole_number
from contract_assets.extraction.office.package import Element

MAIN_NAMESPACE = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
W = f"{{{MAIN_NAMESPACE}}}"
R = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}"
COMPATIBILITY = "{http://schemas.openxmlformats.org/markup-compatibility/2006}"
VML = "{urn:schemas-microsoft-com:vml}"

PARAGRAPH = W + "p"
PARAGRAPH_PROPERTIES = W + "pPr"
RUN = W + "r"
RUN_PROPERTIES = W + "rPr"
TEXT = W + "t"
VALUE = W + "val"


def child(element: Element | None, *path: str) -> Element | None:
    """The first element down a path of names. Several times quicker than `find`."""
    for name in path:
        if element is None:
            break
        element = next(element.iterchildren(W + name), None) if len(element) else None
    return element


def first_child(element: Element, tag: str) -> Element | None:
    """A child that is nearly always the first, as properties are. Quicker still than `child`."""
    for each in element:
        if each.tag == tag:
            return each
        break
    return next(element.iterchildren(tag), None)


def value(element: Element | None, *path: str) -> str | None:
    found = child(element, *path)
    return None if found is None else found.get(VALUE)


def number(element: Element | None, *path: str, default: int = -1) -> int:
    """A property's value as a whole number, or `default` if it is missing, invalid or negative."""
    found = whole_number(value(element, *path), -1)
    return default if found < 0 else found


def switch(element: Element | None, *path: str) -> bool | None:
    """An on/off property: True if present and not set to off, and None if absent."""
    found = child(element, *path)
    return None if found is None else found.get(VALUE) not in ("0", "false", "off")


def become_text(element: Element, text: str) -> None:
    element.clear()
    element.tag = TEXT
    element.text = text


def remove(element: Element) -> None:
    if (parent := element.getparent()) is not None:
        element.clear()  # Freeing the contents first spares lxml from moving them to a tree of their own.
        parent.remove(element)
