"""Whether a party may end the contract early."""

from typing import TYPE_CHECKING

from contract_assets.prescreen.field import Field
from contract_assets.prescreen.value_kinds import CLAUSE, Label

if TYPE_CHECKING:
    from contract_assets.language.scan import Found
    from contract_assets.prescreen.reading import Reading


def read(document: "Reading") -> "Found[bool] | None":
    from contract_assets.prescreen.clauses import read_termination

    return read_termination(document.scan)


FIELD = Field(
    name="has_termination_clause",
    kind=CLAUSE,
    label=Label("Termination", "Расторжение"),
    read=read,
    position=110,
    noun=Label("termination clause", "расторжение"),
    key=True,
)
