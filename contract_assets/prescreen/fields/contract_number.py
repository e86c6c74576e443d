"""The number in the contract's heading."""

from typing import TYPE_CHECKING

from contract_assets.prescreen.field import Field
from contract_assets.prescreen.value_kinds import TEXT, Label

if TYPE_CHECKING:
    from contract_assets.language.scan import Found
    from contract_assets.prescreen.reading import Reading


def read(document: "Reading") -> "Found[str] | None":
    from contract_assets.prescreen.title import read_number

    return read_number(document.scan, document.title)


FIELD = Field(
    name="contract_number",
    kind=TEXT,
    label=Label("Number", "Номер"),
    read=read,
    position=20,
    noun=Label("contract number", "номер договора"),
    in_addenda=True,
)
