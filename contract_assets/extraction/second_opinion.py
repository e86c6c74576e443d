"""Has mammoth or striprtf read a file a second time, to find words that our own reader lost."""

import io
import re
from collections import Counter

from contract_assets.extraction.detect import Flavour, flavour_of
from contract_assets.extraction.models import Limits
from contract_assets.language.text import one_line

_WORD = re.compile(r"[^\W\d_]+|\d+")


def lost_words(data: bytes, text: str) -> list[str]:
    """The words that a second reader sees in a DOCX or RTF more often than our `text` has them.

    Each is named once, in lower case and in the file's order. Other formats give an empty list.
    """
    flavour = flavour_of(data)
    if flavour not in (Flavour.DOCX, Flavour.RTF):
        return []
    seen = _by_mammoth(data) if flavour is Flavour.DOCX else _by_striprtf(data)
    return list(Counter(_words(seen)) - Counter(_words(text)))


def _words(text: str) -> list[str]:
    return _WORD.findall(one_line(text).lower())


def _by_mammoth(data: bytes) -> str:
    import mammoth

    return str(mammoth.extract_raw_text(io.BytesIO(data)).value)


def _by_striprtf(data: bytes) -> str:
    from striprtf.striprtf import rtf_to_text

    from contract_assets.extraction.rtf.source import default_codec, source_of

    source = source_of(data, Limits())
    return str(rtf_to_text(source, default_codec(source), "ignore"))
