"""Whether VAT is included in the price, added to it or not charged, with its rate and amount."""

from typing import TYPE_CHECKING

from contract_assets.prescreen.field import Field
from contract_assets.prescreen.value_kinds import Label, ValueKind
from contract_assets.prescreen.values import Vat

if TYPE_CHECKING:
    from contract_assets.language.scan import Found
    from contract_assets.prescreen.reading import Reading


def read(document: "Reading") -> "Found[Vat] | None":
    from contract_assets.prescreen.vat import read_vat

    return read_vat(document.vat_mentions, document.price)


FIELD = Field(
    name="vat",
    kind=ValueKind(Vat),
    label=Label("VAT", "НДС"),
    read=read,
    position=150,
)
