"""The last day of the contract's first term, as stated or computed from its length."""

from contract_assets.prescreen.field import Field
from contract_assets.prescreen.value_kinds import DATE, Label

FIELD = Field(
    name="end_date",
    kind=DATE,
    label=Label("Ends", "Окончание"),
    read=lambda document: document.period.end,
    position=90,
    noun=Label("end date", "дата окончания"),
    in_addenda=True,
    ask_model="the last day of the contract's term, as in 2026-03-01. Not a day of delivery or payment.",
    sort_label=Label("Ending first", "По окончанию"),
    key=True,
)
