"""The day on which the contract takes effect."""

from contract_assets.prescreen.field import Field
from contract_assets.prescreen.value_kinds import DATE, Label

FIELD = Field(
    name="start_date",
    kind=DATE,
    label=Label("Starts", "Начало"),
    read=lambda document: document.period.start,
    position=80,
    noun=Label("start date", "дата начала"),
    in_addenda=True,
    ask_model="the first day of the contract's term, as in 2026-03-01. Not a day of delivery or payment.",
    key=True,
)
