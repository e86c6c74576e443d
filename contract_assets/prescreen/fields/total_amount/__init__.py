"""The price of the whole contract, or the principal of a loan."""

from decimal import Decimal

from contract_assets.language.money import Amount
from contract_assets.language.scan import Found
from contract_assets.prescreen.contract_scan import ContractScan
from contract_assets.prescreen.field import Field
from contract_assets.prescreen.fields.total_amount.price import RANKER, read_price
from contract_assets.prescreen.value_kinds import MONEY, Label


def read(scan: ContractScan) -> Found[Decimal] | None:
    price = scan.once(read_price)
    return _as_figure(price) if price else None


def _as_figure(price: Found[Amount]) -> Found[Decimal]:
    rivals = tuple((amount.value, place) for amount, place in price.rivals)
    return Found(price.value.value, price.places, rivals=rivals, confidence=price.confidence)


FIELD = Field(
    name="total_amount",
    kind=MONEY,
    label=Label("Total amount", "Сумма"),
    read=read,
    ranked=lambda scan: [_as_figure(price) for price in RANKER.ranked(scan)],
    position=60,
    ask_model="the price of the whole contract, as in 1500000.50. "
    "Not a penalty, an advance, a tax or the price of a unit or a month.",
    query_name="amount",
    sort_label=Label("Largest amount", "По сумме"),
    key=True,
    needed_to_approve=True,
)
