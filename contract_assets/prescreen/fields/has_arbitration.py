"""Whether disputes go to arbitration or to a state arbitrazh court."""

from typing import TYPE_CHECKING

from contract_assets.prescreen.field import Field
from contract_assets.prescreen.value_kinds import CLAUSE, Label

if TYPE_CHECKING:
    from contract_assets.language.scan import Found
    from contract_assets.prescreen.reading import Reading


def read(document: "Reading") -> "Found[bool] | None":
    from contract_assets.prescreen.clauses import read_arbitration

    return read_arbitration(document.scan)


FIELD = Field(
    name="has_arbitration",
    kind=CLAUSE,
    label=Label("Arbitration", "Арбитраж"),
    read=read,
    position=120,
    noun=Label("arbitration clause", "арбитраж"),
    key=True,
    needed_to_approve=True,
)
