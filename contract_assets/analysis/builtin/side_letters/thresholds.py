"""Reads bounds on a commitment, such as "at least $50 million" or "10% or more of all commitments"."""

from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from contract_assets.analysis.builtin.side_letters.prose import MODAL
from contract_assets.analysis.builtin.side_letters.rates import find_figures
from contract_assets.language.money import Amount, find_numbers, is_range
from contract_assets.language.patterns import lazy
from contract_assets.language.scan import Scan

_COMMITMENT = lazy(
    r"(?i)commit|subscri|\binvest(?:s|ed|ing)\b|\bholds?\b|обязательств|вклад(?!чик)|вложи|внес"
)
_FUND_SIZE = lazy(
    r"(?i)(?:(?:fund|partnership)['’]s (?:\w+ )?|(?:if|once|when|until|unless) (?:the )?"
    r"(?:total|aggregate) (?:capital )?)$"
)
_MAY_HOLD_A_SUM = lazy(r"(?i)\d|illion|thousand|милли|тысяч")  # Far quicker to search for than a sum.
# "Investors of at least ", "an Investor admitted at the first closing with "
_SIZED_INVESTOR = lazy(
    r"(?i)\b(?:investors?|partners?|holders?|lps?)(?: admitted [\w ]{0,30})?"
    r" (?:(?:of|with|at|or|above|below|over|under|between|least|not|less|more|than) )+"
    r"(?:\S+ (?:million )?(?:and|to) )?$"
)
_THEN = r"(?: an?| the| amount| of| in)* \(?$"
# (pattern, is a lower bound, takes in the amount itself). The first that fits decides.
_BEFORE = [
    (lazy(rf"(?i)(?:{words}){_THEN}"), is_lower, inclusive)
    for words, is_lower, inclusive in (
        (
            r"at least|not? (?:be )?(?:less|lower) than|minimum(?: \w+){0,2}|"
            r"(?:equal(?:s| to)?|at|meets?) or (?:\w+ )?"
            r"(?:than|exceeds?|above|excess)|than or equal to|equals or exceeds|не мен\w+|не ниже|≥|>=",
            True,
            True,
        ),
        (
            r"not? (?:more than|greater than|exceed\w*)|up to(?: and including)?|at most|не бол\w+"
            r"|не превыша\w+"
            r"|не выше|≤|<=",
            False,
            True,
        ),
        (
            r"(?:less|lower|smaller) than|below|under|but (?:not including|excluding)|менее|меньше|ниже|<",
            False,
            False,
        ),
        (
            r"(?:more|greater|larger) than|exceed\w*|in excess|above|over|свыше|более|больше|превыша\w+|>",
            True,
            False,
        ),
        (r"between|from|\bот|reach(?:es)?|достиг\w+", True, True),
    )
]
_AT_MOST = lazy(r"(?i)(?:less than or equal to|equal to or less than|at or below) $")
_OR_MORE = lazy(
    r"(?i)\)?(?: ?\+|,? (?:or|and|и|или) "
    r"(?:more|greater|above|over|higher|larger|up|более|выше|больше)\b)"
    r"(?! (?:to |than )?[$€£\d])"  # In "or up to $5m" these words belong to the next sum.
)
_OR_LESS = lazy(r"(?i)\)?,? (?:or|and|и|или) (?:less|below|under|lower|менее|меньше)\b(?! than)")
_OF_ALL = lazy(
    r"(?i)\.?\)?(?: or \w+)? (?:of (?:the )?(?:(?:fund|partnership)['’]s )?(?:aggregate|total|all|overall) "
    r"(?:\w+ )?(?:commitments|subscriptions|interests)(?: (?:of all|to the|in the) (?:limited )?\w+)?"
    r"|of the (?:fund|partnership)(?!['’])|(?:от )?(?:общ|совокупн)\w+ (?:\w+ )?(?:обязательств|вкладов))"
)
_SPELLED = lazy(r"[\w-]{1,20} per ?cent\.? \($")  # "five percent (5%)"
_HOLDS = lazy(
    r"(?i)commit|\bhold|\bown|represent|accounts? for|interest|\bwith\b|обязательств|дол[яе]|приходится"
)
_REACH = 160  # How many characters before a sum may say what it is about.


