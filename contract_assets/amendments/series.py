"""A document's own number in its series, and the numbers that a series lacks."""

from collections.abc import Iterable

from contract_assets.amendments.models import Relation
from contract_assets.language.dates import ORDINALS
from contract_assets.language.numerals import VALUES
from contract_assets.language.scan import Scan, Wording

_HEADING = 1500  # Characters.
_LONGEST_SERIES = 200  # A larger number is a registry's, not a place in a series.
_ADDENDUM = (
    r"доп(?:олнительное |\. ?)?соглашение|дополнение|изменение|дадатковае пагадненне|соглашение"
    r"|amendment(?: agreement)?|addendum|change order|supplement|modification"
)
_NAMES = {
    Relation.ANNEX: "приложение|дадатак|annex|schedule",
    Relation.SPECIFICATION: "спецификация|спецыфикацыя|statement of work",
    Relation.ACT: "акт",
}
_NUMBER = r"(?:№|#|no?\b\.?|number)? ?\(?(?P<number>\d{1,3}(?![\d/]|[.-]\w| [а-я]+ \d{4})|[a-z]+)"
_SERIALS = {
    relation: Wording(rf"(?:\b(?P<ordinal>\w+) )?\b(?:{_NAMES.get(relation, _ADDENDUM)})\b(?:,? ?{_NUMBER})?")
    for relation in Relation
}
_ROMAN = {
    numeral: value
    for value, numeral in enumerate(["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x"], 1)
}


def read_serial(scan: Scan, relation: Relation, base_at: int) -> int | None:
    """The number in the first name of such a document. A later name may be of an earlier addendum."""
    for name in scan.every(_SERIALS[relation], 0, _HEADING):
        ordinal, number = name["ordinal"] or "", name["number"] or ""
        value = (
            ORDINALS.get(ordinal)
            or (int(ordinal[:-2]) if ordinal[:-2].isdecimal() and ordinal[-2:].isalpha() else None)
            or (int(number) if number.isdecimal() else _ROMAN.get(number) or VALUES.get(number))
        )
        if value and value <= _LONGEST_SERIES:
            return int(value)
        if name.end() > base_at:
            break
    return None


def missing(serials: Iterable[int | None]) -> list[int]:
    """The numbers below the highest that no document bears."""
    known = {serial for serial in serials if serial}
    return [serial for serial in range(1, max(known, default=0)) if serial not in known]
