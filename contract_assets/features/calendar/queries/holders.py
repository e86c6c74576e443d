"""Who holds the side-letter clause that a duty comes from, and when."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, select

from contract_assets.features.calendar.rules.models import Duty
from contract_assets.features.calendar.rules.occurrences import Occurrence, holding_day
from contract_assets.holdings.models import Origin
from contract_assets.language.text import Span
from contract_assets.ledger import live
from contract_assets.ledger.fund_tables import letters
from contract_assets.ledger.live import Assignment, LiveClause
from contract_assets.ledger.tables import assignments, clauses, commitments


class Holders(NamedTuple):
    """The live clauses of some side letters."""

    by_letter: dict[str, list[LiveClause]]

    @classmethod
    def of(cls, db: Connection, document_ids: Collection[str]) -> "Holders":
        own = select(clauses.c.id).join(letters, letters.c.document_id == clauses.c.document_id)
        ids = db.scalars(own.where(clauses.c.document_id.in_(document_ids), clauses.c.withdrawn_at.is_(None)))
        found = defaultdict(list)
        for clause in live.load(db, list(ids)):
            found[clause.document_id].append(clause)
        return cls(dict(found))

    def at(self, document_id: str, words: Sequence[Span]) -> tuple[Assignment, ...] | None:
        """None for a contract. A duty that stands in no clause goes with the letter as a whole."""
        if (every := self.by_letter.get(document_id)) is None:
            return None
        meant = [
            clause
            for clause in every
            if any(span.start < word.end and word.start < span.end for span in clause.spans for word in words)
        ]
        return tuple(dict.fromkeys(held for clause in meant or every for held in clause.assignments))


def owners_of(db: Connection, document_id: str) -> list[str | None]:
    """The investor whose own letter each live clause stands in. It spares working out the whole fund."""
    is_own = (assignments.c.origin == Origin.OWN_LETTER) & assignments.c.withdrawn_at.is_(None)
    held = clauses.outerjoin(assignments, (assignments.c.clause_id == clauses.c.id) & is_own)
    rows = select(clauses.c.id, commitments.c.investor).select_from(held.outerjoin(commitments))
    rows = rows.where(clauses.c.document_id == document_id, clauses.c.withdrawn_at.is_(None))
    return [name for _, name in sorted(db.execute(rows).tuples())]


def holders_on(
    holders: Sequence[Assignment] | None, duty: Duty, occurrence: Occurrence
) -> dict[str, Any] | None:
    """An occurrence's `holders`, and its debtor or creditor if that is the letter's investor.

    None if nobody holds the clause then.
    """
    if holders is None:
        return {"holders": ()}
    day = holding_day(duty, occurrence)
    if not (names := tuple(dict.fromkeys(held.investor for held in holders if held.covers(day)))):
        return None
    owners = {held.investor for held in holders if held.origin is Origin.OWN_LETTER}
    sides = (side for side in ("debtor", "creditor") if getattr(duty, side) in owners)
    return {"holders": names, **dict.fromkeys(sides, "; ".join(names))}
