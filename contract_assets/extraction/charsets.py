"""Bytes to text: by the mark, by validity as Unicode, by what is declared, then by how the words look."""

import codecs
import math
import re
from collections import Counter
from contextlib import suppress
from typing import NamedTuple

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # Before UTF-16, whose mark it starts with.
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
WESTERN = "cp1252"
_CYRILLIC = ("cp1251", "cp866", "koi8-r", "mac-cyrillic", "iso8859-5")  # A tie goes to the earlier.
_ALIASES = {"win-1251": "cp1251", "ansi-1251": "cp1251", "dos-866": "cp866", "windows-866": "cp866"}
# The code pages of Windows whose codec is not called "cp" and their number.
_CODE_PAGES = {
    10000: "mac-roman", 10007: "mac-cyrillic", 20127: "ascii", 20866: "koi8-r", 21866: "koi8-u",
    28591: "iso8859-1", 28595: "iso8859-5", 65001: "utf-8",
}  # fmt: skip
_SAMPLE_BYTES = 16_384

# How often a sign occurs among the signs outside ASCII, in per cent, by groups of like frequency.
_PUNCTUATION = {"«»“”’–—\xa0": 3.0, "„‘…•§€£©®™°·": 1.0, "─│═║": 1.0, "┌┐└┘├┤┬┴┼\xad±¶": 0.2}
_CYRILLIC_SHARES = _PUNCTUATION | {
    "о": 11.0, "еаи": 8.0, "нтс": 6.3, "рвл": 4.5, "кмдпуя": 2.8, "ыьгзб№": 1.6, "чйхі": 1.1, "жшюцў": 0.6,
    "щэф": 0.3, "ёъїє": 0.1,
}  # fmt: skip
_WESTERN_SHARES = _PUNCTUATION | {
    "é": 8.0,
    "äöüàèáóíñçßã": 3.0,
    "êôâîûëïúòùìõåæøœ": 0.8,
    "¢¥½¼¾²³ºª×¿¡´µ": 0.5,
}
_UNLIKELY = math.log(0.001)
_ODDITY = 4.0
_PLAUSIBLE = -0.5  # Mean score of a sign. Running text in the right code page scores about +1.

_VOWEL, _CONSONANT = "[аеиоуыэюя]", "[бвгджзклмнпрстфхцчшщ]"
_CYRILLIC_ODDITIES = re.compile(
    rf"""[a-hj-zA-HJ-Z][Ѐ-ӿ] | [Ѐ-ӿ][a-hj-zA-HJ-Z]  # Two scripts in a word; Belarusians type i for і.
    | [а-џ][Ѐ-Я]                                   # дОГОВОР
    | (?i: \b[ьыъ] | {_VOWEL}[ьыъ] | {_CONSONANT}й | {_CONSONANT}{{5}} | {_VOWEL}{{4}} )
    | \b[Ѐ-ӿ]\d                                    # £500 read as г500
    | [Ѐ-ӿ][«“„§€£©°•─═]+[Ѐ-ӿ]""",
    re.VERBOSE,
)
_WESTERN_ODDITIES = re.compile(r"(?=[À-ÿ]{3})|\b[À-ÿ]{2}\b|[a-zß-ÿ][À-Þ]")
_WORD_OUTSIDE_ASCII = re.compile(rb"[!-~]{0,2}(?:[\x80-\xff]{1,40}[!-~]{0,2}){1,20}")


class Decoded(NamedTuple):
    text: str
    warnings: tuple[str, ...] = ()


def decode(data: bytes, declared: str | None = None) -> Decoded:
    """The text of the bytes. A declared encoding is believed unless the bytes speak against it."""
    encoding = unicode_encoding(data) or _believed(data, declared)
    warnings = []
    if encoding is None:
        encoding = likeliest(data, (WESTERN, *_CYRILLIC))
        if _score(_sample(data), encoding) < _PLAUSIBLE:
            encoding = _ask_chardet(data) or encoding
            warnings.append(
                f"The encoding is unclear and was taken to be {encoding}. "
                "If the text looks wrong, save the file as UTF-8."
            )
    try:
        return Decoded(data.decode(encoding), tuple(warnings))
    except UnicodeDecodeError:
        warnings.append("Some characters are damaged and are shown as \ufffd.")
        return Decoded(data.decode(encoding, "replace"), tuple(warnings))


