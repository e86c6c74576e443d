"""The name of the second party in the preamble."""

from contract_assets.prescreen.field import Field
from contract_assets.prescreen.value_kinds import PARTY_NAME, Label

FIELD = Field(
    name="party_b",
    kind=PARTY_NAME,
    label=Label("Second party", "Вторая сторона"),
    read=lambda scan: scan.party_name(1),
    ranked=lambda scan: scan.party_names(1),
    position=50,
    in_addenda=True,
    ask_model="the second party to be named. The value is the name as written, with its legal form: "
    "not a role, and not the person who signs for it.",
    key=True,
    required=True,
)
