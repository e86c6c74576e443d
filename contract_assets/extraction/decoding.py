"""Turns bytes into text. A declared encoding is used as declared, and a library detects any other."""

import codecs
import re
from collections.abc import Sequence
from itertools import islice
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
_SELDOM_USED = ("cp866", "koi8-r", "mac-cyrillic", "iso8859-5")
_HANDICAP = (
    1.0  # Taken from their confidence, divided by the count of bytes: it decides only for a few words.
)
_MOST_WORDS = 3000
_FOREIGN_WORD = re.compile(rb"[\x80-\xff](?<![A-Za-z\x80-\xff].)[\x80-\xff]*+(?![A-Za-z])")
_SIGNS = "…‘’“”„•–—\xa0§¶·«»©®™°±£€".encode(WESTERN)
# What Windows-1252 makes of a Russian word, of «г.», «№» and of Windows-1251's "€".
_NOT_WESTERN = re.compile(r"[²-ÿ]{3}|[À-ÖÙ-ßá-öø-ÿˆ¹](?<![^\s(«].)[À-ÿ]{0,2}(?![^\W\d])")
_DECLARATION = re.compile(rb"<(?:meta|\?xml)\b[^<>]{0,200}(?:charset|encoding)", re.I)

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


def decode(data: bytes, declared: str | None = None, *, is_markup: bool = False) -> Decoded:
    """Decode bytes, with a warning if the encoding was a weak guess or some bytes do not fit it."""
    codec = codec_named(declared)
    among = None if is_markup and _DECLARATION.search(data, 0, 4096) else _DOCUMENT_ENCODINGS
    encoding, confidence = Detected(codec) if codec else detect_encoding(data, among)
    text = data.decode(encoding, "replace").removeprefix("\ufeff")
    warnings = []
    is_unclear = _NOT_WESTERN.search(text) if encoding == WESTERN else confidence < _LOW_CONFIDENCE
    if is_unclear and not codec:
        warnings.append(Message("extraction.encoding_unclear", encoding=encoding))
    if "\ufffd" in text:
        warnings.append(Message("extraction.characters_damaged"))
    return Decoded(text, tuple(warnings))


def detect_encoding(data: bytes, among: Sequence[str] | None = _DOCUMENT_ENCODINGS) -> Detected:
    """chardet's choice among these encodings, or among all for None. Binary data counts as UTF-8."""
    import chardet

    sample = _telling_words(data) if among else data
    ranked = chardet.detect_all(
        sample, ignore_threshold=True, max_bytes=len(sample) + 1, include_encodings=among, compat_names=False
    )
    handicap = _HANDICAP / len(sample) if among is _DOCUMENT_ENCODINGS and 4 * len(sample) < len(data) else 0
    best = max(ranked, key=lambda each: each["confidence"] - handicap * (each["encoding"] in _SELDOM_USED))
    if best["encoding"] == "utf-16-be" and data[1::2].count(0) > data[::2].count(0):
        return Detected("utf-16-le")  # chardet may take Russian for Chinese in the other byte order.
    return Detected(best["encoding"] or "utf-8", best["confidence"] if best is ranked[0] else 0)


def _telling_words(data: bytes) -> bytes:
    """The words that have no Latin letter, or else all the bytes. English would outweigh a Russian name."""
    if data.isascii() or b"\0" in data:
        return data
    words = [found[0] for found in islice(_FOREIGN_WORD.finditer(data), _MOST_WORDS)]
    is_few = 4 * sum(map(len, words)) < len(data)
    return (
        b" ".join(words) if is_few and any(len(word.translate(None, _SIGNS)) > 1 for word in words) else data
    )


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
