"""Whether the forum is an arbitral tribunal, a commercial court or another court."""

from contract_assets.prescreen.field import Field
from contract_assets.prescreen.value_kinds import Label, ValueKind
from contract_assets.prescreen.values import ForumKind

FIELD = Field(
    name="forum_kind",
    kind=ValueKind(ForumKind),
    label=Label("Kind of forum", "Вид суда"),
    read=lambda document: document.forum,
    compared=False,
)
