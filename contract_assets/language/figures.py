"""Numbers written in digits, with any separators: 1 500 000,50 or 1.500.000 or 4,50,000 or 1500-50."""

import re
from decimal import Decimal

from contract_assets.language.numerals import SCALE
from contract_assets.language.patterns import lazy

# The digit comes before its lookbehinds so that a search can skip straight to it.
_FIRST_DIGIT = r"[0-9](?<![0-9]{2})(?<![0-9][.,/][0-9])"  # Not inside a date or a clause number.
_IN_THREES = r"[0-9]{0,2}(?:(?: [0-9]{3}){1,4}|(?:,[0-9]{3}){1,4}|(?:[.'][0-9]{3}){1,4})"
_IN_LAKHS = r"[0-9]{0,2}(?:,[0-9]{2}){1,4},[0-9]{3}"
_UNGROUPED = r"[0-9]{0,12}"  # A longer run is an account number.
_FRACTION = rf"[.,](?:[0-9]{{1,3}}|[0-9]{{4,6}}(?= ?{SCALE}))"
_KOPECKS = rf"[=-][0-9]{{2}}(?! ?{SCALE})(?= ?(?:[а-я]|byn|rub)| \()"  # «1500-50 руб.», but not «25-50 млн».
_END = r"(?![0-9]|[.,/][0-9])"
FIGURE = lazy(
    rf"{_FIRST_DIGIT}(?:(?:{_IN_THREES}|{_IN_LAKHS})(?![0-9])|{_UNGROUPED})(?:{_FRACTION}|{_KOPECKS})?{_END}"
)

_PLAIN = lazy(r"[0-9]+(?: [0-9]{3})*(?:[.,][0-9]{2})?")  # The usual figure, which has only one reading.
_SEPARATOR = lazy(r"[ .,'=-]")
_WHOLE = r"\d+|[1-9]\d{0,2}(?P<mark>[%s' ])(?:\d\d(?P=mark))*\d{3}(?:(?P=mark)\d{3})*"
_WITH_DECIMAL_MARK = {
    ".": lazy(rf"(?P<whole>{_WHOLE % ','})(?:\.(?P<part>\d+))?"),
    ",": lazy(rf"(?P<whole>{_WHOLE % '.'})(?:,(?P<part>\d+))?"),
}


def readings(figure: str) -> dict[str, Decimal]:
    """The figure's value under each decimal mark that fits it. "1,500" has two values, and "1,5,0" none."""
    return {
        mark: Decimal(re.sub(r"\D", "", found["whole"]) + "." + (found["part"] or ""))
        for mark, pattern in _WITH_DECIMAL_MARK.items()
        if (found := pattern.fullmatch(figure))
    }


def figure_value(figure: str, scale: str = "") -> Decimal:
    """The likeliest value of a figure in prose, before it is multiplied by the scale word that follows it.

    "1,250" and "1.250" are thousands. Before a scale they are fractions, except for the English comma:
    «1,250 млн» is 1.25 million, and "1,250 million" is 1.25 billion.
    """
    if _PLAIN.fullmatch(figure):
        return Decimal(figure.replace(" ", "").replace(",", "."))
    values = set(readings(figure).values())
    if not values:  # The last separator marks the kopecks: 1500-50, 1.500.00.
        *groups, last = _SEPARATOR.split(figure)
        return Decimal("".join(groups) + ("" if len(last) == 3 else ".") + last)
    has_fraction = scale and not (scale.isascii() and "," in figure)
    return min(values) if has_fraction else max(values)
