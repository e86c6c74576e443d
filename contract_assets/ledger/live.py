"""Reads the live clauses, which people have confirmed, and their assignments to investors."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date, datetime
from typing import NamedTuple

from sqlalchemy import Connection, func, select

from contract_assets.analysis.kinds import Kind
from contract_assets.language.frozen import Frozen
from contract_assets.language.text import Span
from contract_assets.ledger.documents import Document
from contract_assets.ledger.drafts import Draft
from contract_assets.ledger.results import digest_of
from contract_assets.ledger.states import DraftState, Origin
from contract_assets.ledger.tables import assignments, clauses, commitments, documents

_LIVE = clauses.c.withdrawn_at.is_(None)


class Tally(NamedTuple):
    """Totals over the whole ledger. Every confirmation, withdrawal and assignment changes one of them."""

    clauses: int
    withdrawn_clauses: int
    assignments: int


class Assignment(Frozen):
    investor: str
    origin: Origin
    effective_from: date
    effective_to: date | None


class LiveClause(Frozen):
    id: int
    document_id: str
    filename: str
    kind: Kind
    fund: str | None
    category: str
    clause_number: str | None
    wording: str
    spans: tuple[Span, ...]
    confirmed_by: str
    confirmed_at: datetime
    assignments: tuple[Assignment, ...]


def tally(db: Connection) -> Tally:
    every, withdrawn = db.execute(select(func.count(), func.count(clauses.c.withdrawn_at))).one()
    assigned = db.scalar(select(func.count()).where(assignments.c.withdrawn_at.is_(None)))
    return Tally(every - withdrawn, withdrawn, assigned or 0)


def clauses_of(db: Connection, document_id: str) -> list[LiveClause]:
    own = select(clauses.c.id).where(clauses.c.document_id == document_id, _LIVE)
    return load(db, list(db.scalars(own.order_by(clauses.c.id))))


def load(db: Connection, ids: Sequence[int]) -> list[LiveClause]:
    held = defaultdict(list)
    for clause_id, *rest in db.execute(
        select(
            assignments.c.clause_id,
            commitments.c.investor,
            *assignments.c["origin", "effective_from", "effective_to"],
        )
        .join_from(assignments, commitments)
        .where(assignments.c.clause_id.in_(ids), assignments.c.withdrawn_at.is_(None))
        .order_by(commitments.c.investor)
    ):
        held[clause_id].append(Assignment(**dict(zip(Assignment.model_fields, rest, strict=True))))
    columns = (clauses.c[name] for name in LiveClause.model_fields if name in clauses.c)
    query = select(*columns, documents.c.filename, documents.c.kind).join_from(clauses, documents)
    rows = db.execute(query.where(clauses.c.id.in_(ids)))
    found = {row.id: LiveClause(**row._asdict(), assignments=tuple(held[row.id])) for row in rows}
    return [found[key] for key in ids if key in found]


def categories(db: Connection) -> list[str]:
    """The categories that at least one live clause has."""
    return list(db.scalars(select(clauses.c.category).where(_LIVE).distinct()))


def count_by_commitment(db: Connection) -> dict[int, int]:
    counted = select(assignments.c.commitment_id, func.count()).where(assignments.c.withdrawn_at.is_(None))
    return dict(db.execute(counted.group_by(assignments.c.commitment_id)).tuples().all())


def goes_live(draft: Draft) -> bool:
    """Whether this draft becomes a live clause when its document is confirmed."""
    return draft.state is not DraftState.REJECTED and draft.category != "boilerplate"


def wording_of(draft: Draft) -> str:
    return "\n".join(span.quote for span in draft.spans)


def wording_digest(draft: Draft) -> str:
    """A hash of a draft's wording that ignores case, spacing and the clause's own number."""
    wording = wording_of(draft).removeprefix(draft.clause_number or "").lstrip(".) ")
    return digest_of(" ".join(wording.casefold().split()))


def twins_of(db: Connection, document: Document, drafts: Sequence[Draft]) -> dict[str, LiveClause]:
    """For each draft's id, the latest live clause of another document that has the same wording.

    Contracts are compared with contracts, and side letters with side letters.
    """
    digests = {draft.id: wording_digest(draft) for draft in drafts}
    is_contract = documents.c.kind == Kind.CONTRACT
    latest = db.execute(
        select(clauses.c.wording_digest, func.max(clauses.c.id))
        .join_from(clauses, documents)
        .where(
            clauses.c.wording_digest.in_(set(digests.values())), clauses.c.document_id != document.id, _LIVE
        )
        .where(is_contract if document.kind is Kind.CONTRACT else ~is_contract)
        .group_by(clauses.c.wording_digest)
    ).all()
    loaded = {clause.id: clause for clause in load(db, [key for _, key in latest])}
    by_digest = {digest: loaded[key] for digest, key in latest if key in loaded}
    return {key: by_digest[digest] for key, digest in digests.items() if digest in by_digest}
