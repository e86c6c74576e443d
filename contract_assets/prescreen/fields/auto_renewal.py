"""Whether the contract renews automatically at the end of its term."""

from contract_assets.prescreen.field import Field
from contract_assets.prescreen.value_kinds import CLAUSE, Label

FIELD = Field(
    name="auto_renewal",
    kind=CLAUSE,
    label=Label("Renews itself", "Автопродление"),
    read=lambda document: document.renewal.automatic,
    position=160,
    noun=Label("automatic renewal", "автопродление"),
)
