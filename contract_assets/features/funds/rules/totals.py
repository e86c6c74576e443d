"""Tells a row of totals from an investor with a name such as "Total Capital"."""

import re
from collections.abc import Collection, Sequence
from decimal import Decimal

from contract_assets.features.funds.rules.unit_wording import unit_named

_TOTAL = (
    r"(?:(?:grand |sub[- ]?|fund )?totals?|sum|aggregate"
    r"|(?:общий |под|промежуточный )?итого?|всего|общая сумма)"
)
_TOTAL_WORD = re.compile(rf"^{_TOTAL}(?!\w)|(?<!\w){_TOTAL}$", re.IGNORECASE)
# Words that say what was added up, and that are nobody's name.
_ADDED_UP = re.compile(
    r"commit\w+|amounts?|subscriptions?|lps?|gps?|limited|general|partners|investors?|funds|of|the|and|in"
    r"|(?:class|series|tranche)|clos(?:e|ing)|first|second|final|\w|\d+|обязательств\w*|сумма|инвестор\w*"
    r"|участник\w*|пайщик\w*|фонд[уа]м?",
    re.IGNORECASE,
)
_SCOPE = re.compile(r"(?:all|for|по|за|для)\b", re.IGNORECASE)
_LONGEST_LABEL = 300
_ROUNDING = Decimal("0.005")


def mentions_total(text: str) -> bool:
    """Whether a text begins or ends as a total's label does. An investor's name may, too."""
    return _beside_total(text) is not None


def is_bare_total(text: str) -> bool:
    return _beside_total(text) == ""


def is_total_label(text: str, funds: Collection[str] = ()) -> bool:
    """True for "Total", "Total LPs", "Итого по фонду" and "Alder III Total". `funds` are case-folded."""
    rest = _beside_total(text)
    if rest is None:
        return False
    if rest.casefold() in funds or _SCOPE.match(rest) or unit_named(rest):
        return True
    label, _, unit = rest.partition(",")
    words = re.findall(r"\w+", label if unit_named(unit.strip()) else rest)
    if words == ["LP"]:  # A legal form.
        return False
    if any(word.lower().startswith("commit") for word in words):
        words = [word for word in words if word.lower() not in ("capital", "fund")]
    return all(_ADDED_UP.fullmatch(word) or unit_named(word) for word in words)


def _beside_total(text: str) -> str | None:
    """The label without its word for total and its brackets, or None if it has no such word."""
    if len(text) > _LONGEST_LABEL:
        return None
    label = re.sub(r"\([^()]*\)", " ", text).strip(" :*")
    rest, found = _TOTAL_WORD.subn("", label, count=1)
    return rest.strip(" :,–—-") if found else None


def is_sum_of_last(amount: Decimal, above: Sequence[Decimal]) -> bool:
    """Whether an amount is the sum of two or more amounts just above it."""
    total = Decimal(0)
    for count, other in enumerate(reversed(above), 1):
        total += other
        if total >= amount:
            return total == amount and count > 1
    return False


def is_about(amount: Decimal, total: Decimal) -> bool:
    """Whether an amount is a total but for the rounding of its parts."""
    return abs(amount - total) <= total * _ROUNDING
