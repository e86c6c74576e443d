"""Finding the earlier documents that a document resembles. Their index is filled on demand."""

import math
import time
from datetime import datetime

from sqlalchemy import Connection, func, select

from contract_assets.features.negotiation.rules.resemblance import marks_of, phrases_of, resemblance
from contract_assets.features.negotiation.rules.words import same_words
from contract_assets.features.negotiation.tables import resemblance_entries, resemblance_marks
from contract_assets.language.frozen import Frozen
from contract_assets.ledger import records
from contract_assets.ledger.database import Ledger
from contract_assets.ledger.records import Record
from contract_assets.ledger.states import Review
from contract_assets.ledger.tables import documents, prescreen_results
from contract_assets.ledger.text_index import TextIndex

_LEAST_RESEMBLANCE = 0.4
_MOST_CANDIDATES = 10  # For each of the three lookups.
_SUGGESTED = 5
_INDEX = TextIndex(
    resemblance_entries,
    resemblance_marks,
    lambda text: ({"mark": mark} for mark in marks_of(phrases_of(text))),
    version=2,
)


class Resembling(Frozen):
    document_id: str
    filename: str
    created_at: datetime | None
    confirmed: bool
    resemblance: float
    is_version: bool  # False if it only uses the same template: its number, a party or the investor differs.


class EarlierVersions(Frozen):
    items: tuple[Resembling, ...]  # Versions first, then the closest.
    unindexed: int  # Documents that there was no time to index. The next call goes on with them.

    @property
    def likeliest(self) -> Resembling | None:
        return next((item for item in self.items if item.is_version), None)


def earlier_versions(ledger: Ledger, document_id: str, seconds: float = math.inf) -> EarlierVersions:
    """Index new texts for at most `seconds`, then list the closest earlier documents."""
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline and _INDEX.catch_up(ledger, 100):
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
        return EarlierVersions(items=tuple(items[:_SUGGESTED]), unindexed=_INDEX.count_unindexed(db))


def _candidates(db: Connection, own: Record, marks: list[int]) -> list[str]:
    """The ids of the earlier documents that are worth comparing in full.

    They are looked up by shared marks, and also by parties, because all contracts on one template have
    the same marks.
    """
    earlier = select(documents.c.id).where(documents.c.created_at < own.created_at).limit(_MOST_CANDIDATES)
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
        # The same two parties may have many contracts, which differ only in their numbers.
        if terms.contract_number:
            stated = terms.model_dump_json(include={"contract_number"})[1:-1]
            numbered = prescreen_results.c.content.contains(stated, autoescape=True)
            found += db.scalars(by_parties.where(*same, numbered).order_by(documents.c.created_at.desc()))
    return list(dict.fromkeys(found))


def _may_be_versions(one: Record, other: Record) -> bool:
    """Whether number, parties, investor and fund agree where both state them. A draft often lacks some."""
    pairs = zip(_identity(one), _identity(other), strict=True)
    return all(same_words(this, that) for this, that in pairs if this and that)


def _identity(record: Record) -> tuple[str | None, ...]:
    terms, investor = record.terms, record.analysis and record.analysis.investor
    stated = (terms.contract_number, terms.party_a, terms.party_b) if terms else (None, None, None)
    return *stated, investor.name if investor else None, record.fund