class Bound(NamedTuple):
    """One end of a range of commitments. `start` and `end` take in its words, such as "at least"."""

    amount: Decimal
    currency: str | None
    is_lower: bool
    inclusive: bool
    start: int
    end: int
    is_share: bool = False  # The amount is per cent of all commitments.


def bounds_in(words: str, *, is_label: bool) -> Iterator[Bound]:
    """Yields the bounds on a commitment. A label (a heading or row) need not say "commitment"."""
    if not _MAY_HOLD_A_SUM.search(words):
        return
    scan = Scan(words)
    sums = [number for number in find_numbers(scan) if _is_money(number)]
    for index, found in enumerate(sums):
        lead = words[max(found.start - _REACH, 0) : found.start]
        if not _is_about_commitment(lead, words[found.end : found.end + 40], is_label):
            continue
        opens_range = index + 1 < len(sums) and is_range(scan, found, sums[index + 1])
        closes_range = index > 0 and is_range(scan, sums[index - 1], found)
        if not (sense := _sense(lead, words[found.end :], opens_range, closes_range)):
            continue
        is_lower, inclusive, lead_length, tail_length = sense
        amount = found.value.quantize(Decimal(1)) if found.value % 1 == 0 else found.value
        yield Bound(
            amount, found.currency, is_lower, inclusive, found.start - lead_length, found.end + tail_length
        )


def shares_in(words: str, *, is_label: bool) -> Iterator[Bound]:
    """Yields the bounds on an investor's share of all commitments."""
    for figure in find_figures(words):
        lead, tail = words[max(figure.start - _REACH, 0) : figure.start], words[figure.end :]
        holds = list(_HOLDS.finditer(lead))
        is_held = is_label or (holds and not MODAL.search(lead, holds[-1].end()))
        if not is_held or not (whole := _OF_ALL.match(tail)):
            continue
        lead = _SPELLED.sub("", lead)
        if sense := _sense(lead, tail.removeprefix("."), False, False):
            start = max(figure.start - _REACH, 0) + len(lead) - sense[2]
            yield Bound(figure.percent, None, *sense[:2], start, figure.end + whole.end(), is_share=True)


def _is_money(number: Amount) -> bool:
    """Whether a number is a sum: it has a currency, a scale word or no digits. "Section 5b" is not."""
    return bool(number.currency) or len(number.scale) > 1 or not number.figure


def _is_about_commitment(lead: str, tail: str, is_label: bool) -> bool:
    mentions = list(_COMMITMENT.finditer(lead))
    if _SIZED_INVESTOR.search(lead):
        return True
    if not mentions:
        return (is_label and not MODAL.search(lead)) or bool(_COMMITMENT.search(MODAL.split(tail)[0]))
    # Past the verb, a sum is what the investor gets: "... shall be offered at least $5 million".
    return not MODAL.search(lead, mentions[-1].end()) and not _FUND_SIZE.search(lead[: mentions[-1].start()])


def _sense(lead: str, tail: str, opens_range: bool, closes_range: bool) -> tuple[bool, bool, int, int] | None:
    """Reads a bound's wording: (is lower, is inclusive, its length before the sum, its length after)."""
    if closes_range:
        return False, True, 0, 0
    if found := _AT_MOST.search(lead):
        return False, True, len(found[0]), 0
    for pattern, is_lower in ((_OR_MORE, True), (_OR_LESS, False)):
        if found := pattern.match(tail):
            return is_lower, True, 0, found.end()
    for pattern, is_lower, inclusive in _BEFORE:
        if found := pattern.search(lead):
            return is_lower, inclusive, len(lead) - found.start(), 0
    return (True, True, 0, 0) if opens_range else None
