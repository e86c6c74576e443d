"""Finds Russian and Belarusian tax and registration numbers (ИНН, ОГРН, УНП) and verifies them."""

from enum import StrEnum
from operator import mul
from typing import NamedTuple

from contract_assets.language.scan import Place, Scan, Stems, Wording


class IdKind(StrEnum):
    INN = "inn"
    OGRN = "ogrn"
    UNP = "unp"


_STEMS = Stems(ru="инн,огрн,унп,унн", en="inn,ogrn,unp,psrn")
# «ИНН/КПП: 7707083893/770701001», «ОГРНИП | 304500116000157», «УНП AB1234567».
_LABELLED = Wording(
    r"(инн|огрн(?: ?ип)?|ун[пн]|inn|ogrn|unp|psrn)(?: ?[/,] ?(?:кпп|kpp|окпо|инн|inn))?\)?[ :№|-]{0,4}"
    r"([0-9]{8,16}|[авсенкмабсеabcehkm][авсенкмортabcehkmopt][0-9]{7})(?![0-9])"
)
_KINDS = {"и": IdKind.INN, "i": IdKind.INN, "у": IdKind.UNP, "u": IdKind.UNP}
_INN_WEIGHTS = (3, 7, 2, 4, 10, 3, 5, 9, 4, 6, 8)
_UNP_WEIGHTS = (29, 23, 19, 17, 13, 7, 5, 3)
_UNP_LETTERS = "ABCEHKMOPT"
_TO_LATIN = str.maketrans("АВСЕНКМОРТ", _UNP_LETTERS)


class TaxId(NamedTuple):
    kind: IdKind
    number: str
    valid: bool
    start: int
    end: int

    @property
    def place(self) -> Place:
        return Place(self.start, self.end)


def find_tax_ids(scan: Scan) -> list[TaxId]:
    """The labelled numbers, in the order of the text. One of the wrong length is found, and is invalid."""
    found = []
    for offset in scan.offsets(_STEMS):
        if match := scan.match(_LABELLED, offset):
            kind, number = _KINDS.get(match[1][0], IdKind.OGRN), match[2].upper().translate(_TO_LATIN)
            found.append(TaxId(kind, number, is_valid(kind, number), *match.span()))
    return found


def is_valid(kind: IdKind, number: str) -> bool:
    if kind is IdKind.UNP:
        return len(number) == 9 and _unp_holds(number)
    if not number.isdigit():
        return False
    if kind is IdKind.OGRN:
        modulus = {13: 11, 15: 13}.get(len(number))
        return modulus is not None and int(number[:-1]) % modulus % 10 == int(number[-1])
    digits = list(map(int, number))
    checked = {10: (9,), 12: (10, 11)}.get(len(digits), ())
    return bool(checked) and all(
        sum(map(mul, digits, _INN_WEIGHTS[-n:])) % 11 % 10 == digits[n] for n in checked
    )


def _unp_holds(number: str) -> bool:
    """Whether a УНП's check digit is right. A person's УНП opens with two letters, which count as numbers."""
    if not number[2:].isdigit() or not (number[:2].isdigit() or set(number[:2]) <= set(_UNP_LETTERS)):
        return False
    second = int(number[1]) if number[1].isdigit() else _UNP_LETTERS.index(number[1])
    values = [int(number[0], 36), second, *map(int, number[2:8])]
    return sum(v * weight for v, weight in zip(values, _UNP_WEIGHTS, strict=True)) % 11 == int(number[8])
