"""Turns bytes into text. A declared encoding is used as declared, and a library detects any other."""

import codecs
import re
from collections.abc import Sequence
from typing import NamedTuple

from contract_assets.messages import Message

WESTERN = "cp1252"
UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
# The encodings used for Russian, Belarusian and English. Offered all of them, chardet may read ½ as œ.
_DOCUMENT_ENCODINGS = (*UNICODE, "ascii", WESTERN, "cp1251", "cp866", "koi8-r", "mac-cyrillic", "iso8859-5")
_REGISTER_ENCODINGS = ["utf_8", "utf_16", "cp1251", WESTERN]
# What "€", Russian words and "Müller" become when Windows-1251 and Windows-1252 are taken for each other.
_MIXED_UP = re.compile("[ˆЂ]|[À-ÿ]{3}|[A-Za-z][а-я][a-z]{2}")
_LOW_CONFIDENCE = 0.12
_STATED = 0.9  # chardet is surer than this only of Unicode, and of an encoding that a page states.
# Windows-1252 turns a Russian word into accented letters with no plain one beside them, or into "¹" or "¸".
_ONLY_ACCENTS = re.compile(r"[^\0-\x7f](?<![A-Za-z\x80-\uffff].)[^\0-\x7f]*+(?![A-Za-z])|[À-ÿ]{3}")
_REVERSED_SPACE = "\u2000"  # A space in UTF-16 of the other byte order.

# Names and Windows code page numbers that Python does not know. Files labelled Latin-1 are Windows-1252.
_ALIASES = {
    "win-1251": "cp1251", "ansi-1251": "cp1251", "dos-866": "cp866", "windows-866": "cp866",
    "cp10000": "mac-roman", "cp10007": "mac-cyrillic", "cp20866": "koi8-r", "cp21866": "koi8-u",
    "cp28591": WESTERN, "cp28595": "iso8859-5", "iso-8859-1": WESTERN, "latin1": WESTERN,
}  # fmt: skip
# Python offers these as codecs, but they say nothing of how a document's letters are stored.
_NOT_DECLARATIONS = ("ascii", "punycode", "unicode-escape", "raw-unicode-escape")


class Decoded(NamedTuple):
    text: str
    warnings: tuple[Message, ...] = ()


class Detected(NamedTuple):
    encoding: str  # The name of a Python codec.
    confidence: float = 1.0


def decode(
    data: bytes, declared: str | None = None, among: Sequence[str] | None = _DOCUMENT_ENCODINGS
) -> Decoded:
    """Decode bytes, with a warning if the encoding was a weak guess or some bytes do not fit it."""
    codec = codec_named(declared)
    found = Detected(codec) if codec else detect_encoding(data, among)
    text = data.decode(found.encoding, "replace").removeprefix("\ufeff")
    warnings = []
    if not codec and _is_doubtful(found, data, text):
        warnings.append(Message("extraction.encoding_unclear", encoding=found.encoding))
    if "\ufffd" in text:
        warnings.append(Message("extraction.characters_damaged"))
    return Decoded(text, tuple(warnings))


def detect_encoding(data: bytes, among: Sequence[str] | None = _DOCUMENT_ENCODINGS) -> Detected:
    """chardet's choice among these encodings, or among all for None. Binary data counts as UTF-8."""
    import chardet

    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=among, compat_names=False)
    return Detected(found["encoding"] or "utf-8", found["confidence"])


def _is_doubtful(found: Detected, data: bytes, text: str) -> bool:
    """Whether to warn. chardet's confidence in an English text says nothing of the Russian name in it."""
    if text == data.decode(WESTERN, "replace"):
        words = set() if data.isascii() else set(_ONLY_ACCENTS.findall(text))
        return any(word.strip() != "à" and (word[0] in "¹¸" or any(map(str.isalpha, word))) for word in words)
    if found.encoding in ("utf-16-le", "utf-16-be"):
        return text.count(_REVERSED_SPACE) > text.count(" ")
    return found.confidence < (_LOW_CONFIDENCE if found.encoding in _DOCUMENT_ENCODINGS else _STATED)


def decode_register(data: bytes) -> str:
    """The text of a CSV register. Raises `UnicodeError` unless it is clearly in one of four encodings.

    A register may hold a single Russian word, too little for chardet, so the choice is narrowed to the
    encodings in which spreadsheets save: UTF-8, UTF-16, Windows-1251 and Windows-1252.
    """
    from charset_normalizer import from_bytes

    # With no threshold, the library lists every encoding that fits the bytes. UTF-8 hardly ever fits by
    # chance, but is ranked below Windows-1252 in a short file with a "€".
    matches = from_bytes(data, cp_isolation=_REGISTER_ENCODINGS, threshold=float("inf"))
    match = next((m for m in matches if "utf_8" in m.could_be_from_charset), matches.best())
    if match is None or (match.encoding.startswith("cp") and _MIXED_UP.search(str(match))):
        raise UnicodeError("The file is not clearly in UTF-8, UTF-16, Windows-1251 or Windows-1252.")
    return str(match)


def codec_named(label: str | None) -> str | None:
    """Python's codec for a declared encoding, or None if the label names no usable one."""
    label = (label or "").strip().lower().removeprefix("x-")
    try:
        name = codecs.lookup(_ALIASES.get(label, label)).name
        b"a".decode(name, "replace")  # Raises for the codecs that are not for text, such as zlib.
    except (LookupError, ValueError):
        return None
    return None if name in _NOT_DECLARATIONS else name


def codec_of(code_page: int | None) -> str | None:
    """Python's codec for a Windows code page number."""
    return codec_named(f"cp{code_page}") if code_page else None
