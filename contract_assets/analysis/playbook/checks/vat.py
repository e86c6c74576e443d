"""Checks that VAT is calculated correctly and has the lawful rate for the date."""

from bisect import bisect_left
from collections.abc import Iterator
from datetime import date
from decimal import Decimal

from contract_assets.analysis.playbook.checks import check
from contract_assets.analysis.playbook.contract import BELARUS, RUSSIA, Contract, Hit, Value, country_of
from contract_assets.analysis.playbook.models import VatRates
from contract_assets.language.roles import Capacity
from contract_assets.language.scan import Place, Stems, Wording
from contract_assets.prescreen.values import VatTreatment
from contract_assets.prescreen.vat import VatMention, find_vat

_BY_CURRENCY = {"RUB": RUSSIA, "BYN": BELARUS, "KZT": "Republic of Kazakhstan"}
_A_SHARE = Wording(r"что составляет \d+ ?%")  # «в том числе НДС, что составляет 50% цены»
_NAMES = Stems(ru="ндс", be="пдв", en="vat,value added tax")


def _mentions(contract: Contract) -> list[VatMention]:
    """Finds the mentions of VAT. Finding sums is slow, so it is skipped if the tax is never named."""
    return find_vat(contract.scan, contract.amounts) if contract.scan.offsets(_NAMES) else []


@check("stated", "expected", "rate")
def vat_miscalculated(contract: Contract, tolerance: Decimal) -> Iterator[Hit]:
    """Reports a VAT amount that follows from no nearby sum, whether taken as net or as gross."""
    for mention in contract.once(_mentions):
        if not (mention.amount and mention.rate and mention.treatment):
            continue
        amounts = contract.amounts
        index = bisect_left(amounts, mention.start, key=lambda amount: amount.start)
        tax, rate = mention.amount.value, mention.rate
        if not index or mention.start - amounts[index - 1].end > 60 or amounts[index - 1].value <= tax:
            continue
        near = [amount.value for amount in amounts[max(index - 3, 0) : index + 3]]
        base = amounts[index - 1]
        divisor = 100 + rate if mention.treatment is VatTreatment.INCLUDED else Decimal(100)
        expected = (base.value * rate / divisor).quantize(Decimal("0.01"))
        possible = [value * rate / by for value in near if value != base.value for by in (100, 100 + rate)]
        possible += [base.in_words * rate / divisor] if base.in_words else []
        yield Hit(
            (contract.quote_at(Place(base.start, mention.end)),),
            values={"stated": tax, "expected": expected, "rate": rate},
            is_fine=any(abs(tax - value) <= tolerance for value in (expected, *possible)),
        )


def _rates_on(contract: Contract, day: date | None) -> VatRates | None:
    """The VAT rates in force on a day, in the country of the party that is paid."""
    provider = contract.side_in(Capacity.PROVIDER)
    country = country_of(provider.party if provider else None) or _BY_CURRENCY.get(
        contract.terms.currency or ""
    )
    periods = [p for p in contract.vat_rates.get(country or contract.law or "", ()) if day and p.since <= day]
    return max(periods, key=lambda period: period.since, default=None)


def _stated_rates(contract: Contract) -> Iterator[tuple[Decimal, Place]]:
    rated = [m for m in contract.once(_mentions) if not contract.scan.search(_A_SHARE, m.start, m.end + 12)]
    first = {m.rate: m.place for m in reversed(rated) if m.rate and m.rate % 1 == 0}
    return ((rate, contract.quote_at(place)) for rate, place in first.items())


@check("rate", "standard", "day")
def vat_rate_wrong(contract: Contract) -> Iterator[Hit]:
    """Reports a rate that is lawful on none of the contract's signing, start and end dates."""
    terms = contract.terms
    day = terms.contract_date or terms.start_date
    if day and (rates := _rates_on(contract, day)):
        periods = [_rates_on(contract, other) for other in (day, terms.start_date, terms.end_date)]
        lawful = {rate for period in periods if period for rate in (period.standard, *period.others)}
        for rate, place in _stated_rates(contract):
            values: dict[str, Value] = {"rate": rate, "standard": rates.standard, "day": day}
            yield Hit((place,), values=values, is_fine=rate in lawful)


@check("rate", "standard", "day")
def vat_rate_changes(contract: Contract) -> Iterator[Hit]:
    first = _rates_on(contract, contract.terms.contract_date or contract.terms.start_date)
    last = _rates_on(contract, contract.terms.end_date)
    stated = dict(_stated_rates(contract))
    if (
        first
        and last
        and first.since < last.since
        and first.standard in stated
        and last.standard not in stated
    ):
        values = {"rate": first.standard, "standard": last.standard}
        yield Hit((stated[first.standard],), values={**values, "day": last.since})
