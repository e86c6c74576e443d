"""Stores and loads drafts: the clauses that the machine proposes for a person to confirm."""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from zlib import crc32

from pydantic import TypeAdapter
from sqlalchemy import Connection, bindparam, func, select

from contract_assets.analysis.letter_terms import Condition, Traits
from contract_assets.analysis.models import ProposedClause
from contract_assets.language.frozen import Frozen
from contract_assets.language.text import Span
from contract_assets.ledger import documents
from contract_assets.ledger.database import insert_rows
from contract_assets.ledger.documents import Document
from contract_assets.ledger.results import digest_of
from contract_assets.ledger.states import DraftState, Review
from contract_assets.ledger.tables import document_categories, drafts, sources


class Draft(Frozen):
    id: str
    category: str
    confidence: float | None  # None for a draft that a person made.
    clause_number: str | None
    spans: tuple[Span, ...]
    condition: Condition | None
    traits: Traits | None = None
    state: DraftState
    reviewed: bool


_STORED = tuple(name for name in Draft.model_fields if name != "spans")
_DRAFTS = TypeAdapter(list[Draft], config={"defer_build": True})
_OWN = drafts.c.document_id == bindparam("key")
_DROP_UNREVIEWED = drafts.delete().where(_OWN, ~drafts.c.reviewed)
_PROPOSALS = select(drafts.c.id, drafts.c.proposal).where(_OWN)
_CATEGORIES = (
    select(drafts.c.category, func.count())
    .where(_OWN, drafts.c.state != DraftState.MERGED)
    .group_by(drafts.c.category)
)
STANDS = drafts.c.state.in_((DraftState.PENDING, DraftState.ACCEPTED))
_STANDING = select(drafts.c.category).where(_OWN, STANDS).distinct()
_FORGET_CATEGORIES = document_categories.delete().where(document_categories.c.document_id == bindparam("key"))
_NOTE_CATEGORIES = document_categories.insert()


def note_categories(db: Connection, document_id: str) -> None:
    """Write down which categories a document's drafts have, for the filters. Call it when they change."""
    db.execute(_FORGET_CATEGORIES, {"key": document_id})
    if found := sorted(db.scalars(_STANDING, {"key": document_id})):
        db.execute(_NOTE_CATEGORIES, {"document_id": document_id, "categories": f" {' '.join(found)} "})


def replace_unreviewed(db: Connection, document: Document, clauses: Sequence[ProposedClause]) -> Document:
    """Replace a document's drafts with newly proposed clauses. Drafts that a person has touched stay."""
    # A confirmed or rejected document keeps its drafts, unless it has never been analysed.
    if document.review is Review.PENDING or document.drafted_report_id is None:
        db.execute(_DROP_UNREVIEWED, {"key": document.id})
        kept = dict(db.execute(_PROPOSALS, {"key": document.id}).tuples().all())
        taken = _places_of(db, document.id, kept.values()) if kept else []
        fresh = {
            key: clause
            for clause in clauses
            if (key := _id_of(document.id, clause)) not in kept
            and not any(
                clause.category == category and _overlap(clause.spans, spans) for category, spans in taken
            )
        }
        _insert(db, document, fresh)
        note_categories(db, document.id)
    return documents.update(
        db, document, drafted_report_id=document.report_id, revision=document.revision + 1
    )


def _places_of(
    db: Connection, document_id: str, stored: Iterable[str | None]
) -> list[tuple[str, tuple[Span, ...]]]:
    """Category and spans of each remaining draft, as it is now and as the machine proposed it."""
    proposals = [ProposedClause.model_validate_json(proposal) for proposal in stored if proposal]
    return [(proposal.category, proposal.spans) for proposal in proposals] + [
        (draft.category, draft.spans) for draft in drafts_of(db, [document_id])[document_id]
    ]


def _overlap(these: Sequence[Span], those: Sequence[Span]) -> bool:
    return any(a.start < b.end and b.start < a.end for a in these for b in those)


def _id_of(document_id: str, clause: ProposedClause) -> str:
    """A draft's id, the same in every run. A document's ids share a prefix, for fast index writes."""
    places = [f"{span.start}-{span.end}" for span in clause.spans]
    return f"{crc32(document_id.encode()) % 16**4:04x}{digest_of(document_id, clause.category, *places)[:12]}"


def _insert(db: Connection, document: Document, clauses: dict[str, ProposedClause]) -> None:
    untouched = (DraftState.PENDING.value, False, None)
    rows = [
        (
            key,
            document.id,
            clause.category,
            clause.confidence,
            clause.clause_number,
            clause.condition and clause.condition.model_dump_json(),
            *untouched,
            clause.traits and clause.traits.model_dump_json(),
        )
        for key, clause in clauses.items()
    ]
    insert_rows(db, drafts, rows)
    add_sources(db, {key: clause.spans for key, clause in clauses.items()})


def add_sources(db: Connection, spans_by_draft: dict[str, tuple[Span, ...]]) -> None:
    rows = [
        (key, span.start, span.end, span.quote) for key, spans in spans_by_draft.items() for span in spans
    ]
    insert_rows(db, sources, list({row[:3]: row for row in rows}.values()))


def keep_proposal(db: Connection, draft: Draft) -> ProposedClause | None:
    """Save the machine's version of a draft before a person first changes it, and return that version.

    Returns None for a draft that a person made.
    """
    if draft.confidence is None:
        return None
    own = drafts.c.id == draft.id
    if stored := db.scalar(select(drafts.c.proposal).where(own)):
        return ProposedClause.model_validate_json(stored)
    proposal = ProposedClause(**{name: getattr(draft, name) for name in ProposedClause.model_fields})
    db.execute(drafts.update().where(own).values(proposal=proposal.model_dump_json()))
    return proposal


def drafts_of(db: Connection, document_ids: Sequence[str]) -> dict[str, list[Draft]]:
    """Each document's drafts in the order of its text."""
    wanted = drafts.c.document_id.in_(document_ids) & (drafts.c.state != DraftState.MERGED)
    # Plain rows, validated a document at a time: a contract has some hundred drafts.
    spans: dict[str, list[dict[str, object]]] = defaultdict(list)
    for key, start, end, quote in sorted(
        map(tuple, db.execute(select(sources).join(drafts).where(wanted)).all())
    ):
        spans[key].append({"start": start, "end": end, "quote": quote})
    rows: dict[str, list[dict[str, object]]] = {key: [] for key in document_ids}
    for document_id, *values in db.execute(
        select(drafts.c.document_id, *drafts.c[_STORED]).where(wanted)
    ).all():
        row = dict(zip(_STORED, values, strict=True))
        row["spans"], row["condition"] = spans[row["id"]], row["condition"] and json.loads(row["condition"])
        row["traits"] = row["traits"] and json.loads(row["traits"])
        rows[document_id].append(row)
    found = {key: _DRAFTS.validate_python(listed) for key, listed in rows.items()}
    for listed in found.values():
        listed.sort(key=lambda draft: ([span.start for span in draft.spans[:1]], draft.category, draft.id))
    return found


def count_by_category(db: Connection, document_id: str) -> dict[str, int]:
    """How many drafts a document has in each category, the commonest first."""
    rows = db.execute(_CATEGORIES, {"key": document_id})
    return dict(sorted(map(tuple, rows), key=lambda row: (-row[1], row[0])))
