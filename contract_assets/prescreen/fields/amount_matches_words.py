"""Whether the total in figures agrees with the total in words. None if it is not given in words."""

from contract_assets.language.scan import Found
from contract_assets.prescreen.contract_scan import ContractScan
from contract_assets.prescreen.field import Field
from contract_assets.prescreen.fields.total_amount.price import read_price
from contract_assets.prescreen.value_kinds import Label, ValueKind


def read(scan: ContractScan) -> Found[bool] | None:
    price = scan.once(read_price)
    if not price or price.value.agrees is None:
        return None
    return Found(price.value.agrees, price.places, confidence=price.confidence)


FIELD = Field(
    name="amount_matches_words",
    kind=ValueKind(bool),
    label=Label("Figures match words", "Цифры совпадают с прописью"),
    read=read,
    compared=False,
)