def wide_or_marked(data: bytes) -> str | None:
    """The encoding that a byte order mark names, or that of UTF-16 without one."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    head = data[:4096].rstrip(b"\0")
    for high, low, encoding in ((head[1::2], head[::2], "utf-16-le"), (head[::2], head[1::2], "utf-16-be")):
        # The high byte is 00 for Latin, 04 for Cyrillic, and 20 to 25 for punctuation and frames.
        letters = high.count(0) + high.count(4)
        signs = sum(high.count(byte) for byte in b"\x01\x20\x21\x22\x25")
        if letters > 0.3 * len(high) and letters + signs > 0.8 * len(high) and low.count(0) < 0.3 * len(low):
            return encoding
    return None


def unicode_encoding(data: bytes) -> str | None:
    """The Unicode encoding that the bytes are in, a few damaged characters allowed. None for ASCII."""
    if encoding := wide_or_marked(data):
        return encoding
    if data.isascii():
        return None
    with suppress(UnicodeDecodeError):
        data.decode()
        return "utf-8"
    text = data.decode("utf-8", "ignore")
    damaged = len(data) - len(text.encode())
    sound = len(text) - len(text.encode("ascii", "ignore"))
    return "utf-8" if sound >= 3 * damaged else None


def likeliest(data: bytes, code_pages: tuple[str, ...]) -> str:
    """The code page in which the bytes look most like words."""
    sample = _sample(data)
    return max(code_pages, key=lambda code_page: _score(sample, code_page))


def codec_of(code_page: int | None) -> str | None:
    """The codec of a code page as Windows numbers it."""
    return _codec(_CODE_PAGES.get(code_page, f"cp{code_page}")) if code_page else None


def _believed(data: bytes, declared: str | None) -> str | None:
    encoding = _codec(declared)
    if data.isascii():
        return encoding if encoding and encoding.startswith(("iso2022", "utf-7")) else "ascii"
    if encoding is None or encoding.startswith("utf"):
        return None
    if encoding in (WESTERN, *_CYRILLIC):  # Often a program's default rather than the truth.
        sample = _sample(data)
        rival = _score(sample, likeliest(data, (WESTERN, *_CYRILLIC)))
        lead = rival - _score(sample, encoding)
        if rival > 0 and lead > 0.2 + 10 / len(sample):  # The fewer the words, the clearer it must be.
            return None
    return encoding


def _codec(label: str | None) -> str | None:
    label = (label or "").strip().lower().removeprefix("x-")
    try:
        name = codecs.lookup(_ALIASES.get(label, label)).name
        b"a".decode(name, "replace")  # Refuses the codecs that are not for text, such as zlib.
    except (LookupError, ValueError):
        return None
    if name == "punycode" or name.endswith("escape"):
        return None
    return WESTERN if name in ("ascii", "iso8859-1") else name


def _sample(data: bytes) -> bytes:
    """The first words that hold bytes outside ASCII, wherever in the file they are."""
    first = re.search(rb"[\x80-\xff]", data)
    sample = bytearray()
    for word in _WORD_OUTSIDE_ASCII.finditer(data, max(first.start() - 2, 0) if first else len(data)):
        sample += word[0] + b" "
        if len(sample) > _SAMPLE_BYTES:
            break
    return bytes(sample)


def _score(sample: bytes, code_page: str) -> float:
    text = sample.decode(code_page, "replace")
    western = code_page not in _CYRILLIC
    shares = _WESTERN_SHARES if western else _CYRILLIC_SHARES
    weights = {sign: math.log(share) for signs, share in shares.items() for sign in signs}
    counts = Counter(sign for sign in text.lower() if not sign.isascii())
    total = sum(weights.get(sign, _UNLIKELY) * count for sign, count in counts.items())
    oddities = (_WESTERN_ODDITIES if western else _CYRILLIC_ODDITIES).findall(text)
    if not western and not re.search("[Ѐ-ӿ]{2}", text):  # Lone letters only: € and § read as А and з.
        oddities += re.findall("[Ѐ-ӿ]", text)
    rarity = 3 if code_page in _CYRILLIC[3:] else 0
    return (total - _ODDITY * len(oddities) - rarity) / max(counts.total(), 1)


def _ask_chardet(data: bytes) -> str | None:
    import chardet

    return _codec(chardet.detect(data[:200_000])["encoding"])
