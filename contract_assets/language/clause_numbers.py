"""Clause numbers: the ones that open clauses ("5.2", «Статья 5», "(a)") and the references to them.

The public patterns are parts for larger ones. Their words are in `vocabulary/*/clause_numbers.yaml`.
"""

import re
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import lru_cache

from contract_assets.language import vocabulary
from contract_assets.language.patterns import any_of, lazy


def _listed(key: str) -> list[str]:
    return vocabulary.words("clause_numbers", key)


_PART, _CHAPTER, _ARTICLE, _CLAUSE = range(4)
_RANKS = {
    word: rank
    for rank, key in {_PART: "parts", _CHAPTER: "chapters", _ARTICLE: "articles", _CLAUSE: "clauses"}.items()
    for word in _listed(key)
}

NUMBER = r"\d+(?:\.\d+)*"  # 4  4.2.1
DOTTED = r"\d{1,2}(?:\.\d{1,3}){1,5}\.?"  # 4.2  4.2.1.
NUMBERED = r"\d{1,3}[.)]"  # 4.  4)
LETTER = r"(?:[A-Za-zА-Яа-яЁёІіЎў]|[ivxl]{2,6}|[IVXL]{2,6}|aa|bb|cc|dd|ee|ff|gg|hh)"  # б  iv  aa
BRACKETED = rf"\((?:{LETTER}|\d{{1,2}})\)"  # (iv)  (12), but not the (212) of a telephone number
LETTERED = rf"(?:{LETTER}\)|(?:[A-Za-z]|[ivx]{{2,5}}|[IVX]{{2,6}})\.)"  # б)  IV.
BULLET = "[-–—*•·●○◦▪■□]"
DIVISION = any_of(form for word in _RANKS for form in (word.title(), word.upper()))  # Article  СТАТЬЯ
_CITING_WORD = rf"{any_of(_listed('citing_stems'))}[а-яўs]{{0,3}}"
CITING = rf"(?i:\b(?:{_CITING_WORD}|{any_of(_listed('citing_abbreviations'))}))"  # пунктом  п.  Sections
_JOINER = rf"(?:,? {any_of(_listed('joiners'))} |, | ?[-–] ?)"
# «п. 2.2», «пунктами 4.1 и 4.2», "Sections 5-7"
REFERENCE = rf"{CITING} ?(?>{NUMBER}(?:{_JOINER}{NUMBER})*)"


class Style(Enum):
    DECIMAL = auto()  # 5.  5.2  Section 5.2  Article V  Статья 5
    LETTER = auto()  # (a)  б)
    DOTTED_LETTER = auto()  # a.
    CAPITAL = auto()  # (A)  A.
    ROMAN = auto()  # (iv)
    DIGIT = auto()  # (1)  1)


@dataclass(slots=True)
class Marker:
    """A clause's number as it stands in the text."""

    style: Style
    label: str  # "5.2", "V", "a"
    value: tuple[int, ...]  # (5, 2), (5,), (1,)
    end: int  # Where the clause's words begin.
    word: str = ""  # The word before the number, such as "article", in lower case.
    is_decimal: bool = field(init=False)

    def __post_init__(self) -> None:
        self.is_decimal = self.style is Style.DECIMAL

    @property
    def counts_afresh(self) -> bool:
        """Whether numbering restarts at 1 beneath this marker, as in an article but not in a chapter."""
        return self.rank == _ARTICLE or self.word == "§"

    @property
    def rank(self) -> int:
        """How large a division its word names: a part is 0, then come a chapter, an article and a clause."""
        return _RANKS.get(self.word, _CLAUSE)


