"""Rebuilds a document's proposed obligations when the document changes. It never overwrites a decision."""

import logging
import time
from typing import TYPE_CHECKING, Any

from sqlalchemy import Connection, Row, Select, func, select

from contract_assets.features.calendar.queries.stored import Obligation, State, find
from contract_assets.features.calendar.rules.models import VERSION, Proposal, Rhythm
from contract_assets.features.calendar.tables import events, obligations, readings
from contract_assets.ledger import documents, results, tables
from contract_assets.ledger.columns import now, today
from contract_assets.ledger.database import Ledger
from contract_assets.ledger.documents import Document, NotFound
from contract_assets.ledger.states import Review
from contract_assets.messages.failures import trace_of

if TYPE_CHECKING:
    from contract_assets.features.calendar.queries.reading import Reading

_log = logging.getLogger(__name__)
_documents = tables.documents
_CONFIRMED = _documents.c.review == Review.CONFIRMED


def id_of(document_id: str, key: str) -> str:
    return results.digest_of(document_id, key)[:12]


def refresh(ledger: Ledger, seconds: float | None = None, document_id: str | None = None) -> int:
    """Reread the changed documents, or one, for about `seconds` at most. Returns how many are left."""
    with ledger.reading() as db:
        stale = list(db.scalars(_stale(document_id).order_by(_documents.c.created_at.desc())))
    started, unread = time.monotonic(), len(stale)
    for key in stale:
        try:
            with ledger.reading() as db:
                seen = documents.get(db, key)
                reading = _read(db, seen)
            with ledger.writing(redoable=True) as db:
                if documents.get(db, key, lock=True).revision == seen.revision:
                    _store(db, seen, reading)
                    unread -= 1
        except NotFound:
            unread -= 1
        except (ValueError, LookupError, ArithmeticError) as error:  # Go on with the other documents.
            _log.error(
                "The obligations of %s were not read: %s\n%s", key, type(error).__name__, trace_of(error)
            )
        if seconds is not None and time.monotonic() - started > seconds:
            break
    return unread


def current(ledger: Ledger, prefix: str) -> Obligation:
    """One obligation, after rereading its document if that has changed."""
    with ledger.reading() as db:
        document_id = find(db, prefix).document_id
    refresh(ledger, document_id=document_id)
    with ledger.reading() as db:
        return find(db, prefix)


def refresh_locked(db: Connection, document: Document) -> None:
    """Reread a changed document inside the caller's transaction, which holds the document's lock."""
    if db.scalar(_stale(document.id)):
        _store(db, document, _read(db, document))


def stale_among(db: Connection, document_ids: Select[tuple[str]]) -> list[str]:
    """Those that `refresh` would read."""
    return list(db.scalars(_stale(None).where(_documents.c.id.in_(document_ids))))


def _stale(document_id: str | None) -> Select[tuple[str]]:
    read = select(readings.c.document_id).where(
        readings.c.document_id == _documents.c.id,
        readings.c.revision == _documents.c.revision,
        readings.c.prescreen_result_id == func.coalesce(_documents.c.prescreen_result_id, 0),
        readings.c.version == VERSION,
    )
    stale = select(_documents.c.id).where(_CONFIRMED, ~read.exists())
    return stale.where(_documents.c.id == document_id) if document_id else stale


def _read(db: Connection, document: Document) -> "Reading":
    from contract_assets.features.calendar.queries.reading import read

    return read(db, document.id)


def _store(db: Connection, document: Document, reading: "Reading") -> None:
    rows = db.execute(select(obligations).where(obligations.c.document_id == document.id)).all()
    fresh = {id_of(document.id, proposal.key): proposal for proposal in reading.proposals}
    fresh = {key: proposal for key, proposal in fresh.items() if not _is_spent(db, key, proposal)}
    known = {row.id for row in rows}
    for row in rows:
        own, stored = obligations.c.id == row.id, Proposal.model_validate_json(row.proposal)
        proposal = fresh.pop(row.id, None) or _reworded(row, stored, fresh, known)
        if proposal is None and row.edits is None:
            db.execute(obligations.delete().where(own))
            continue
        has_source = proposal is not None or reading.stands(stored)
        content = (proposal or stored).model_dump_json()
        if (content, has_source) != (row.proposal, row.has_source):
            changes = {"proposal": content, "has_source": has_source, "revision": row.revision + 1}
            db.execute(obligations.update().where(own).values(**changes, changed_at=now()))
    for proposal in fresh.values():
        insert(db, document.id, proposal)
    db.execute(readings.delete().where(readings.c.document_id == document.id))
    read_from = {"revision": document.revision, "prescreen_result_id": document.prescreen_result_id or 0}
    db.execute(readings.insert(), {"document_id": document.id, "version": VERSION, **read_from})


def insert(db: Connection, document_id: str, proposal: Proposal) -> str:
    row = {
        "id": id_of(document_id, proposal.key),
        "document_id": document_id,
        "revision": 0,
        "changed_at": now(),
        "position": proposal.words[0].start if proposal.words else 0,
        "proposal": proposal.model_dump_json(),
        "has_source": True,
        "state": State.PROPOSED,
    }
    db.execute(obligations.insert(), row)
    return id_of(document_id, proposal.key)


def _is_spent(db: Connection, key: str, proposal: Proposal) -> bool:
    """Whether its words have been replaced, and nobody had confirmed its date or recorded its event."""
    duty = proposal.duty
    if proposal.replaced_on and proposal.replaced_on <= today():
        return db.scalar(select(obligations.c.state).where(obligations.c.id == key)) != State.CONFIRMED
    if not (duty.rhythm is Rhythm.EVENT and duty.ends and duty.ends < today()):
        return False
    return db.scalar(select(events.c.happened_on).where(events.c.obligation_id == key).limit(1)) is None


def _reworded(
    row: Row[Any], stored: Proposal, fresh: dict[str, Proposal], known: set[str]
) -> Proposal | None:
    """Takes from `fresh` what newer patterns read in the same words, so that a verdict stays with them."""
    if row.edits is None or not stored.key.isdigit():
        return None
    for key, proposal in fresh.items():
        if key not in known and proposal.key.isdigit() and proposal.is_within(stored.words):
            return fresh.pop(key).model_copy(update={"key": stored.key})
    return None
