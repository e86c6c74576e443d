"""The date in the contract's heading, or else that of the last signature."""

from contract_assets.prescreen.field import Field
from contract_assets.prescreen.value_kinds import DATE, Label

FIELD = Field(
    name="contract_date",
    kind=DATE,
    label=Label("Date", "Дата"),
    read=lambda document: document.contract_date,
    position=30,
    noun=Label("contract date", "дата договора"),
    in_addenda=True,
)
