"""The price of the whole contract, or the principal of a loan."""

from decimal import Decimal
from typing import TYPE_CHECKING

from contract_assets.prescreen.field import Field
from contract_assets.prescreen.value_kinds import MONEY, Label

if TYPE_CHECKING:
    from contract_assets.language.scan import Found
    from contract_assets.prescreen.reading import Reading


def read(document: "Reading") -> "Found[Decimal] | None":
    from contract_assets.language.scan import Found

    if (total := document.total) is None:
        return None
    rivals = tuple((amount.value, place) for amount, place in total.rivals)
    return Found(total.value.value, total.places, rivals=rivals)


FIELD = Field(
    name="total_amount",
    kind=MONEY,
    label=Label("Total amount", "Сумма"),
    read=read,
    position=60,
    ask_model="the price of the whole contract, as in 1500000.50. "
    "Not a penalty, an advance, a tax or the price of a unit or a month.",
    query_name="amount",
    sort_label=Label("Largest amount", "По сумме"),
    key=True,
    needed_to_approve=True,
)
