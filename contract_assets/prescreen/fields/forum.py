"""The court or tribunal that hears disputes, as the contract writes it."""

from typing import TYPE_CHECKING

from contract_assets.prescreen.field import Field
from contract_assets.prescreen.value_kinds import TEXT, Label

if TYPE_CHECKING:
    from contract_assets.language.scan import Found
    from contract_assets.prescreen.reading import Reading


def read(document: "Reading") -> "Found[str] | None":
    from contract_assets.language.scan import Found

    forum = document.forum
    return Found(document.scan.written(*forum.places[0]), forum.places) if forum else None


FIELD = Field(
    name="forum",
    kind=TEXT,
    label=Label("Forum", "Суд"),
    read=read,
    position=140,
)
