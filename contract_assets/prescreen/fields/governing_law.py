"""The jurisdiction whose law governs the contract, by its English name."""

from typing import TYPE_CHECKING

from contract_assets.prescreen.field import Field
from contract_assets.prescreen.value_kinds import TEXT, Label

if TYPE_CHECKING:
    from contract_assets.language.scan import Found
    from contract_assets.prescreen.reading import Reading


def read(document: "Reading") -> "Found[str] | None":
    from contract_assets.prescreen.disputes import read_governing_law

    return read_governing_law(document.scan)


FIELD = Field(
    name="governing_law",
    kind=TEXT,
    label=Label("Governing law", "Применимое право"),
    read=read,
    position=130,
    in_addenda=True,
)
