"""Compares two investors' commitments as an MFN clause asks."""

from contract_assets.features.mfn.rules.models import Affiliates, Parameters, SizeRule
from contract_assets.holdings.models import Size
from contract_assets.holdings.standing import Standing


def compared(fund: Standing, elector: int, holder: int, parameters: Parameters) -> tuple[Size, Size]:
    """The two commitments to compare, with affiliates added as the MFN clause allows."""
    own = fund.alone if parameters.affiliates is Affiliates.NONE else fund.grouped
    other = fund.grouped if parameters.affiliates is Affiliates.BOTH else fund.alone
    return own[elector], other[holder]


def reaches(fund: Standing, elector: int, holder: int, parameters: Parameters) -> bool | None:
    """Whether the holder's commitment is small enough for the elector to elect the holder's terms.

    None when an amount or an exchange rate is missing.
    """
    own, other = compared(fund, elector, holder, parameters)
    if own is None or other is None:
        return None
    currencies = {*own, *other}
    currency = currencies.pop() if len(currencies) == 1 else fund.base  # One currency needs no rate.
    mine, theirs = fund.in_currency(own, currency), fund.in_currency(other, currency)
    if mine is None or theirs is None or (currency is None and currencies):
        return None
    return theirs < mine if parameters.size is SizeRule.SMALLER else theirs <= mine
