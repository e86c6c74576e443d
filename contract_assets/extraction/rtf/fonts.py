"""Escaped text as the characters that its font shows."""

import re

from contract_assets.extraction.charsets import WESTERN
from contract_assets.extraction.office import symbols
from contract_assets.extraction.rtf import syntax
from contract_assets.extraction.rtf.definitions import Font
from contract_assets.extraction.rtf.vocabulary import UNSET
from contract_assets.extraction.rtf.writing import Properties, Writer

# "Äîãîâîð": no Western word has five such letters in a row.
_MISREAD_CYRILLIC = re.compile(r"[À-ÖØ-öø-ÿ]{5}")
_PLAIN_FONT = Font()


class Decoder:
    """Reads in `western_codec` what the file declares to be Western."""

    def __init__(self, writer: Writer, western_codec: str) -> None:
        self.has_misread_cyrillic = False
        self._definitions = writer.definitions
        self._settings = writer.settings
        self._western_codec = western_codec

    def font(self, properties: Properties) -> tuple[str, str | None]:
        """The codec, and the font's name if it is one of symbols."""
        number = self._settings.get("deff", 0) if properties["f"] == UNSET else properties["f"]
        font = self._definitions.fonts.get(number, _PLAIN_FONT)
        codec = font.codec or self._definitions.codec
        return self._western_codec if codec == WESTERN else codec, font.symbol_name

    def text(self, escaped: str, properties: Properties) -> str:
        codec, symbol_font = self.font(properties)
        text = syntax.decode(escaped, codec, properties["uc"])
        if codec == WESTERN and not text.isascii() and _MISREAD_CYRILLIC.search(text):
            self.has_misread_cyrillic = True
        return symbols.in_font(text, symbol_font) if symbol_font else text
