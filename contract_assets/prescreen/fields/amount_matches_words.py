"""Whether the total in figures agrees with the total in words. None if it is not given in words."""

from typing import TYPE_CHECKING

from contract_assets.prescreen.field import Field
from contract_assets.prescreen.value_kinds import Label, ValueKind

if TYPE_CHECKING:
    from contract_assets.language.scan import Found
    from contract_assets.prescreen.reading import Reading


def read(document: "Reading") -> "Found[bool] | None":
    from contract_assets.language.scan import Found

    total = document.total
    return Found(total.value.agrees, total.places) if total and total.value.agrees is not None else None


FIELD = Field(
    name="amount_matches_words",
    kind=ValueKind(bool),
    label=Label("Figures match words", "Цифры совпадают с прописью"),
    read=read,
    compared=False,
)
