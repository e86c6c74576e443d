"""What the review page shows of a contract's parties: their roles, which is ours, and any doubt."""

from typing import NamedTuple

from contract_assets.analysis.kinds import Kind
from contract_assets.analysis.models import ContractSide, OurSide
from contract_assets.analysis.reading.sides import listed, our_sides, read_sides
from contract_assets.language.scan import Scan
from contract_assets.language.text import DocumentText, Span
from contract_assets.ledger.records import Record
from contract_assets.prescreen.models import Doubt
from contract_assets.prescreen.values import DocumentForm

_WITH_SIDES = (DocumentForm.CONTRACT, DocumentForm.ADDENDUM, DocumentForm.ANNEX)


class Parties(NamedTuple):
    sides: tuple[ContractSide, ...]
    spans: dict[str, tuple[Span, ...]]  # Where each party is named.
    roles: dict[str, str | None]  # Those of the first two parties, which a person may correct.
    doubt: tuple[Span, ...] | None  # The words that leave the roles unclear. None if they are clear.

    @property
    def is_side_known(self) -> bool:
        return any(side.is_ours for side in self.sides)

    @property
    def can_swap(self) -> bool:
        return bool(self.roles) and len(self.sides) == 2 and any(side.role for side in self.sides)


def parties_of(record: Record, text: DocumentText, we: OurSide) -> Parties | None:
    """The sides are those that the findings rest on, if there are any. None where no rule asks for sides."""
    terms = record.terms
    if terms is None or record.kind is not Kind.CONTRACT or terms.document_form not in _WITH_SIDES:
        return None
    sides = record.analysis.sides if record.analysis else None
    if sides is None:
        read = read_sides(Scan(text), terms.parties)
        sides = listed(read, our_sides(read, we))
    roles = {side.name: side.role for side in sides}
    return Parties(
        sides,
        {party.name: party.spans for party in terms.parties},
        {party.name: roles.get(party.name) for party in terms.parties[:2]},
        next((caution.spans for caution in terms.cautions if caution.doubt is Doubt.UNCLEAR_ROLES), None),
    )
