"""The currency of the contract's price."""

from collections import Counter
from collections.abc import Sequence

from contract_assets.language import currencies
from contract_assets.language.money import Amount
from contract_assets.language.scan import Found, Scan, Wording, place_of
from contract_assets.prescreen.contract_scan import ContractScan
from contract_assets.prescreen.field import Field
from contract_assets.prescreen.fields.total_amount.price import read_price
from contract_assets.prescreen.fields.total_amount.wording import NOT_THE_PRICE
from contract_assets.prescreen.value_kinds import CURRENCY, Label

_PAID_IN = Wording(
    ru=r"валют|расчёт|оплат|оплачива|платёж|\bцен[аы]|выплач|стоимост",
    be=r"разлік|аплат|валюта|цан[аы]",
    en=r"pay|price|amounts|currency|fees",
)
_SHARE_CAPITAL = Wording(r"уставн\w+ (?:капитал|фонд)|share capital|par value")


def read(scan: ContractScan) -> Found[str] | None:
    """Take the currency from the total, or else from the prices, the payment clause or any other sum."""
    if (total := scan.once(read_price)) and total.value.currency:
        return Found(total.value.currency, total.places)
    sums = [a for a in scan.amounts if a.currency and not scan.search(_SHARE_CAPITAL, a.start - 70, a.start)]
    prices = [a for a in sums if not scan.search(NOT_THE_PRICE, scan.sentence(a.start).start, a.start)]
    return _commonest(prices) or _currency_of_payment(scan) or _commonest(sums)


def _commonest(amounts: Sequence[Amount]) -> Found[str] | None:
    counts = Counter(amount.currency for amount in amounts)
    first = max(amounts, key=lambda amount: counts[amount.currency], default=None)
    return Found(first.currency, (first.place,)) if first and first.currency else None


def _currency_of_payment(scan: Scan) -> Found[str] | None:
    """A currency named without a sum: «расчёты ведутся в белорусских рублях», or a table's «Цена, руб.»."""
    for name in currencies.names_within(scan):
        sentence = scan.sentence(name.start())
        is_of_payment = scan.search(_PAID_IN, *sentence) and not scan.search(_SHARE_CAPITAL, *sentence)
        if is_of_payment and (code := currencies.meant_by(scan, name[0])):
            return Found(code, (place_of(name),))
    return None


FIELD = Field(
    name="currency",
    kind=CURRENCY,
    label=Label("Currency", "Валюта"),
    read=read,
    position=70,
    ask_model="the ISO 4217 code of the currency in which the price is paid.",
    key=True,
    needed_to_approve=True,
)
