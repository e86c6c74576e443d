"""The earlier documents that a document resembles. The index is filled when asked, never by the pipeline."""

import math
import time
from datetime import datetime

from sqlalchemy import Connection, Select, func, select

from contract_assets.features.negotiation.rules.resemblance import marks_of, phrases_of, resemblance
from contract_assets.features.negotiation.rules.words import tokens_of
from contract_assets.features.negotiation.tables import resemblance_entries, resemblance_marks
from contract_assets.language.frozen import Frozen
from contract_assets.ledger import records
from contract_assets.ledger.database import Ledger
from contract_assets.ledger.records import Record
from contract_assets.ledger.states import Review
from contract_assets.ledger.tables import documents, prescreen_results, texts

_LEAST_RESEMBLANCE = 0.4
_WEIGHED = 10  # Candidates from each way of finding them.
_SUGGESTED = 5
_BATCH = 100


class Resembling(Frozen):
    document_id: str
    filename: str
    created_at: datetime | None
    confirmed: bool
    resemblance: float
    is_version: bool  # False for the same form with another number, party or investor.


class EarlierVersions(Frozen):
    items: tuple[Resembling, ...]  # Versions first, then the closest.
    unindexed: int  # Documents that there was no time to index. The next call goes on with them.

    @property
    def likeliest(self) -> Resembling | None:
        return next((item for item in self.items if item.is_version), None)


def earlier_versions(ledger: Ledger, document_id: str, seconds: float = math.inf) -> EarlierVersions:
    """`seconds` bounds the time spent on indexing."""
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline and catch_up(ledger):
        pass
    with ledger.reading() as db:
        (own,) = records.load(db, [document_id], drafts=False)
        phrases = phrases_of(own.text or "")
        items = [
            Resembling(
                document_id=str(other.id),
                filename=other.filename,
                created_at=other.created_at,
                confirmed=other.review is Review.CONFIRMED,
                resemblance=round(share, 3),
                is_version=_may_be_versions(own, other),
            )
            for other in records.load(db, _candidates(db, own, marks_of(phrases)), drafts=False)
            if (share := resemblance(phrases, phrases_of(other.text or ""))) >= _LEAST_RESEMBLANCE
        ]
        items.sort(key=lambda item: (item.is_version, item.resemblance, item.created_at), reverse=True)
        return EarlierVersions(items=tuple(items[:_SUGGESTED]), unindexed=count_unindexed(db))


def count_unindexed(db: Connection) -> int:
    return db.scalar(select(func.count()).select_from(_unindexed().subquery())) or 0


def catch_up(ledger: Ledger) -> int:
    """Index some of the texts that are new or changed, the newest first. Returns how many."""
    marks = {}
    with ledger.reading() as db:
        for key, digest in db.execute(
            _unindexed().order_by(documents.c.created_at.desc()).limit(_BATCH)
        ).all():
            text = db.scalar(select(texts.c.text).where(texts.c.document_id == key))
            marks[key, digest] = marks_of(phrases_of(text or ""))
    if not marks:
        return 0
    with ledger.writing() as db:
        # Locked, so that none is deleted or read anew between this look and the insert.
        current = select(documents.c.id, documents.c.text_digest).where(
            documents.c.id.in_([key for key, _ in marks])
        )
        kept = [(k, d) for k, d in db.execute(current.with_for_update(skip_locked=True)) if (k, d) in marks]
        for table in (resemblance_marks, resemblance_entries):
            db.execute(table.delete().where(table.c.document_id.in_([key for key, _ in kept])))
        if rows := [{"mark": mark, "document_id": entry[0]} for entry in kept for mark in marks[entry]]:
            db.execute(resemblance_marks.insert(), rows)
        if kept:
            db.execute(resemblance_entries.insert(), [{"document_id": k, "text_digest": d} for k, d in kept])
    return len(kept)


def _unindexed() -> Select[tuple[str, str]]:
    return (
        select(documents.c.id, documents.c.text_digest)
        .outerjoin(resemblance_entries, resemblance_entries.c.document_id == documents.c.id)
        .where(documents.c.text_digest != func.coalesce(resemblance_entries.c.text_digest, ""))
    )


def _candidates(db: Connection, own: Record, marks: list[int]) -> list[str]:
    """By shared marks; and by the parties, since thousands of contracts on one form share all their marks."""
    earlier = select(documents.c.id).where(documents.c.created_at < own.created_at).limit(_WEIGHED)
    shared = (
        select(resemblance_marks.c.document_id, func.count().label("marks"))
        .where(resemblance_marks.c.mark.in_(marks))
        .group_by(resemblance_marks.c.document_id)
        .subquery()
    )
    by_marks = earlier.join(shared, shared.c.document_id == documents.c.id)
    found = list(db.scalars(by_marks.order_by(shared.c.marks.desc(), documents.c.created_at.desc())))
    if (terms := own.prescreen) and terms.party_a and terms.party_b:
        by_parties = earlier.join(
            prescreen_results, prescreen_results.c.id == documents.c.prescreen_result_id
        )
        same = (prescreen_results.c.party_a == terms.party_a, prescreen_results.c.party_b == terms.party_b)
        found += db.scalars(by_parties.where(*same).order_by(documents.c.created_at.desc()))
        # A supplier of long standing has many contracts with us, and only their numbers differ.
        if terms.contract_number:
            stated = terms.model_dump_json(include={"contract_number"})[1:-1]
            numbered = prescreen_results.c.content.contains(stated, autoescape=True)
            found += db.scalars(by_parties.where(*same, numbered).order_by(documents.c.created_at.desc()))
    return list(dict.fromkeys(found))


def _may_be_versions(one: Record, other: Record) -> bool:
    """Only what both state can tell them apart: a draft often has no number yet."""
    pairs = zip(_identity(one), _identity(other), strict=True)
    return all(
        not (this and that) or tokens_of(this.lower()) == tokens_of(that.lower()) for this, that in pairs
    )


def _identity(record: Record) -> tuple[str | None, ...]:
    terms, investor = record.terms, record.analysis and record.analysis.investor
    stated = (terms.contract_number, terms.party_a, terms.party_b) if terms else (None, None, None)
    return *stated, investor.name if investor else None, record.fund
