"""The percentages and lengths of time in a stretch of text."""

from decimal import Decimal
from typing import NamedTuple

from contract_assets.language.durations import find_durations, find_hours
from contract_assets.language.scan import Place, Scan, Wording

_SPELLED = r"(?: ?\([^()]{2,60}\))"
_PERCENT = Wording(
    rf"(?<![\d.,/])(\d{{1,3}}(?:[.,]\d{{1,3}})?){_SPELLED}? ?"
    rf"(?:%(?: ?\([^()\d]{{2,60}}(?:процент\w*|percent)\))?|процент\w*|працэнт\w*|per ?cent)"
)
_OF_VAT = Wording(r"(?:ндс|пдв|vat)\W{0,3}(?:по ставке |в размере |at )?$")
_WITHIN = Wording(
    ru=r"в течени[еи]|не (?:позднее|позже|более)(?:,? чем)?(?: через| в)?|через|отсрочк\w+(?: \w+){0,2}"
    r"|составляет|в срок(?: до)?|по истечении|(?:претензи\w+|качеству|приемки) -",
    be=r"на працягу|не пазней",
    en=r"within|later than|net|due|shall have|has",
    frame=r"\b... $",
)


class Percent(NamedTuple):
    value: Decimal
    place: Place


class Length(NamedTuple):
    """A length of time. Five working days count as seven days, and 24 hours as one."""

    days: int
    place: Place
    is_limit: bool  # Something is to be done within it.
    is_plain: bool  # Written as a number and a unit, unlike «в 10-дневный срок».


def find_percents(scan: Scan, start: int, end: int) -> list[Percent]:
    """The percentages, except rates of VAT."""
    return [
        Percent(Decimal(found[1].replace(",", ".")), Place(*found.span()))
        for found in scan.every(_PERCENT, start, end)
        if not scan.search(_OF_VAT, max(found.start() - 18, 0), found.start())
    ]


def find_lengths(scan: Scan, start: int, end: int) -> list[Length]:
    found = [(length.days, length.place, length.is_deadline) for length in find_durations(scan, start, end)]
    found += [(hours // 24, place, False) for hours, place in find_hours(scan, start, end)]
    return [
        Length(days, place, is_deadline or _follows_within(scan, place.start), not is_deadline)
        for days, place, is_deadline in sorted(found, key=lambda length: length[1])
    ]


def _follows_within(scan: Scan, offset: int) -> bool:
    return scan.search(_WITHIN, max(offset - 35, 0), offset) is not None
