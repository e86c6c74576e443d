"""The number that Word puts before a paragraph, from numbering.xml and the paragraph's style."""

from collections import UserDict

from contract_assets.extraction.docx.names import VALUE, W, child, number, switch, value
from contract_assets.extraction.docx.styles import Style, Styles
from contract_assets.extraction.office import symbols
from contract_assets.extraction.office.lists import LEVELS, Counters, Level, NumberedList
from contract_assets.extraction.office.numerals import whole_number
from contract_assets.extraction.office.package import Element


class Numbering:
    """Counts a document's list numbers. Call `label` once for each paragraph, in order."""

    def __init__(self, root: Element | None, styles: Styles) -> None:
        self._styles = styles
        self._instances = _by_number(root, "num", "numId")
        self._definitions = _by_number(root, "abstractNum", "abstractNumId")
        self._counters: dict[Element, Counters] = {}
        self._lists: dict[int, NumberedList | None] = {}
        self._style_depths: dict[int, dict[str | None, int]] = {}
        self._level_elements: dict[int, dict[int, Element]] = {}  # By the `id` of their list.

    @property
    def has_counted(self) -> bool:
        return bool(self._lists)

    def place(self, properties: Element | None, style: Style) -> tuple[NumberedList, int] | None:
        """The list that a paragraph is in, and its depth there."""
        own = child(properties, "numPr")
        list_id = style.list_id if own is None else number(own, "numId", default=style.list_id)
        if not list_id:  # List 0 takes a style's numbering away.
            return None
        if list_id not in self._lists:
            self._lists[list_id] = self._build(list_id)
        if (numbered := self._lists[list_id]) is None:
            return None
        depth = number(own, "ilvl")
        return numbered, self._depth_of(style, list_id) if depth < 0 else depth

    def label(self, properties: Element | None, style: Style) -> str:
        if (place := self.place(properties, style)) is None:
            return ""
        numbered, depth = place
        language = value(properties, "rPr", "lang") or style.language
        return numbered.next_label(depth, russian=language.startswith("ru"))

    def indent(self, properties: Element | None, style: Style) -> Element | None:
        """The indent that a paragraph gets from its level of its list."""
        place = self.place(properties, style)
        return place and child(self._level_elements[id(place[0])].get(place[1]), "pPr", "ind")

    def _depth_of(self, style: Style, list_id: int) -> int:
        """The list level of a paragraph style. Either the style or the level may name the other."""
        linked = self._style_depths[list_id]
        for style_id, stated in zip(style.lineage, style.list_depths, strict=True):
            if (depth := linked.get(style_id, -1) if stated < 0 else stated) >= 0:
                return depth
        return 0

    def _definition(self, list_id: int) -> Element | None:
        return self._definitions.get(number(self._instances.get(list_id), "abstractNumId"))

    def _build(self, list_id: int) -> NumberedList | None:
        definition = self._definition(list_id)
        if list_style := value(definition, "numStyleLink"):  # The levels are those of a list style.
            linked = self._definition(self._styles[list_style].list_id)
            definition = definition if linked is None else linked
        if definition is None:
            return None
        elements = _by_number(definition, "lvl", "ilvl")
        levels = _Levels(elements)
        numbered = NumberedList(levels, self._counters.setdefault(definition, {}))
        for depth, override in _by_number(self._instances[list_id], "lvlOverride", "ilvl").items():
            if (element := child(override, "lvl")) is not None:
                levels[depth] = _level(element, levels.get(depth, Level()).start)
                elements[depth] = element
            numbered.restart(depth, number(override, "startOverride"))
        self._style_depths[list_id] = {value(element, "pStyle"): depth for depth, element in elements.items()}
        self._level_elements[id(numbered)] = elements
        return numbered


class _Levels(UserDict[int, Level]):
    """A list's levels, each parsed when first needed. Word defines nine, and most lists use one or two."""

    def __init__(self, elements: dict[int, Element]) -> None:
        super().__init__()
        self._elements = elements

    def __contains__(self, depth: object) -> bool:
        return depth in self._elements or depth in self.data

    def __missing__(self, depth: int) -> Level:
        return self.data.setdefault(depth, _level(self._elements[depth], 0))


def _by_number(parent: Element | None, name: str, key: str) -> dict[int, Element]:
    elements = () if parent is None else parent.iterchildren(W + name)
    return {whole_number(element.get(W + key), 0): element for element in elements}


def _level(element: Element, default_start: int) -> Level:
    # A custom format comes wrapped in a choice for newer and older versions of Word; the newer is first.
    stated = next(element.iter(W + "numFmt"), None)
    number_format = "decimal" if stated is None else stated.get(W + "format") or stated.get(VALUE, "decimal")
    own = {each.tag: each for each in element}
    template = value(own.get(W + "lvlText")) or ""
    if number_format == "bullet":
        fonts = child(own.get(W + "rPr"), "rFonts")
        font = "" if fonts is None else fonts.get(W + "ascii", "")
        template = symbols.bullet(template, font)
    return Level(
        template="" if switch(own.get(W + "rPr"), "vanish") else template,
        number_format=number_format,
        start=number(own.get(W + "start"), default=default_start),
        restart_after=number(own.get(W + "lvlRestart"), default=LEVELS),
        legal=bool(switch(own.get(W + "isLgl"))),
        suffix="" if value(own.get(W + "suff")) == "nothing" else " ",
    )