_WORD = rf"(?i:{any_of(_RANKS)})\s|§\s?"
_PARTS = r"[1-9]\d{0,2}(?:\.\d{1,2}){0,5}"
_ROMAN = r"(?=[IVX])X{0,3}(?:IX|IV|V?I{0,3})"
_GLUED_WORD = r"[A-ZА-ЯЁІЎ][a-zа-яёіў]{2}|[«“\"]?[А-ЯЁІЎ]{5}|[«“\"][A-ZА-ЯЁІЎ]\w{2}"  # 5.2«Поставщик»
_BRACKET = r"(?:(?<=\.\d)|(?<=\.\d\d))\)"  # 5.2)
_DECIMAL = lazy(
    # "Section 5.2", "ARTICLE IV:", "5.2.", "5.2.Поставщик", "IV."
    rf"(?P<word>(?=\D)(?:{_WORD}))?(?P<number>{_PARTS}|{_ROMAN})"
    rf"(?:(?P<stop>[.:]| \.(?= )|{_BRACKET})(?!\d)\s*|\s+|$|(?<=\d)(?={_GLUED_WORD}))(?:[-–—|]\s+)?"
)
# "(a)", "б)", "(iv)", "(12)", "A. "
_ITEM = lazy(r"\(?(?P<item>[ivx]{1,5}|[A-Za-zа-я]|\d{1,2})\)\s*|(?P<dotted>[ivx]{1,5}|[A-Za-z])\.\s+")
_OF_ANNEX = lazy(r"(?P<label>(?P<letter>[A-ZА-Я])\.(?P<parts>\d{1,2}(?:\.\d{1,2}){0,3}))\.?\s+")  # "A.1"
_ALPHABETS = ("abcdefghijklmnopqrstuvwxyz", "абвгдежзиклмнопрстуфхцчшщэюя")
_ROMAN_DIGITS = {"i": 1, "v": 5, "x": 10}


def marker_at(line: str, position: int = 0, last_letter: int = 0) -> Marker | None:
    """The clause number at a position in a line, if there is one.

    `last_letter` is the value of the previous lettered item. After (h), (i) is a letter and not a numeral.
    """
    if found := _DECIMAL.match(line, position):
        return _decimal(found)
    if found := _OF_ANNEX.match(line, position):
        value = (_place(found["letter"]), *map(int, found["parts"].split(".")))
        return Marker(Style.DECIMAL, found["label"], value, found.end())
    if not (found := _ITEM.match(line, position)):
        return None
    label = found["item"] or found["dotted"]
    if label.isdigit():
        return Marker(Style.DIGIT, label, (int(label),), found.end())
    place = _place(label)
    if label[0] in _ROMAN_DIGITS and (len(label) > 1 or place != last_letter + 1):
        return Marker(Style.ROMAN, label, (_roman(label),), found.end())
    style = Style.CAPITAL if label.isupper() else Style.DOTTED_LETTER if found["dotted"] else Style.LETTER
    return Marker(style, label, (place,), found.end())


def without_number(wording: str) -> str:
    """A clause's words without the number that opens them."""
    marker = marker_at(wording)
    return wording[marker.end :] if marker else wording


def without_own_number(wording: str, number: str | None) -> str:
    """A clause's words without its known number, in any style ("A1"). Another opening figure stays."""
    if not number:
        return wording
    marker = marker_at(wording)
    if marker and f".{marker.label}." in re.sub(r"\W+", ".", f".{number}."):  # "(b)" opens clause 8(b).
        return without_number(wording)
    return re.sub(rf"^{re.escape(number)}[.)]?\s(?:\| )?", "", wording)


def follows(value: tuple[int, ...], last: tuple[int, ...]) -> bool:
    """Whether a decimal number comes right after another: 5.2.1, 5.3, 6 and 6.1 all follow 5.2."""
    for depth, part in enumerate(value):
        before = last[depth] if depth < len(last) else 0
        if part != before:
            return part == before + 1 and all(rest <= 1 for rest in value[depth + 1 :])
    return False


def _decimal(found: re.Match[str]) -> Marker | None:
    word, label, stop = found.groups()
    end = found.end()
    following = found.string[end : end + 1]
    if not (word or stop):
        # "30 days", "I agree" and "1.5 млн" open with no clause number, while "5 PAYMENT" does.
        if not label[0].isdigit() or ("." not in label and not (following.isupper() and len(label) < 3)):
            return None
        if "." not in label and "|" in found[0]:
            return None  # "3 | Steel sheet | 30" is a row of a price list.
    elif not stop and (following.islower() or following == "("):
        return None  # "Section 5 of the Act" refers to a clause.
    return Marker(Style.DECIMAL, label, _value(label), end, word.strip().lower() if word else "")


@lru_cache(maxsize=2000)
def _value(label: str) -> tuple[int, ...]:
    value = tuple(map(int, label.split("."))) if label[0].isdigit() else (_roman(label),)
    return value[:1] if value[1:] == (0,) else value  # "5.0" heads section 5.


def _place(letter: str) -> int:
    return max(alphabet.find(letter.lower()) for alphabet in _ALPHABETS) + 1


def _roman(label: str) -> int:
    digits = [_ROMAN_DIGITS[char] for char in label.lower()]
    return sum(-a if a < b else a for a, b in zip(digits, [*digits[1:], 0], strict=True))
