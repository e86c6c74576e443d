"""Whether a breach costs a penalty, a late fee or liquidated damages."""

from typing import TYPE_CHECKING

from contract_assets.prescreen.field import Field
from contract_assets.prescreen.value_kinds import CLAUSE, Label

if TYPE_CHECKING:
    from contract_assets.language.scan import Found
    from contract_assets.prescreen.reading import Reading


def read(document: "Reading") -> "Found[bool] | None":
    from contract_assets.prescreen.clauses import read_penalty

    return read_penalty(document.scan)


FIELD = Field(
    name="has_penalty_clause",
    kind=CLAUSE,
    label=Label("Penalty", "Неустойка"),
    read=read,
    position=100,
    noun=Label("penalty clause", "неустойка"),
    key=True,
    needed_to_approve=True,
)
