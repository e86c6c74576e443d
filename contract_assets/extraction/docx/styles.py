"""Resolves Word styles: the list, heading level, language and visibility that each gives its text."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple, cast

from lxml import etree

from contract_assets.extraction.docx.names import MAIN_NAMESPACE, VALUE, W, child, number, switch, value
from contract_assets.extraction.office.package import Element
from contract_assets.extraction.office.styles import BODY_TEXT, DEEPEST_INHERITANCE, outline_level_by_name

TINY: set[str | None] = {"1", "2"}  # Sizes of print that nobody can read, in half-points.
_LOOKS = etree.XPath(
    "w:style[@w:type != 'table']/w:rPr"
    "/*[self::w:color or self::w:vertAlign or self::w:strike or self::w:dstrike"
    " or self::w:caps or self::w:smallCaps or self::w:sz[@w:val <= 2]]",
    namespaces={"w": MAIN_NAMESPACE},
)


class Style(NamedTuple):
    """A paragraph style with all that it inherits."""

    lineage: tuple[str, ...]  # Its id, then those of the styles it is based on.
    list_id: int  # 0 for a style that is in no list.
    list_depths: tuple[int, ...]  # As each style of the lineage states it, or -1.
    outline_level: int
    language: str


class Styles:
    def __init__(self, root: Element | None) -> None:
        self._root = root
        elements = () if root is None else root.iterchildren(W + "style")
        self._elements = {element.get(W + "styleId", ""): element for element in elements}
        self._resolved: dict[str | None, Style] = {}
        self._properties: dict[tuple[str | None, str], Element | None] = {}

    def __getitem__(self, style_id: str | None) -> Style:
        if style_id not in self._resolved:
            self._resolved[style_id] = self._resolve(
                style_id if style_id in self._elements else self._default
            )
        return self._resolved[style_id]

    def run_property(self, style_id: str | None, name: str) -> Element | None:
        """The property as the style states or inherits it."""
        if (style_id, name) not in self._properties:
            stated = (child(element, "rPr", name) for element in self._lineage(style_id))
            self._properties[style_id, name] = next((found for found in stated if found is not None), None)
        return self._properties[style_id, name]

    def have_property(self, names: tuple[str, ...], values: set[str | None]) -> bool:
        """Whether any style gives text one of these properties with one of these values."""
        return any(mark.get(VALUE) in values and mark.tag[len(W) :] in names for mark in self._looks)

    @cached_property
    def have_tiny_print(self) -> bool:
        return self.have_property(("sz",), TINY)

    def shadings(self, style_id: str | None) -> Iterator[Element]:
        """The shadings that a paragraph's or a table's style states or inherits, the nearest first."""
        return (shading for element in self._lineage(style_id) for shading in element.iter(W + "shd"))

    @cached_property
    def colours(self) -> set[str]:
        """The colours that styles give to paragraphs and runs."""
        return {mark.get(VALUE, "") for mark in self._looks if mark.tag == W + "color"}

    @cached_property
    def _looks(self) -> list[Element]:
        """Where styles of paragraphs and runs, but not of tables, set the look of their text."""
        return [] if self._root is None else cast(list[Element], _LOOKS(self._root))

    @cached_property
    def struck_tables(self) -> set[str]:
        """The ids of the table styles that strike all their text out."""
        marks = () if self._root is None else self._root.iter(W + "strike")
        styles = (style for mark in marks for style in mark.iterancestors(W + "style"))
        tables = (
            style for style in styles if style.get(W + "type") == "table" and switch(style, "rPr", "strike")
        )
        return {style.get(W + "styleId", "") for style in tables}

    @cached_property
    def hidden(self) -> frozenset[str]:
        """The ids of the styles whose text is hidden."""
        if self._root is None or next(self._root.iter(W + "vanish"), None) is None:
            return frozenset()
        return frozenset(
            style_id for style_id in self._elements if switch(self.run_property(style_id, "vanish"))
        )

    @cached_property
    def _default(self) -> str | None:
        for style_id, element in self._elements.items():
            if element.get(W + "default") in ("1", "true", "on") and element.get(W + "type") == "paragraph":
                return style_id
        return None

    def _lineage(self, style_id: str | None) -> Iterator[Element]:
        for _ in range(DEEPEST_INHERITANCE):
            if style_id is None or (element := self._elements.get(style_id)) is None:
                return
            yield element
            style_id = value(element, "basedOn")

    def _resolve(self, style_id: str | None) -> Style:
        lineage = list(self._lineage(style_id))
        defaults = child(self._root, "docDefaults", "rPrDefault")
        list_ids = (number(element, "pPr", "numPr", "numId") for element in lineage)
        languages = (value(element, "rPr", "lang") for element in (*lineage, defaults))
        return Style(
            lineage=tuple(element.get(W + "styleId", "") for element in lineage),
            list_id=next((found for found in list_ids if found >= 0), 0),
            list_depths=tuple(number(element, "pPr", "numPr", "ilvl") for element in lineage),
            outline_level=next((found for found in map(_outline_level, lineage) if found >= 0), BODY_TEXT),
            language=next(filter(None, languages), ""),
        )


def _outline_level(style: Element) -> int:
    by_name = outline_level_by_name(value(style, "name") or "")
    return number(style, "pPr", "outlineLvl") if by_name is None else by_name
