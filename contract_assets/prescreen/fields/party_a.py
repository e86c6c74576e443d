"""The name of the first party in the preamble."""

from contract_assets.prescreen.field import Field
from contract_assets.prescreen.value_kinds import PARTY_NAME, Label

FIELD = Field(
    name="party_a",
    kind=PARTY_NAME,
    label=Label("First party", "Первая сторона"),
    read=lambda scan: scan.party_name(0),
    ranked=lambda scan: scan.party_names(0),
    position=40,
    in_addenda=True,
    ask_model="the first party to be named. The value is the name as written, with its legal form: "
    "not a role, and not the person who signs for it.",
    key=True,
    required=True,
)
