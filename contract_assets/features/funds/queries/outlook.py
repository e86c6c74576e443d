"""Who gets each clause of a letter: of a confirmed one, or of one that a person is about to confirm."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date

from sqlalchemy import Connection, select

from contract_assets.holdings.fund import Fund
from contract_assets.holdings.holding import Holdings
from contract_assets.holdings.models import Clause, Holding
from contract_assets.holdings.reasons import traits_worded, why_undecided, worded
from contract_assets.language.frozen import Frozen
from contract_assets.language.text import Span
from contract_assets.ledger import holdings, live, tables
from contract_assets.messages import Message


class Recipient(Frozen):
    investor: str
    first_day: date
    last_day: date | None


class Outlook(Frozen):
    clause_number: str | None
    category: str
    spans: tuple[Span, ...]
    is_understood: bool
    condition: Message | None
    condition_words: tuple[Span, ...]
    traits: tuple[Message, ...]
    recipients: tuple[Recipient, ...]
    undecided: tuple[str, ...]  # The investors that may get it once a person or the register says so.
    question: Message | None  # Why they are undecided.


def outlook(fund: Fund, clauses: Iterable[Clause]) -> list[Outlook]:
    def by_clause(periods: list[Holding]) -> dict[int, list[Recipient]]:
        found = defaultdict(list)
        for it in sorted(periods, key=lambda it: (fund.investors[it.investor].name, it.first_day)):
            name = fund.investors[it.investor].name
            found[it.clause].append(Recipient(investor=name, first_day=it.first_day, last_day=it.last_day))
        return found

    resolved = Holdings(fund)
    held, undecided = by_clause(resolved.held), by_clause(resolved.undecided)
    return [
        Outlook(
            clause_number=clause.number,
            category=clause.category,
            spans=clause.spans,
            is_understood=not clause.condition or clause.condition.is_understood,
            condition=clause.condition and worded(clause.condition),
            condition_words=clause.condition.spans if clause.condition else (),
            traits=tuple(traits_worded(clause.traits)),
            recipients=tuple(held[clause.id]),
            undecided=tuple(dict.fromkeys(it.investor for it in undecided[clause.id])),
            question=why_undecided(clause.condition) if undecided[clause.id] else None,
        )
        for clause in clauses
    ]


def letter_outlook(db: Connection, document_id: str) -> list[Outlook]:
    """Who holds each live clause of a confirmed letter."""
    if (slug := live.fund_of(db, document_id)) is None:
        return []
    own = db.scalars(select(tables.clauses.c.id).where(tables.clauses.c.document_id == document_id)).all()
    fund = holdings.load(db, slug, own)
    return outlook(fund, sorted(fund.clauses.values(), key=lambda clause: clause.spans[0].start))
