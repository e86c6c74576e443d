"""Works out what Word shows for fields that have no stored result, such as SYMBOL and LISTNUM."""

import re

from contract_assets.extraction.office import symbols
from contract_assets.extraction.office.content import Caveat
from contract_assets.extraction.office.lists import Level, NumberedList

PAGE_FIELDS = frozenset({"PAGE", "NUMPAGES", "SECTIONPAGES"})
NUMBER_FIELDS = frozenset({"LISTNUM", "AUTONUM", "AUTONUMLGL", "AUTONUMOUT"})

_SYMBOL = re.compile(r"\s*SYMBOL\s+(0x[0-9a-f]{1,4}|\d{1,5})\b", re.I)  # SYMBOL 183 \f "Symbol" \s 10
_FONT = re.compile(r'\\f\s*"([^"]*)"')
_LIST_NAME = re.compile(r'\s*LISTNUM\s+"?(\w+)', re.I)  # LISTNUM LegalDefault \l 2 \s 5
_SWITCH = re.compile(r"\\([ls])\s*(\d{1,5})")


def _levels(templates: str, formats: str) -> dict[int, Level]:
    names = {"1": "decimal", "a": "lowerLetter", "A": "upperLetter", "i": "lowerRoman", "I": "upperRoman"}
    pairs = zip(templates.split(), formats, strict=True)
    return {depth: Level(template, names[sign]) for depth, (template, sign) in enumerate(pairs)}


_BUILT_IN_LISTS = {
    "numberdefault": _levels("%1) %2) %3) (%4) (%5) (%6) %7. %8. %9.", "1ai1ai1ai"),
    "outlinedefault": _levels("%1. %2. %3. %4) (%5) (%6) (%7) (%8) (%9)", "IA1a1aiai"),
    "legaldefault": {depth: Level("".join(f"%{n + 1}." for n in range(depth + 1))) for depth in range(9)},
}
_AUTONUM_LISTS = {
    "AUTONUM": {depth: Level(f"%{depth + 1}.") for depth in range(9)},
    "AUTONUMLGL": _BUILT_IN_LISTS["legaldefault"],
    "AUTONUMOUT": _BUILT_IN_LISTS["outlinedefault"],
}


def field_name(code: str) -> str:
    return "".join(code.split(maxsplit=1)[:1]).upper()


def shown_without_result(code: str) -> str:
    """The text that Word shows for a SYMBOL or button field, taken from the field's code. Otherwise ""."""
    if symbol := _SYMBOL.match(code):
        font = _FONT.search(code)
        sign = chr(int(symbol[1], 16 if "x" in symbol[1].lower() else 10))
        return symbols.in_font(sign, font[1] if font else "")
    if field_name(code) in ("MACROBUTTON", "GOTOBUTTON"):
        return "".join(code.split(maxsplit=2)[2:]).strip()
    return ""


class FieldNumbers:
    """Counts the LISTNUM and AUTONUM fields by which older templates number clauses."""

    def __init__(self, caveats: set[Caveat]) -> None:
        self._caveats = caveats
        self._lists: dict[str, NumberedList] = {}

    def next_label(self, code: str, place: tuple[NumberedList, int] | None, outline_level: int) -> str:
        """The field's number, given its paragraph's list and heading level."""
        if (name := field_name(code)) in _AUTONUM_LISTS:
            numbered = self._lists.setdefault(name, NumberedList(_AUTONUM_LISTS[name]))
            return numbered.next_label(outline_level if outline_level < 9 else 0).strip()
        named = _LIST_NAME.match(code)
        name = named[1].lower() if named else ""
        if name in _BUILT_IN_LISTS:
            numbered, depth = self._lists.setdefault(name, NumberedList(_BUILT_IN_LISTS[name])), 0
        elif place and not name:
            numbered, depth = place[0], place[1] + 1
        else:
            self._caveats.add(Caveat.UNNUMBERED)
            return ""
        switches = {letter: int(figures) for letter, figures in _SWITCH.findall(code)}
        depth = switches.get("l", depth + 1) - 1
        if "s" in switches:
            numbered.restarts[depth] = switches["s"]
        return numbered.next_label(depth).strip()
