"""Outlook's RTF body: how it is compressed (MS-OXRTFCP), and the HTML that it may wrap (MS-OXRTFEX)."""

import re

import compressed_rtf

from contract_assets.extraction.decoding import WESTERN, codec_of
from contract_assets.extraction.models import Limits
from contract_assets.extraction.refusals import check_length
from contract_assets.extraction.rtf import syntax
from contract_assets.extraction.rtf.definitions import Definitions, Font
from contract_assets.extraction.rtf.vocabulary import CHARACTERS

_GREATEST_RATIO = 8  # 17 packed bytes give at most 136.
_CHARACTERS = CHARACTERS | {"par": "\n"}
_NOT_PAGE = ("\\*", "fonttbl", "colortbl", "stylesheet", "pntext", "listtext", "pict")


def decompress(packed: bytes, limits: Limits) -> bytes | None:
    """Unpack an RTF body. Returns None if it is damaged."""
    # The library does not stop at the size that the header states, so the worst case is checked first.
    is_compressed = packed[8:12] == b"LZFu"
    check_length(len(packed) * (_GREATEST_RATIO if is_compressed else 1), limits)
    try:
        return bytes(compressed_rtf.decompress(packed))
    except MemoryError:
        raise
    except Exception:  # The library reports damage as a bare Exception.
        return None


def html_in(rtf: bytes, limits: Limits) -> str:
    """The HTML that this RTF wraps, or "" if the mail was written as RTF."""
    if b"\\fromhtml" not in rtf[:200]:
        return ""
    check_length(len(rtf), limits, lines=rtf.count(b"{"))
    source = rtf.decode("latin-1")
    stated = re.search(r"\\ansicpg([0-9]{1,9})", source[:200])
    default = codec_of(int(stated[1]) if stated else None) or WESTERN
    fonts = _fonts(source)
    page: list[str] = []
    outer: list[tuple[bool, bool, str]] = []
    skipped, rtf_only, codec = False, False, default
    for text, word, number, sign in (token.groups() for token in syntax.TOKEN.finditer(source)):
        if sign == "{":
            outer.append((skipped, rtf_only, codec))
        elif sign == "}" and outer:
            skipped, rtf_only, codec = outer.pop()
        elif (word or sign) in _NOT_PAGE:
            skipped = True
        elif word == "htmltag":
            skipped, rtf_only, codec = False, False, default
        elif word == "htmlrtf":
            rtf_only = number != "0"
        elif word == "f" and number:
            codec = fonts.get(int(number), Font()).codec or default
        elif not skipped and not rtf_only:
            page.append(syntax.decode(text, codec) if text else _CHARACTERS.get(word or sign, ""))
    return syntax.with_surrogates_paired("".join(page))


def _fonts(source: str) -> dict[int, Font]:
    _, name, rest = source.partition("{\\fonttbl")
    definitions = Definitions()
    if name:
        definitions.add("fonttbl", rest[: syntax.end_of_group(rest, 0)])
    return definitions.fonts
