"""The currency of the contract's price."""

from typing import TYPE_CHECKING

from contract_assets.prescreen.field import Field
from contract_assets.prescreen.value_kinds import CURRENCY, Label

if TYPE_CHECKING:
    from contract_assets.language.scan import Found
    from contract_assets.prescreen.reading import Reading


def read(document: "Reading") -> "Found[str] | None":
    from contract_assets.prescreen.price import read_currency

    return read_currency(document.scan, document.amounts, document.price)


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
