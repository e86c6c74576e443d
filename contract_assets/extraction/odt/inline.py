"""What an OpenDocument paragraph shows of its text, its tracked deletions and its form fields."""

from dataclasses import dataclass, field

from contract_assets.extraction.odt.names import (
    FIELD,
    TEXT,
    XML_ID,
)
from contract_assets.extraction.odt.styles import Style
from contract_assets.extraction.office import symbols
from contract_assets.extraction.office.colours import WHITE, gap, is_unseen
from contract_assets.extraction.office.content import Caveat, Content
from contract_assets.extraction.office.numerals import whole_number
from contract_assets.extraction.office.package import Element
from contract_assets.extraction.office.shapes import Shape
from contract_assets.extraction.office.struck import struck
from contract_assets.language.text import Block

_LINE_ENDS = str.maketrans("\r\n", "  ")  # In the XML they are only white space.


@dataclass
class Line:
    """The paragraph being read."""

    pieces: list[str] = field(default_factory=list)
    floating: list[Block] = field(default_factory=list)
    shapes: list[Shape] = field(default_factory=list)
    bookmarks: list[str] = field(default_factory=list)
    hidden: bool = False


class Deletions:
    """Deleted text is kept in a list of changes, or left in its place between two marks."""

    def __init__(self, root: Element, content: Content) -> None:
        self.open: set[str | None] = set()  # Those that have begun and not yet ended.
        self._deletions: set[str | None] = set()
        for region in root.iter(TEXT + "changed-region"):
            if region.find(TEXT + "format-change") is None:
                content.caveats.add(Caveat.CHANGES)
            if region.find(TEXT + "deletion") is not None:
                self._deletions.add(region.get(TEXT + "id") or region.get(XML_ID))

    def note(self, mark: Element) -> None:
        change = mark.get(TEXT + "change-id")
        if mark.tag == TEXT + "change-end":
            self.open.discard(change)
        elif change in self._deletions:
            self.open.add(change)


def as_shown(text: str, style: Style, content: Content, *, has_backdrop: bool) -> str:
    """Text as its style draws it. Words too small or too pale to see leave a gap."""
    if style.is_tiny and not style.is_stretched and any(map(str.isalnum, text)):
        content.omit(text, Caveat.UNSEEN)
        text = gap(text)
    if style.colour and is_unseen(style.colour, style.background or WHITE) and any(map(str.isalnum, text)):
        content.omit(text, Caveat.PALE if has_backdrop else Caveat.UNSEEN)
        text = text if has_backdrop else gap(text)
    text = text.translate(_LINE_ENDS) if "\n" in text else text
    text = symbols.in_font(text, style.font) if symbols.is_symbol_font(style.font) else text
    text = symbols.in_capitals(text) if style.capitals else text
    text = symbols.raised(text) if style.raised else text
    return struck(text) if style.struck else text


def words_of(element: Element) -> str:
    return "".join(map(str, element.itertext()))


def is_hidden(element: Element) -> bool:
    return element.get(TEXT + "display") == "none" or element.get(TEXT + "is-hidden") == "true"


def form_choice(mark: Element) -> str:
    """The state of a tick box from a Word form, or the chosen entry of its drop-down list."""
    settings = [(entry.get(FIELD + "name"), entry.get(FIELD + "value", "")) for entry in mark]
    if mark.get(FIELD + "type", "").endswith("FORMCHECKBOX"):
        return "☒" if ("Checkbox_Checked", "true") in settings else "☐"
    entries = dict(enumerate(text for name, text in settings if name == "Dropdown_ListEntry"))
    return entries.get(whole_number(dict(settings).get("Dropdown_Selected"), 0), "")
