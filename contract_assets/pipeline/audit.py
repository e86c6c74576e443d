"""The integrity checks of `contracts doctor`: stored files, abandoned attempts and spans."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import timedelta

from sqlalchemy import select

from contract_assets.ledger import documents, grounding, inbox_objects, shortfalls, tables
from contract_assets.ledger.columns import now
from contract_assets.ledger.database import Ledger
from contract_assets.ledger.shortfalls import Check
from contract_assets.messages import Message
from contract_assets.messages.failures import Failure, FailureClass
from contract_assets.pipeline import liveness, refused_folder
from contract_assets.pipeline.ledger_calls import read_in_parts
from contract_assets.pipeline.services import Services
from contract_assets.store.port import UNREADABLE_OBJECT, read_verified


@dataclass(frozen=True)
class Problem:
    code: str
    subject: str
    message: str


def check_spans(services: Services, ids: Sequence[str]) -> dict[str, str]:
    """Check that the documents' spans quote their text. Return and save the failures."""
    broken = {key: fault for part in read_in_parts(services, _span_faults, ids) for key, fault in part}
    with services.ledger.reading() as db:
        _, noted = shortfalls.failing(db, Check.SPANS_MATCH_TEXT)
    if changed := [*broken, *(noted.keys() & set(ids))]:
        with services.ledger.writing() as db:
            for document in documents.get_many(db, changed):
                shortfalls.note(db, document.id, Check.SPANS_MATCH_TEXT, broken.get(document.id))
    return broken


def _span_faults(ledger: Ledger, ids: Sequence[str]) -> list[tuple[str, str]]:
    with ledger.reading() as db:
        return [
            (key, f"{len(spans)} spans do not match the text, the first at {spans[0][0]}")
            for key, spans in grounding.broken_spans(db, ids).items()
        ]


def audit(services: Services) -> Iterator[Problem]:
    yield from _objects(services)
    yield from _attempts(services)
    with services.ledger.reading() as db:
        ids = documents.ids_with(db)
    for key, detail in check_spans(services, ids).items():
        yield Problem("broken_span", key, Message("pipeline.audit_span", detail=detail))


def refused_files(services: Services) -> dict[str, str]:
    """The files that the inboxes refused, each with its reason."""
    with services.ledger.reading() as db:
        refused = {key: row.refusal or "" for key, row in inbox_objects.refused(db).items()}
    for place in refused_folder.places(services.settings.home):
        refused[str(place)] = (place / refused_folder.REASONS).read_text("utf-8").strip()
    return refused


def _objects(services: Services) -> Iterator[Problem]:
    # The store is listed before the rows are read, so a file that arrives meanwhile is not called an orphan.
    stored = set(services.store.hashes())
    with services.ledger.reading() as db:
        rows = db.execute(select(tables.documents.c.id, tables.documents.c.sha256)).all()
    for key, sha256 in rows:
        try:
            read_verified(services.store, sha256)
        except Failure as failure:
            if failure.failure_class is not FailureClass.PERMANENT and failure.code != UNREADABLE_OBJECT:
                raise
            yield Problem(failure.code, key, failure.message)
    for sha256 in sorted(stored - {sha256 for _, sha256 in rows}):
        message = Message("pipeline.audit_orphan")
        yield Problem("orphan_object", sha256, message)


def _attempts(services: Services) -> Iterator[Problem]:
    attempts, home = tables.attempts.c, services.settings.home
    silent = now() - timedelta(minutes=services.settings.working_minutes)
    query = (
        select(
            attempts.document_id,
            attempts.token,
            attempts.run_id,
            tables.documents.c.claim,
            tables.documents.c.changed_at,
        )
        .join(tables.documents)
        .where(attempts.finished_at.is_(None))
    )
    with services.ledger.reading() as db:
        open_ones = db.execute(query).all()
    for key, token, run_id, claim, renewed_at in open_ones:
        if claim != token or renewed_at < silent or liveness.is_dead(home, run_id):
            yield Problem("open_attempt", key, Message("pipeline.audit_attempt"))
