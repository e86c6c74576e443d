"""A Word document's sections: the width of their text, and the headers and footers that they show."""

from functools import cached_property

from contract_assets.extraction.docx.names import (
    TEXT,
    R,
    W,
    child,
    switch,
)
from contract_assets.extraction.docx.parts import Part
from contract_assets.extraction.docx.placing import column_of
from contract_assets.extraction.docx.styles import Styles
from contract_assets.extraction.office.package import Element
from contract_assets.extraction.office.shapes import Column

_SECTION = W + "sectPr"


class Sections:
    def __init__(self, main: Part, styles: Styles) -> None:
        self._main, self._styles = main, styles
        self.passed = 0  # How many have ended before the paragraph that is being read.
        self._columns: list[Column] = []  # Of the sections met so far.
        self._margins: dict[tuple[str, str], str] = {}  # "header" or "footer", by part name and page type.
        self._has_title_page = False

    def add(self, body: Element) -> None:
        self._columns += _columns_in(body)
        for section in body.iter(_SECTION):
            self._has_title_page |= bool(switch(section, "titlePg"))
            for kind in ("header", "footer"):
                for reference in section.iterchildren(f"{W}{kind}Reference"):
                    pages = reference.get(W + "type", "default")
                    if pages != "first" and _is_bare_title_page(section):
                        continue
                    if name := self._main.target(reference.get(R + "id")):
                        self._margins[name, pages] = kind

    def shown_margins(self) -> list[tuple[str, str]]:
        """Each part's name, with "header" or "footer"."""
        return [(name, kind) for (name, pages), kind in self._margins.items() if self._is_shown(pages)]

    def _is_shown(self, pages: str) -> bool:
        """Whether a header or footer is displayed. Word also saves the ones that are turned off."""
        if pages == "even":
            return bool(switch(self._main.settings, "evenAndOddHeaders"))
        return pages != "first" or self._has_title_page

    def column(self) -> Column:
        """A section's page is set up at its end, which in a long file has to be looked for."""
        columns = self._columns if self.passed < len(self._columns) else self._all_columns
        return columns[min(self.passed, len(columns) - 1)] if columns else Column()

    @cached_property
    def _all_columns(self) -> list[Column]:
        return [column for batch in self._main.body_in_batches(self._styles) for column in _columns_in(batch)]


def _columns_in(body: Element) -> list[Column]:
    return [
        column_of(each) for each in body.iter(_SECTION) if next(each.iterancestors(_SECTION), None) is None
    ]


def _is_bare_title_page(section: Element) -> bool:
    """Whether the last section has no text, and so no second page to show the headers of its later pages."""
    for before in section.itersiblings(preceding=True) if switch(section, "titlePg") else ():
        if child(before, "pPr", "sectPr") is not None:
            return True
        if any(text.text and not text.text.isspace() for text in before.iter(TEXT)):
            break
    return False
