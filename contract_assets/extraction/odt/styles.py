"""Resolves OpenDocument styles: list, heading level, page layout, and hidden or raised text."""

import re
from typing import NamedTuple

from contract_assets.extraction.odt.names import DRAW, FO, HREF, LIBREOFFICE, OFFICE, STYLE, TABLE, TEXT
from contract_assets.extraction.office.colours import is_tiny
from contract_assets.extraction.office.package import Element
from contract_assets.extraction.office.styles import DEEPEST_INHERITANCE, outline_level_by_name

_KINDS = ("text", "paragraph", "graphic", "table-cell", "table-row", "table", "section")
_PROPERTIES = (*(f"{STYLE}{kind}-properties" for kind in _KINDS), LIBREOFFICE + "graphic-properties")

_POINTS = re.compile(r"([0-9]{1,4}(?:\.[0-9]{1,9})?)pt")


class Style(NamedTuple):
    """A style with all that it inherits."""

    list_name: str | None  # Empty where a style takes the numbering of headings away.
    master_page: str | None
    is_heading: bool
    is_russian: bool
    hidden: bool | None  # This and the next two are None if the style does not set them.
    raised: bool | None
    struck: bool | None
    font: str
    colour: str = ""  # This and the next are RRGGBB, or "" if the style does not set them.
    background: str = ""
    is_tiny: bool | None = None  # None if the style sets no size of its own.
    capitals: bool | None = None
    is_stretched: bool = False  # Drawn to fill a shape, whatever its stated size.
    is_behind: bool = False  # This and the rest are about a shape.
    is_opaque: bool = False
    origin: str = ""  # What it is placed from: "page", "page-end-margin".
    side: str = ""  # "left" or "right", if it keeps to one.
    is_in_front: bool = False
    clip: str = ""  # What is cut off its picture.
    picture: str = ""  # The part that it is filled with.

    def within(self, outer: "Style") -> "Style":
        """A span's style, with its unset properties taken from the surrounding text."""
        looks = outer.raised, outer.struck, outer.colour, outer.background, outer.is_tiny, outer.capitals
        if not (outer.hidden or any(looks)):
            return self
        return self._replace(
            hidden=outer.hidden if self.hidden is None else self.hidden,
            raised=outer.raised if self.raised is None else self.raised,
            struck=outer.struck if self.struck is None else self.struck,
            is_tiny=outer.is_tiny if self.is_tiny is None else self.is_tiny,
            is_stretched=outer.is_stretched,
            capitals=outer.capitals if self.capitals is None else self.capitals,
            colour=self.colour or outer.colour,
            background=self.background or outer.background,
        )


class Styles:
    """The named styles plus one part's automatic styles, whose names are unique only in that part."""

    def __init__(self, shared: Element | None, part: Element) -> None:
        sources = (
            None if shared is None else shared.find(OFFICE + "styles"),
            part.find(OFFICE + "automatic-styles"),
        )
        elements = [element for source in sources if source is not None for element in source]
        self._elements = {
            (element.get(STYLE + "family"), element.get(STYLE + "name")): element
            for element in elements
            if element.tag in (STYLE + "style", STYLE + "default-style")
        }
        self.lists = {
            element.get(STYLE + "name", "Outline"): element
            for element in elements
            if element.tag in (TEXT + "list-style", TEXT + "outline-style")
        }
        self.outline_name = next(
            (name for name, e in self.lists.items() if e.tag == TEXT + "outline-style"), ""
        )
        self._fills = {
            each.get(DRAW + "name"): each.get(HREF, "")
            for each in elements
            if each.tag == DRAW + "fill-image"
        }
        self.conditional = {
            rule.get(STYLE + "apply-style-name")
            for each in elements
            for rule in each.iterchildren(STYLE + "map")
        }
        self._resolved: dict[tuple[str, str | None], Style] = {}

    def get(self, family: str, name: str | None) -> Style:
        if (family, name) not in self._resolved:
            self._resolved[family, name] = self._resolve(family, name)
        return self._resolved[family, name]

    def _resolve(self, family: str, name: str | None) -> Style:
        stated: dict[str, str] = {}
        is_heading = False
        # Past the last parent comes the default style, which has no name.
        for _ in range(DEEPEST_INHERITANCE):
            is_heading |= outline_level_by_name(name or "") is not None
            if (element := self._elements.get((family, name))) is not None:
                for source in (element, *element.iterchildren(*_PROPERTIES)):
                    stated = _settings(source) | stated
            if name is None:
                break
            name = None if element is None else element.get(STYLE + "parent-style-name")
        display = "none" if stated.get(TABLE + "display") == "false" else stated.get(TEXT + "display")
        line = stated.get(STYLE + "text-line-through-style") or stated.get(STYLE + "text-line-through-type")
        if all(stated.get(f"{STYLE}diagonal-{way}", "none") != "none" for way in ("tl-br", "bl-tr")):
            line = "solid"  # A cell that is crossed out.
        fill = stated.get(DRAW + "fill", "solid" if family == "graphic" else "none")
        painted = {"none": "", "solid": stated.get(DRAW + "fill-color", "")}.get(fill, "?")
        background = stated.get(FO + "background-color", painted).lstrip("#")
        is_through, is_behind = (
            stated.get(STYLE + "wrap") == "run-through",
            stated.get(STYLE + "run-through") == "background",
        )
        is_solid = (
            stated.get(DRAW + "opacity", "100%") == "100%"
            and stated.get(STYLE + "background-transparency", "0%") == "0%"
        )
        position = stated.get(STYLE + "text-position")  # "super 58%", "33% 58%", "-33% 58%", "0% 100%"
        size = _POINTS.fullmatch(stated.get(FO + "font-size", ""))
        case = {stated.get(FO + "text-transform"), stated.get(FO + "font-variant")} - {None}
        return Style(
            list_name=stated.get(STYLE + "list-style-name"),
            master_page=stated.get(STYLE + "master-page-name"),
            is_heading=is_heading,
            is_russian=stated.get(FO + "language") == "ru",
            hidden=display == "none" if display else None,
            raised=position.startswith(("super", *"123456789")) if position else None,
            struck=line != "none" if line else None,
            font=stated.get(STYLE + "font-name", ""),
            colour=stated.get(FO + "color", "").lstrip("#"),
            background=background,
            is_tiny=is_tiny(float(size[1])) if size else None,
            capitals=bool(case & {"uppercase", "small-caps"}) if case else None,
            is_behind=is_through and is_behind,
            is_opaque=is_through and not is_behind and is_solid and bool(background),
            origin=stated.get(STYLE + "horizontal-rel", ""),
            side=side if (side := stated.get(STYLE + "horizontal-pos", "")) in ("left", "right") else "",
            is_in_front=is_through and not is_behind,
            clip=stated.get(FO + "clip", ""),
            picture=self._fills.get(stated.get(DRAW + "fill-image-name"), "") if fill == "bitmap" else "",
        )


def _settings(source: Element) -> dict[str, str]:
    settings = {str(key): str(value) for key, value in source.items() if value != "transparent"}
    if settings.get(STYLE + "use-window-font-color") == "true":
        settings[FO + "color"] = "auto"
    return settings
