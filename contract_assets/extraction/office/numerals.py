"""Writes a list counter in a number format, such as `lowerRoman`. The formats have DOCX's names."""

from contract_assets.language.numerals import in_words

LATIN = "abcdefghijklmnopqrstuvwxyz"
RUSSIAN = "абвгдежзиклмнопрстуфхцчшщыэюя"  # Lists leave out ё, й, ъ and ь.
# The numbers by which RTF and Word 2003 XML know the formats.
FORMATS_BY_CODE = {
    1: "upperRoman",
    2: "lowerRoman",
    3: "upperLetter",
    4: "lowerLetter",
    5: "ordinal",
    6: "cardinalText",
    7: "ordinalText",
    18: "decimalEnclosedCircle",
    22: "decimalZero",
    23: "bullet",
    57: "numberInDash",
    58: "russianLower",
    59: "russianUpper",
    255: "none",
}
_ALPHABETS = {
    "lowerLetter": LATIN,
    "upperLetter": LATIN.upper(),
    "russianLower": RUSSIAN,
    "russianUpper": RUSSIAN.upper(),
    "chicago": "*†‡§",
}
_ROMAN_DIGITS = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
_TIMES_TEN = str.maketrans("IVXLC", "XLCDM")
_PADDED = {"decimalZero": 2, "001, 002, 003, ...": 3, "0001, 0002, 0003, ...": 4}
_LARGEST_LETTERED = 3999  # Larger counters are written as digits, since letters could be endless.


def numeral(value: int, number_format: str, *, russian: bool = False, carrying: bool = False) -> str:
    """The counter written in this format. An unknown format, such as a Japanese one, gives digits.

    After z Word goes on aa, bb, cc. With `carrying`, as OpenDocument may ask, it is aa, ab, ac.
    """
    if number_format in ("none", "bullet"):
        return ""
    if number_format in _PADDED:
        return str(value).zfill(_PADDED[number_format])
    if number_format == "numberInDash":
        return f"- {value} -"
    if number_format == "ordinal":
        return f"{value}-й" if russian else f"{value}{_english_suffix(value)}"
    if number_format in ("cardinalText", "ordinalText") and 0 <= value < 1000:
        return in_words(value, "ru" if russian else "en", ordinal=number_format == "ordinalText").capitalize()
    if number_format == "decimalEnclosedCircle" and 1 <= value <= 20:
        return chr(ord("①") + value - 1)
    if 1 <= value <= _LARGEST_LETTERED:
        if number_format in _ALPHABETS:
            return _letters(value, _ALPHABETS[number_format], carrying)
        if number_format in ("upperRoman", "lowerRoman"):
            return _roman(value) if number_format == "upperRoman" else _roman(value).lower()
    return str(value)


def _letters(value: int, alphabet: str, carrying: bool) -> str:
    rounds, place = divmod(value - 1, len(alphabet))
    if carrying and rounds:
        return _letters(rounds, alphabet, carrying) + alphabet[place]
    return alphabet[place] * (rounds + 1)


def _roman(value: int) -> str:
    return _roman(value // 10).translate(_TIMES_TEN) + _ROMAN_DIGITS[value % 10] if value else ""


def _english_suffix(value: int) -> str:
    return "th" if value % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(value % 10, "th")


def whole_number(text: str | None, default: int) -> int:
    """An attribute's value as an integer. An invalid one is ignored, as word processors do."""
    try:
        return int(text) if text and len(text) < 12 else default
    except ValueError:
        return default
