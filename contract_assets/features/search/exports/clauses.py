"""The spreadsheets of live clauses and of investors' commitments."""

from collections.abc import Iterable, Iterator, Mapping

from contract_assets.exports.sheets import Cell, Sheet
from contract_assets.ledger.funds import Commitment
from contract_assets.ledger.live import Assignment, LiveClause

_CLAUSE_COLUMNS = {
    "filename": 32,
    "document_id": 30,
    "fund": 22,
    "clause_number": 10,
    "category": 24,
    "wording": 90,
    "confirmed_by": 16,
    "confirmed_at": 12,
    "investor": 36,
    "origin": 14,
    "effective_from": 12,
    "effective_to": 12,
    "reason": 60,
    "end_reason": 60,
    "amended": 24,
    "amended_by": 30,
}
_COMMITMENT_COLUMNS = {
    "fund": 36,
    "fund_slug": 26,
    "investor": 40,
    "commitment": 18,
    "currency": 10,
    "investor_type": 20,
    "affiliate_group": 20,
    "closing_date": 12,
}


def clause_sheet(clauses: Iterable[LiveClause], investor: str | None = None) -> Sheet:
    """One row per clause and holder, or only for `investor`. A clause without holders gets one row."""

    def rows() -> Iterator[list[Cell]]:
        for c in clauses:
            own: list[Cell] = [c.filename, c.document_id, c.fund, c.clause_number, c.category, c.wording]
            own += [c.confirmed_by, c.confirmed_at.astimezone().date()]
            amended: list[Cell] = [c.amended.note, c.amended.document] if c.amended else [None, None]
            if not c.assignments:
                yield [*own, *[None] * len(Assignment.model_fields), *amended]
            for held in c.assignments:
                if investor in (None, held.investor):
                    yield [*own, *(value for _, value in held), *amended]

    return Sheet("Clauses", list(_CLAUSE_COLUMNS.items()), rows())


def commitment_sheet(names: Mapping[str, str | None], commitments: Iterable[Commitment]) -> Sheet:
    """One row per commitment, in the columns that `contracts funds import` reads back."""
    details = ("fund", "investor", "amount", "currency", "investor_type", "affiliate_group", "closing_date")
    rows = ([names[c.fund] or c.fund, *(getattr(c, name) for name in details)] for c in commitments)
    return Sheet("Commitments", list(_COMMITMENT_COLUMNS.items()), rows)
