"""An RTF file's bytes as a string with one character for each byte, however it was saved."""

import re

from contract_assets.extraction.charsets import wide_or_marked
from contract_assets.extraction.models import Limits
from contract_assets.extraction.refusals import check_length, check_nodes, damaged

MAX_TOKENS = 10_000_000  # Groups and control words.

_NOT_ASCII = re.compile(r"[^\x00-\x7f]+")


def source_of(data: bytes, limits: Limits) -> str:
    escapes = data.count(b"\\'"), data.count(b"\\u")
    check_length(max(escapes), limits)  # One character may be written in both ways.
    check_nodes(data.count(b"{") + data.count(b"}") + data.count(b"\\") - sum(escapes), MAX_TOKENS)
    encoding = wide_or_marked(data) if data[:1] != b"{" or data[1:2] == b"\0" else None
    if data.isascii() and encoding is None:
        source = data.decode("ascii")
    else:
        # A template filled in by a program, or saved from a text editor, has its letters in plain UTF-8.
        try:
            text = data.decode(encoding or "utf-8").lstrip("\ufeff")
            source = _NOT_ASCII.sub(_escaped, text) if len(data) < 4 * MAX_TOKENS else data.decode("latin-1")
        except UnicodeDecodeError:
            source = data.decode("latin-1")
    start = source.find("{\\rt", 0, 65_536)
    if start < 0:
        raise damaged("it does not begin as RTF does")
    return source[start:]


def _escaped(found: re.Match[str]) -> str:
    units = memoryview(found[0].encode("utf-16")).cast("H")[1:]
    return "{\\uc0" + "".join(f"\\u{unit} " for unit in units) + "}"
