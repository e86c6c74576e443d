"""Prepares an RTF file for the parser: a string with one character for each byte, and its code page."""

import re
from contextlib import suppress
from itertools import islice

from contract_assets.extraction.decoding import UNICODE, WESTERN, detect_encoding
from contract_assets.extraction.models import Limits
from contract_assets.extraction.refusals import check_length, check_limit, damaged
from contract_assets.extraction.rtf import syntax

MAX_TOKENS = 10_000_000  # Groups and control words.

_NOT_ASCII = re.compile(r"[^\x00-\x7f]+")


def source_of(data: bytes, limits: Limits) -> str:
    escapes = data.count(b"\\'"), data.count(b"\\u")
    check_length(max(escapes), limits)  # One character may be written in both ways.
    check_limit("markup", data.count(b"{") + data.count(b"}") + data.count(b"\\") - sum(escapes), MAX_TOKENS)
    source = data.decode("latin-1")
    # A template filled in by a program, or saved from a text editor, has its letters in plain Unicode.
    encoding = "ascii" if data.isascii() and b"\0" not in data[:4] else detect_encoding(data).encoding
    if encoding in UNICODE and len(data) < 4 * MAX_TOKENS:
        with suppress(UnicodeDecodeError):  # Raw pictures are no text in any encoding.
            source = _NOT_ASCII.sub(_escaped, data.decode(encoding))
    start = source.find("{\\rt", 0, 65_536)
    if start < 0:
        raise damaged("not_rtf")
    return source[start:]


def default_codec(source: str) -> str:
    """The code page that holds until the file declares one. Report generators often declare none."""
    if "\\ansicpg" in source[:1000] or (source.isascii() and "\\'" not in source):
        return WESTERN
    texts = (syntax.decode(token[1], "latin-1") for token in syntax.TOKEN.finditer(source) if token[1])
    sample = " ".join(islice((text for text in texts if not text.isascii()), 1000))
    return detect_encoding(sample.encode("latin-1", "ignore"), (WESTERN, "cp1251", "utf-8")).encoding


def _escaped(found: re.Match[str]) -> str:
    units = memoryview(found[0].encode("utf-16")).cast("H")[1:]
    return "{\\uc0" + "".join(f"\\u{unit} " for unit in units) + "}"
