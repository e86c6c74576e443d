"""Reads the commitment sizes that a sentence sets as bounds."""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from contract_assets.analysis.builtin.side_letters.prose import MODAL
from contract_assets.funds.units import CURRENCY, SCALE, currency_code, scale_of
from contract_assets.language.patterns import lazy

_SMALL = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NUMBER_WORDS = {word: n for n, word in enumerate(_SMALL.split(), 1)} | {
    word: 10 * n for n, word in enumerate(_TENS.split(), 2)
}
_IN_WORDS = rf"\b(?:(?:{'|'.join(_NUMBER_WORDS)}|hundred(?: and)?)[ -])+(?=million|billion)"
# "US$50 million", "300 000 000 (триста миллионов) рублей", "fifty million euros"
_MONEY = lazy(
    rf"(?:(?P<before>{CURRENCY}) ?\$?)?"
    r"(?:(?:(?<![\w.,])|(?<=[A-Z]{3}))"  # Digits may be glued to a currency's code.
    r"(?P<digits>\d{1,3}(?:[,. ']\d{3})+(?:[.,]\d\d)?(?!\d)|\d+(?:[.,]\d+)?)"
    rf"|(?P<words>{_IN_WORDS}))(?: \([^\d()]+\))?(?: ?(?P<scale>{SCALE}))?(?: ?(?P<after>{CURRENCY}))?",
    re.IGNORECASE,
)
_MAY_HOLD_A_SUM = lazy(r"\d|illion|ILLION")  # Far quicker to search for than a sum.
_COMMITMENT = lazy(r"(?i)commit|subscri|\binvest(?:s|ed|ing)\b|обязательств|вклад(?!чик)|вложи|внес")
_FUND_SIZE = lazy(
    r"(?i)(?:(?:fund|partnership)['’]s (?:\w+ )?|(?:if|once|when|until|unless) (?:the )?"
    r"(?:total|aggregate) (?:capital )?)$"
)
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
        (r"between|from|\bот|reach(?:es)?", True, True),
    )
]
_AT_MOST = lazy(r"(?i)(?:less than or equal to|equal to or less than|at or below) $")
_OR_MORE = lazy(
    r"(?i)\)?(?: ?\+|,? (?:or|and|и|или) "
    r"(?:more|greater|above|over|higher|larger|up|более|выше|больше)\b)"
    r"(?! (?:to |than )?[$€£\d])"  # In "or up to $5m" these words belong to the next sum.
)
_OR_LESS = lazy(r"(?i)\)?,? (?:or|and|и|или) (?:less|below|under|lower|менее|меньше)\b(?! than)")
_RANGE_LINK = lazy(r"(?i) ?(?:to|and|through|до|[-–—]) ?")
_DENIED = lazy(r"(?i)(?:\bnot (?:apply|be available|available|extend) to|^no\b|other than|не применя\w+ к)")
_REACH = 160


class Bound(NamedTuple):
    amount: Decimal
    currency: str | None
    is_lower: bool
    inclusive: bool
    start: int
    end: int


def bounds_in(words: str, *, is_label: bool) -> Iterator[Bound]:
    """The bounds on a commitment. In a label (a heading, a table's row) the word itself may be left out."""
    if not _MAY_HOLD_A_SUM.search(words):
        return
    sums = [found for found in _MONEY.finditer(words) if _is_money(found)]
    for index, found in enumerate(sums):
        lead = words[max(found.start() - _REACH, 0) : found.start()]
        if not _is_about_commitment(lead, words[found.end() : found.end() + 40], is_label):
            continue
        following = sums[index + 1] if index + 1 < len(sums) else None
        opens_range = following is not None and _is_range(words, found, following)
        closes_range = index > 0 and _is_range(words, sums[index - 1], found)
        # "$25–50 million" states its scale once, and may state its currency once too.
        scale = found["scale"] or (following["scale"] if following and opens_range else None)
        if not (sense := _sense(lead, words[found.end() :], opens_range, closes_range)):
            continue
        is_lower, inclusive, lead_length, tail_length = sense
        if _DENIED.search(lead) and not is_lower and not closes_range and len(sums) == 1:
            is_lower, inclusive = True, not inclusive  # "does not apply to a Commitment below ..."
        written = found["before"] or found["after"]
        amount = _number(found)
        yield Bound(
            amount * scale_of(scale) if amount < 10_000 or found["scale"] else amount,
            currency_code(written) if written else None,
            is_lower,
            inclusive,
            found.start() - lead_length,
            found.start() + len(found[0]) + tail_length,
        )


def _is_money(found: re.Match[str]) -> bool:
    if found["before"] or found["after"] or len(found["scale"] or "") > 1:
        return True
    return bool(
        re.match(rf"(?i) ?(?:до|to|[-–—]) ?[\d ]+(?:{SCALE}|{CURRENCY})", found.string[found.end() :])
    )


def _is_range(words: str, one: re.Match[str], other: re.Match[str]) -> bool:
    return bool(_RANGE_LINK.fullmatch(words, one.end(), other.start()))


def _is_about_commitment(lead: str, tail: str, is_label: bool) -> bool:
    mentions = list(_COMMITMENT.finditer(lead))
    if _SIZED_INVESTOR.search(lead):
        return True
    if not mentions:
        return (is_label and not MODAL.search(lead)) or bool(_COMMITMENT.search(MODAL.split(tail)[0]))
    # Past the verb, a sum is what the investor gets: "... shall be offered at least $5 million".
    return not MODAL.search(lead, mentions[-1].end()) and not _FUND_SIZE.search(lead[: mentions[-1].start()])


def _sense(lead: str, tail: str, opens_range: bool, closes_range: bool) -> tuple[bool, bool, int, int] | None:
    """Lower or upper, inclusive or not, and how many characters before and after the sum say so."""
    if closes_range:
        return False, True, 0, 0
    if found := _AT_MOST.search(lead):
        return False, True, len(found[0]), 0
    for pattern, is_lower in ((_OR_MORE, True), (_OR_LESS, False)):
        if found := pattern.match(tail):
            return is_lower, True, 0, found.end()
    lead_to_figures = re.sub(
        rf"(?i){_IN_WORDS}\w+ (?:[\w.]+ ){{0,3}}\($", "", lead
    )  # "fifty million dollars ("
    for pattern, is_lower, inclusive in _BEFORE:
        if found := pattern.search(lead_to_figures):
            return is_lower, inclusive, len(lead) - found.start(), 0
    return (True, True, 0, 0) if opens_range else None


def _number(found: re.Match[str]) -> Decimal:
    if found["words"]:
        total = 0
        for word in re.findall(r"\w+", found["words"].lower()):
            total = max(total, 1) * 100 if word == "hundred" else total + _NUMBER_WORDS.get(word, 0)
        return Decimal(total)
    digits = found["digits"]
    if found["scale"] and re.fullmatch(r"\d+\.\d+", digits):
        return Decimal(digits)
    return Decimal(re.sub(r"[,. '](?=\d{3}(?!\d))", "", digits).replace(",", "."))
