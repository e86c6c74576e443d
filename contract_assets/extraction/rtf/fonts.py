"""Decodes RTF's escaped text in the code page of its font."""

from contract_assets.extraction.office import symbols
from contract_assets.extraction.rtf import syntax
from contract_assets.extraction.rtf.definitions import Font
from contract_assets.extraction.rtf.vocabulary import UNSET
from contract_assets.extraction.rtf.writing import Properties, Writer

_PLAIN_FONT = Font()


class Decoder:
    def __init__(self, writer: Writer) -> None:
        self._definitions = writer.definitions
        self._settings = writer.settings

    def font(self, properties: Properties) -> tuple[str, str | None]:
        """The current font's codec, and its name if it is a symbol font."""
        number = self._settings.get("deff", 0) if properties["f"] == UNSET else properties["f"]
        font = self._definitions.fonts.get(number, _PLAIN_FONT)
        return self._definitions.codec_for(font), font.symbol_name

    def text(self, escaped: str, properties: Properties) -> str:
        codec, symbol_font = self.font(properties)
        text = syntax.decode(escaped, codec, properties["uc"])
        return symbols.in_font(text, symbol_font) if symbol_font else text
