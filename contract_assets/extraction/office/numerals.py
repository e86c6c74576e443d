"""A list counter written in a numbering format. Formats go by their names in Office Open XML."""

from typing import NamedTuple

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
_ROMAN = tuple(
    zip(
        (1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1),
        ("M", "CM", "D", "CD", "C", "XC", "L", "XL", "X", "IX", "V", "IV", "I"),
        strict=True,
    )
)
_PADDED = {"decimalZero": 2, "001, 002, 003, ...": 3, "0001, 0002, 0003, ...": 4}
_LARGEST_LETTERED = 3999  # Beyond it a counter is written in figures: letters would run to any length.


class _Words(NamedTuple):
    """The names of the numbers from which all others below 1000 are put together."""

    cardinal: dict[int, str]
    ordinal: dict[int, str]
    after_tens: str

    def spell(self, value: int, *, ordinal: bool) -> str:
        if value in self.cardinal:
            return (self.ordinal if ordinal else self.cardinal)[value]
        unit, joint = (100, " ") if value > 100 else (10, self.after_tens)
        return self.cardinal[value - value % unit] + joint + self.spell(value % unit, ordinal=ordinal)


def _named(names: str) -> dict[int, str]:
    values = (*range(20), *range(20, 100, 10), *range(100, 1000, 100))
    return dict(zip(values, (name.replace("_", " ") for name in names.split()), strict=True))


_ENGLISH = _Words(
    _named(
        "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
        "sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety "
        "one_hundred two_hundred three_hundred four_hundred five_hundred six_hundred seven_hundred "
        "eight_hundred nine_hundred"
    ),
    _named(
        "zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth "
        "thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth thirtieth "
        "fortieth fiftieth sixtieth seventieth eightieth ninetieth one_hundredth two_hundredth "
        "three_hundredth four_hundredth five_hundredth six_hundredth seven_hundredth eight_hundredth "
        "nine_hundredth"
    ),
    "-",
)
_RUSSIAN = _Words(
    _named(
        "ноль один два три четыре пять шесть семь восемь девять десять одиннадцать двенадцать тринадцать "
        "четырнадцать пятнадцать шестнадцать семнадцать восемнадцать девятнадцать двадцать тридцать сорок "
        "пятьдесят шестьдесят семьдесят восемьдесят девяносто сто двести триста четыреста пятьсот "
        "шестьсот семьсот восемьсот девятьсот"
    ),
    _named(
        "нулевой первый второй третий четвертый пятый шестой седьмой восьмой девятый десятый одиннадцатый "
        "двенадцатый тринадцатый четырнадцатый пятнадцатый шестнадцатый семнадцатый восемнадцатый "
        "девятнадцатый двадцатый тридцатый сороковой пятидесятый шестидесятый семидесятый восьмидесятый "
        "девяностый сотый двухсотый трехсотый четырехсотый пятисотый шестисотый семисотый восьмисотый "
        "девятисотый"
    ),
    " ",
)


def numeral(value: int, number_format: str, *, russian: bool = False, carrying: bool = False) -> str:
    """The counter as a reader sees it; in figures when the format is of a script we do not read.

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
        words = _RUSSIAN if russian else _ENGLISH
        return words.spell(value, ordinal=number_format == "ordinalText").capitalize()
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
    written = ""
    for worth, letters in _ROMAN:
        times, value = divmod(value, worth)
        written += letters * times
    return written


def _english_suffix(value: int) -> str:
    return "th" if value % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(value % 10, "th")
