"""The figures of the overview: what came in, where it went, and how often people correct the machine."""

from collections import Counter
from datetime import date, timedelta
from pathlib import PurePath

from sqlalchemy import Connection, case, func, select

from contract_assets.analysis.kinds import Kind
from contract_assets.features.search.queries import listing
from contract_assets.features.search.queries.filters import View
from contract_assets.features.search.queries.selection import IN_VIEW
from contract_assets.language.frozen import Frozen
from contract_assets.ledger import facts, live
from contract_assets.ledger.columns import now, today
from contract_assets.ledger.states import Review
from contract_assets.ledger.tables import decisions, documents, prescreen_results, term_corrections, texts
from contract_assets.prescreen.fields import CORRECTABLE
from contract_assets.prescreen.models import Decision

DAYS = 30
# Routing and confidence are counted for contracts only: neither decides anything for a side letter.
_CONTRACT = documents.c.kind == Kind.CONTRACT
_AGES = {"hour": timedelta(hours=1), "day": timedelta(1), "week": timedelta(7), "month": timedelta(30)}


class Overview(Frozen):
    documents: int
    views: dict[View, int]
    live_clauses: int
    volume: dict[date, int]  # Documents received on each of the last days, by the server's clock.
    routing: dict[Decision, int]
    confidence: dict[int, int]  # Contracts by how many of the ten terms the machine found.
    failures: dict[str, int]  # Failed documents by format, or by file extension if the format is unknown.
    waiting_under: dict[str, int]  # Documents that wait for a person, by age.
    reviewed: int  # Prescreened documents that a person has worked on.
    corrections: dict[str, int]  # For each term, the number of documents in which it is corrected.


def overview(db: Connection) -> Overview:
    sizes = listing.view_sizes(db)
    routing = Counter(db.scalars(select(documents.c.routing).where(_CONTRACT)))
    corrected = Counter(db.scalars(select(term_corrections.c.key).where(facts.stands(term_corrections))))
    worked_on = documents.c.id.in_(select(decisions.c.document_id)) | (documents.c.review != Review.PENDING)
    return Overview(
        documents=sizes[None],
        views={view: sizes[view] for view in View},
        live_clauses=live.tally(db).clauses,
        volume=_volume(db),
        routing={decision: routing[decision] for decision in Decision},
        confidence=_confidence(db),
        failures=_failures(db),
        waiting_under=_ages(db),
        reviewed=db.scalar(select(func.count(documents.c.prescreen_result_id)).where(worked_on)) or 0,
        corrections={field: corrected[field] for field in CORRECTABLE},
    )


def _volume(db: Connection) -> dict[date, int]:
    recent = select(documents.c.created_at).where(documents.c.created_at > now() - timedelta(DAYS + 1))
    counted = Counter(moment.astimezone().date() for moment in db.scalars(recent))
    days = (today() - timedelta(back) for back in reversed(range(DAYS)))
    return {day: counted[day] for day in days}


def _confidence(db: Connection) -> dict[int, int]:
    scores = select(prescreen_results.c.confidence_score).join(
        documents, documents.c.prescreen_result_id == prescreen_results.c.id
    )
    counted = Counter(round(score * 10) for score in db.scalars(scores.where(_CONTRACT)))
    return {found: counted[found] for found in range(11)}


def _failures(db: Connection) -> dict[str, int]:
    failed = select(texts.c.format, documents.c.filename).outerjoin_from(documents, texts)
    formats = Counter(
        read_as or PurePath(filename).suffix[1:9].lower() or "unknown"
        for read_as, filename in db.execute(failed.where(IN_VIEW[View.FAILED]))
    )
    return dict(formats.most_common())


def _ages(db: Connection) -> dict[str, int]:
    age = case(
        *((documents.c.created_at > now() - under, name) for name, under in _AGES.items()), else_="more"
    )
    counted = Counter(db.scalars(select(age).where(IN_VIEW[View.WAITING])))
    return {name: counted[name] for name in (*_AGES, "more")}
