"""Tells a row of totals from an investor with a name such as "Total Capital", by its label and its amount."""

import re
from collections.abc import Collection, Sequence
from decimal import Decimal
from enum import IntEnum

from contract_assets.features.funds.rules.unit_wording import mentions_in, unit_named
from contract_assets.language.folding import fold_case
from contract_assets.language.legal_forms import plain_words
from contract_assets.language.names import has_legal_form


class Label(IntEnum):
    """How strongly a row's words say that it is a total."""

    NAME = 0  # "Birch", "Total S.A."
    POSSIBLE = 1  # "Total Partners": an investor, unless the amounts say otherwise.
    LIKELY = 2  # "Total": a total if the amounts agree. If they do not, the file is refused.
    PLAIN = 3  # "Total commitments": a total whatever its amount.


# The words for a total, in folded text. A `firm` one is a total's label even alone. A `common` one often
# begins a name.
_TOTAL = (
    r"(?:(?P<firm>(?P<never_a_name>grand |sub[- ]?)totals?|(?:fund |in )totals?|totals|общая сумма|суммарно"
    r"|в целом|всего|(?:общий |под|промежуточный )?итого?|усяго|разам|агулам)|total|sum|aggregate"
    r"|(?P<common>all|combined|overall|consolidated|altogether|все|усе|вместе))"
)
_TOTAL_FIRST, _TOTAL_LAST = re.compile(rf"{_TOTAL}(?!\w)"), re.compile(rf"(?<!\w){_TOTAL}$")
_SCOPE = re.compile(r"[:–—-]|(?:for|по|за|для|па)\b")
# What a total adds up, and the words that may stand around that without making it a name.
_ADDED_UP = (
    r"commit\w+|amounts?|subscriptions?|lps|gps?|(?:limited|general|all) partners?|investors?|funds"
    r"|(?:class|series|tranche)(?: \w\b)?|clos(?:e|ing)|обязательств\w*|абавязацельств\w*|сумма"
    r"|[иі]нвест[оа]р\w*|участник\w*|паищик\w*|фонд(?:ы|[уа]м?)"
)
_FILLER = r"all|of|the|and|in|first|second|final|capital|fund|partners|lp(?= \D)|\d+"
_GENERIC = re.compile(rf"\b(?:(?P<added_up>{_ADDED_UP})|{_FILLER})\b")
_LONGEST_LABEL = 300
_ROUNDING = Decimal("0.005")


def label_of_row(fund: str, investor: str, funds: Collection[str], *, has_details: bool) -> Label:
    """Judge a row by its fund and investor cells. `funds` are the table's funds, in `fold_case`.

    `has_details` means an investor type, affiliate group or closing date, which a total seldom has.
    """
    in_fund, label = _label_of(fund, funds), _label_of(investor, funds)
    if in_fund >= Label.LIKELY and not _GENERIC.sub("", plain_words(investor)).strip():
        return Label.PLAIN  # "Total" in the fund's column, beside nothing or "2 investors".
    if has_details:
        return Label.LIKELY if label is Label.PLAIN else Label.NAME
    return max(label, Label.LIKELY) if in_fund is Label.PLAIN else label


def _label_of(text: str, funds: Collection[str]) -> Label:
    bare = fold_case(re.sub(r"\([^()]*\)", " ", text[:_LONGEST_LABEL])).strip(" *")
    word = _TOTAL_FIRST.match(bare) or _TOTAL_LAST.search(bare.rstrip(" :"))
    if not word:
        return Label.NAME
    beside = (bare[: word.start()] + bare[word.end() :]).strip()
    scope = _SCOPE.match(beside)
    rest = beside[scope.end() if scope else 0 :].strip(" :,–—-")
    if not rest:
        return Label.PLAIN if word["firm"] or scope or any(mentions_in(text)) else Label.LIKELY
    if rest in funds or unit_named(rest) or _says_what_is_added_up(rest):
        return Label.PLAIN
    if word["common"]:  # "All Weather Fund"
        return Label.NAME
    if word["never_a_name"]:  # "Subtotal pensions"
        return Label.PLAIN
    if scope:  # "Total for Class A LP", but also "Total-Invest"
        return Label.PLAIN if scope[0].isalpha() and not has_legal_form(rest) else Label.LIKELY
    return Label.NAME if has_legal_form(text) and rest != "lp" else Label.POSSIBLE


def _says_what_is_added_up(text: str) -> bool:
    """Whether a label only names what a total sums, as "LP commitments, USD" does.

    "Partners" and "investors LP" do not count, since they may end an investor's name.
    """
    words = " ".join(word for word in plain_words(text).split() if len(word) == 1 or not unit_named(word))
    is_generic = not _GENERIC.sub("", words).strip()
    return is_generic and any(found["added_up"] for found in _GENERIC.finditer(words))


def is_sum_of_last(amount: Decimal, above: Sequence[Decimal], *, rounded: bool = False) -> bool:
    """Whether an amount is the sum of two or more amounts just above it, exactly or after rounding."""
    total = Decimal(0)
    for count, other in enumerate(reversed(above), 1):
        total += other
        if count > 1 and (is_about(amount, total) if rounded else amount == total):
            return True
        if total > amount:
            break
    return False


def is_about(amount: Decimal, total: Decimal) -> bool:
    """Whether an amount is within half a percent of a total, as a sum of rounded figures is."""
    return abs(amount - total) <= total * _ROUNDING
