"""Resolves Word styles: the list, heading level, language and visibility that each gives its text."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from contract_assets.extraction.docx.names import VALUE, W, child, number, switch, value
from contract_assets.extraction.office.package import Element
from contract_assets.extraction.office.styles import BODY_TEXT, DEEPEST_INHERITANCE, outline_level_by_name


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

    def with_property(self, names: tuple[str, ...], values: set[str | None]) -> set[str]:
        """The ids of the styles whose text has one of these properties with one of these values."""
        stated = () if self._root is None else self._root.iter(*(W + name for name in names))
        if not any(mark.get(VALUE) in values and _is_for_text(mark) for mark in stated):
            return set()
        found = ((key, self.run_property(key, name)) for key in self._elements for name in names)
        return {key for key, mark in found if mark is not None and mark.get(VALUE) in values}

    def shadings(self, style_id: str | None) -> Iterator[Element]:
        """The shadings that a paragraph's or a table's style states or inherits, the nearest first."""
        return (shading for element in self._lineage(style_id) for shading in element.iter(W + "shd"))

    @cached_property
    def colours(self) -> set[str]:
        """The colours that styles give to paragraphs and runs."""
        stated = () if self._root is None else self._root.iterfind(f"{W}style/{W}rPr/{W}color")
        return {mark.get(VALUE, "") for mark in stated if _is_for_text(mark)}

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


def _is_for_text(mark: Element) -> bool:
    """Whether a property belongs to a style of paragraphs or runs, and not of tables."""
    style = next(mark.iterancestors(W + "style"), None)
    return style is not None and style.get(W + "type") != "table"


def _outline_level(style: Element) -> int:
    by_name = outline_level_by_name(value(style, "name") or "")
    return number(style, "pPr", "outlineLvl") if by_name is None else by_name
