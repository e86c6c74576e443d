"""Parses the tables at the head of an RTF file: fonts with their code pages, styles and lists."""

import re
from typing import NamedTuple

from contract_assets.extraction.decoding import WESTERN, codec_of
from contract_assets.extraction.office import symbols
from contract_assets.extraction.office.lists import LEVELS, Counters, Level, NumberedList, placeholder
from contract_assets.extraction.office.numerals import FORMATS_BY_CODE
from contract_assets.extraction.office.styles import BODY_TEXT, outline_level_by_name
from contract_assets.extraction.rtf.syntax import Group, read_group

_CHARSET_CODE_PAGES = {
    0: 1252,
    77: 10000,
    89: 10007,
    128: 932,
    129: 949,
    134: 936,
    136: 950,
    161: 1253,
    162: 1254,
    163: 1258,
    177: 1255,
    178: 1256,
    186: 1257,
    204: 1251,
    222: 874,
    238: 1250,
    254: 437,
    255: 850,
}
_FONT_START = re.compile(r"(?<=;)\s*(?=\\f\d)")  # Early writers put no braces round each font.
_SHADE = re.compile(r"\\(?:red|green|blue)([0-9]{1,3})")
_LEVEL_NUMBER = re.compile(r"[\x00-\x08]")


class Font(NamedTuple):
    codec: str | None = None
    symbol_name: str | None = None


class Definitions:
    def __init__(self) -> None:
        self.codec = WESTERN
        self.fonts: dict[int, Font] = {}
        self.colours: dict[int, str] = {}  # As RRGGBB, without the automatic one.
        self._font_codecs: set[str | None] = set()
        self.outline_levels: dict[int, int] = {}  # By paragraph style.
        self._lists: dict[int, tuple[Group, Counters]] = {}
        self._overrides: dict[int, Group] = {}
        self._built: dict[int, NumberedList | None] = {}

    def codec_for(self, font: Font) -> str:
        """The codec of the text in this font.

        Word lists a font for each script, and its ANSI fonts are Western. Report generators list only ANSI
        fonts, and mean the file's own code page.
        """
        if font.codec is None or (font.codec == WESTERN and self.codec not in self._font_codecs):
            return self.codec
        return font.codec

    def add(self, name: str, source: str) -> None:
        if name == "colortbl":
            entries = enumerate(map(_SHADE.findall, source.split(";")))
            self.colours = {
                at: bytes(min(int(n), 255) for n in rgb).hex() for at, rgb in entries if at and rgb
            }
            return
        if name == "fonttbl":
            tables = [read_group(piece, name) for piece in _FONT_START.split(source)]
            for entry in (entry for table in tables for entry in (table, *table.children)):
                self._add_font(entry)
            return
        for entry in read_group(source, name).children:
            if name == "stylesheet" and "s" in entry.words:
                by_name = outline_level_by_name(entry.decoded(self.codec).strip("; "))
                stated = entry.words.get("outlinelevel", BODY_TEXT)
                self.outline_levels[entry.words["s"]] = stated if by_name is None else by_name
            elif entry.name == "list":
                self._lists[entry.words.get("listid", 0)] = entry, {}
            elif entry.name == "listoverride":
                self._overrides[entry.words.get("ls", 0)] = entry

    def numbered_list(self, number: int) -> NumberedList | None:
        if number not in self._built:
            self._built[number] = self._build(self._overrides[number]) if number in self._overrides else None
        return self._built[number]

    def _add_font(self, entry: Group) -> None:
        if "f" in entry.words:
            name = entry.decoded(WESTERN).strip("; ")
            code_page = entry.words.get("cpg") or _CHARSET_CODE_PAGES.get(entry.words.get("fcharset", 1))
            is_symbol = symbols.is_symbol_font(name)
            self.fonts[entry.words["f"]] = Font("latin-1", name) if is_symbol else Font(codec_of(code_page))
            self._font_codecs.add(codec_of(code_page))

    def _build(self, override: Group) -> NumberedList | None:
        if (found := self._lists.get(override.words.get("listid", 0))) is None:
            return None
        definition, counters = found
        levels = dict(enumerate(map(self._level, definition.find("listlevel"))))
        numbered = NumberedList(levels, counters)
        for depth, change in enumerate(override.find("lfolevel")):
            start = change.words.get("levelstartat", -1)
            for level in change.find("listlevel"):
                levels[depth] = self._level(level)
                start = levels[depth].start
            if "listoverridestartat" in change.words:
                numbered.restart(depth, start)
        return numbered if levels else None

    def _level(self, group: Group) -> Level:
        words = group.words
        font = self.fonts.get(words.get("f", -1), Font())
        codec = self.codec if font.codec in (None, WESTERN) else font.codec or self.codec
        # The template is stored as its length, its text (bytes 0 to 8 stand for counters) and a semicolon.
        stored = "".join(text.decoded(codec) for text in group.find("leveltext"))
        template = stored.lstrip(" ")[1:].removesuffix(";")
        number_format = FORMATS_BY_CODE.get(words.get("levelnfcn", words.get("levelnfc", 0)), "decimal")
        if number_format == "bullet":
            template = symbols.bullet(template, font.symbol_name or "")
        return Level(
            template="" if words.get("v") else _LEVEL_NUMBER.sub(lambda n: placeholder(ord(n[0])), template),
            number_format=number_format,
            start=words.get("levelstartat", 1),
            restart_after=0 if words.get("levelnorestart") else LEVELS,
            legal=bool(words.get("levellegal")),
            suffix="" if words.get("levelfollow") == 2 else " ",
        )
