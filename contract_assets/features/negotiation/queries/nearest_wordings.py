"""Each clause of a side letter as a redline against the nearest live wording of another letter."""

from rapidfuzz import process
from rapidfuzz.distance import Indel
from sqlalchemy import Connection, select

from contract_assets.analysis.kinds import Kind
from contract_assets.features.negotiation.rules.models import Run
from contract_assets.features.negotiation.rules.words import redline, stems_of
from contract_assets.language.clause_numbers import without_number
from contract_assets.language.frozen import Frozen
from contract_assets.ledger import documents, live, tables
from contract_assets.ledger.decisions import ReviewRefused
from contract_assets.ledger.drafts import Draft, drafts_of
from contract_assets.ledger.live import LiveClause
from contract_assets.ledger.states import Review
from contract_assets.messages import Message

_LEAST_LIKENESS = 0.45


class Redline(Frozen):
    draft: Draft
    confirmed: bool  # Whether the draft's own letter is confirmed.
    nearest: LiveClause | None  # None if no live clause is similar enough.
    likeness: float | None
    redline: tuple[Run, ...]


def redlines_of(db: Connection, document_id: str) -> list[Redline]:
    document = documents.get(db, document_id)
    if document.kind not in (Kind.ISL, Kind.MSL):
        raise ReviewRefused("not_a_side_letter", Message("negotiation.not_a_side_letter"))
    known = _live_wordings(db, document.id, document.fund)
    choices = [stems_of(without_number(wording)) for wording in known]
    ids = list(known.values())
    redlines = []
    for draft in filter(live.goes_live, drafts_of(db, [document.id])[document.id]):
        words = without_number(live.wording_of(draft))
        best = process.extractOne(
            stems_of(words), choices, scorer=Indel.normalized_similarity, score_cutoff=_LEAST_LIKENESS
        )
        nearest = live.load(db, [ids[best[2]]])[0] if best else None
        redlines.append(
            Redline(
                draft=draft,
                confirmed=document.review is Review.CONFIRMED,
                nearest=nearest,
                likeness=round(best[1], 3) if best else None,
                redline=redline(without_number(nearest.wording) if nearest else words, words),
            )
        )
    return redlines


def _live_wordings(db: Connection, except_document: str, fund: str | None) -> dict[str, int]:
    """Other letters' live wordings and their clause ids, in tie-break order: same fund first, then newest."""
    clauses = tables.clauses.c
    rows = db.execute(
        select(clauses.id, clauses.wording, clauses.fund)
        .join_from(tables.clauses, tables.documents)
        .where(tables.documents.c.kind != Kind.CONTRACT, clauses.document_id != except_document)
        .where(clauses.withdrawn_at.is_(None))
    )
    known: dict[str, int] = {}
    for row in sorted(rows, key=lambda row: (row.fund != fund, -row.id)):
        known.setdefault(row.wording, row.id)
    return known
