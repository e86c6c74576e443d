"""The numbers of list items and headings, from their list styles."""

import re
from dataclasses import dataclass, replace

from contract_assets.extraction.odt.names import LIBREOFFICE, STYLE, TEXT, XML_ID
from contract_assets.extraction.odt.styles import Style, Styles
from contract_assets.extraction.office import symbols
from contract_assets.extraction.office.lists import LEVELS, Counters, Level, NumberedList, placeholder
from contract_assets.extraction.office.numerals import whole_number
from contract_assets.extraction.office.package import Element

# A format is named by its first numbers: "a", or "а, б, .., аа, бб, ... (ru)". These are how the names begin.
_NUMBER_FORMATS = {
    "": "none",
    "a": "lowerLetter",
    "A": "upperLetter",
    "i": "lowerRoman",
    "I": "upperRoman",
    "а": "russianLower",
    "А": "russianUpper",
    "01": "decimalZero",
    "001": "001, 002, 003, ...",
    "1st": "ordinal",
    "One": "cardinalText",
    "First": "ordinalText",
    "①": "decimalEnclosedCircle",
    "0001": "0001, 0002, 0003, ...",
    "*": "chicago",
}
_LIST_FORMAT_COUNTER = re.compile(r"%(10|[1-9])%")  # "%1%.%2%."


@dataclass
class Item:
    """A list item. Only its first paragraph gets the number."""

    counters: Counters
    style_name: str | None
    depth: int
    start: int = -1  # The number that it restarts from, if it does.
    is_numbered: bool = False


class Numbering:
    def __init__(self, styles: Styles) -> None:
        self._styles = styles
        self._levels: dict[str | None, dict[int, Level]] = {}
        self._by_id: dict[str | None, Counters] = {}
        self._last_of_style: dict[str | None, Counters] = {}
        self._outline: Counters = {}

    def enter_list(self, element: Element, outer: Item | None) -> Item:
        style_name = element.get(TEXT + "style-name")
        if outer:
            return Item(outer.counters, style_name or outer.style_name, outer.depth + 1)
        if style_name == self._styles.outline_name:
            counters = self._outline
        elif continued := element.get(TEXT + "continue-list"):
            counters = self._by_id.get(continued, {})
        else:
            continues = element.get(TEXT + "continue-numbering") == "true"
            counters = self._last_of_style.get(style_name, {}) if continues else {}
        self._by_id[element.get(XML_ID)] = self._last_of_style[style_name] = counters
        return Item(counters, style_name, 0)

    def numbered_paragraph(self, element: Element) -> Item:
        counters = self._by_id.setdefault(element.get(TEXT + "list-id", ""), {})
        depth = whole_number(element.get(TEXT + "level"), 1) - 1
        return Item(counters, element.get(TEXT + "style-name"), depth, start_of(element), is_numbered=True)

    def label(self, paragraph: Element, style: Style, item: Item | None) -> str:
        if (
            item is None
            and paragraph.tag == TEXT + "h"
            and style.list_name in (None, self._styles.outline_name)
        ):
            depth = whole_number(paragraph.get(TEXT + "outline-level"), 1) - 1
            item = Item(
                self._outline, self._styles.outline_name, depth, start_of(paragraph), is_numbered=True
            )
        if item is None or not item.is_numbered or paragraph.get(TEXT + "is-list-header") == "true":
            return ""
        item.is_numbered = False
        levels = self._levels_of(item.style_name or style.list_name)
        if item.start < 0 and paragraph.get(TEXT + "restart-numbering") == "true" and item.depth in levels:
            item.start = levels[item.depth].start
        restarts = {} if item.start < 0 else {item.depth: item.start}
        return NumberedList(levels, item.counters, restarts).next_label(item.depth, russian=style.is_russian)

    def _levels_of(self, name: str | None) -> dict[int, Level]:
        if name not in self._levels:
            elements = {
                whole_number(e.get(TEXT + "level"), 1) - 1: e for e in self._styles.lists.get(name or "", ())
            }
            levels = self._levels[name] = {}
            for depth in filter(elements.__contains__, range(LEVELS)):
                levels[depth] = _level(elements[depth], depth, levels)
        return self._levels[name]


def start_of(element: Element) -> int:
    return whole_number(element.get(TEXT + "start-value"), -1)


def _level(element: Element, depth: int, above: dict[int, Level]) -> Level:
    if element.tag in (TEXT + "list-level-style-bullet", TEXT + "list-level-style-image"):
        properties = element.find(STYLE + "text-properties")
        font = "" if properties is None else properties.get(STYLE + "font-name", "")
        font = font if symbols.is_symbol_font(font) else ""
        return Level(symbols.bullet(element.get(TEXT + "bullet-char", symbols.BULLET), font), "bullet")
    name = element.get(STYLE + "num-format", "")
    alignment = element.find(f"*/{STYLE}list-level-label-alignment")
    level = Level(
        number_format=_NUMBER_FORMATS.get(name.partition(",")[0], "decimal"),
        start=whole_number(element.get(TEXT + "start-value"), 1),
        legal=element.get(LIBREOFFICE + "is-legal") == "true",
        carrying=element.get(STYLE + "num-letter-sync") != "true" and "бб" not in name.lower(),
        suffix=""
        if alignment is not None and alignment.get(TEXT + "label-followed-by") == "nothing"
        else " ",
    )
    stated = element.get(LIBREOFFICE + "num-list-format") or element.get(STYLE + "num-list-format")
    if stated:
        return replace(level, template=_LIST_FORMAT_COUNTER.sub(lambda n: placeholder(int(n[1]) - 1), stated))
    first = depth + 1 - whole_number(element.get(TEXT + "display-levels"), 1)
    shown = [
        n for n, other in (above | {depth: level}).items() if n >= first and other.number_format != "none"
    ]
    prefix, suffix = element.get(STYLE + "num-prefix", ""), element.get(STYLE + "num-suffix", "")
    return replace(level, template=prefix + ".".join(map(placeholder, shown)) + suffix)
