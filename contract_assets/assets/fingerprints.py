"""Cheap fingerprints of each derived asset's inputs. A sensor compares them to see whether it is stale."""

from sqlalchemy import ColumnElement, Connection, func, select

from contract_assets.analysis.kinds import Kind
from contract_assets.features.calendar.queries import activity as calendar
from contract_assets.features.mfn.queries import activity as mfn
from contract_assets.ledger.columns import now
from contract_assets.ledger.counters import CONFIRMED_DELETIONS
from contract_assets.ledger.funds import REGISTER_CHANGES
from contract_assets.ledger.results import digest_of
from contract_assets.ledger.tables import commitments, counters, decisions, documents

_RECENT = 1000  # How many of the latest decisions are searched, which keeps the query cheap.


def of_eligibility(db: Connection) -> str:
    """A fingerprint of side letters, the register, MFN entries and the date. Empty without a register."""
    if db.scalar(select(commitments.c.id).limit(1)) is None:
        return ""
    imported, deleted = _counted(db, REGISTER_CHANGES), _counted(db, CONFIRMED_DELETIONS)
    settled = _last_settled(db, documents.c.kind != Kind.CONTRACT)
    return _dated(settled, imported, deleted, mfn.last_act(db))


def of_calendar(db: Connection) -> str:
    """A fingerprint of confirmations, calendar entries and the date. Empty until someone has reviewed."""
    deleted = _counted(db, CONFIRMED_DELETIONS)
    if not deleted and db.scalar(select(decisions.c.id).limit(1)) is None:
        return ""
    return _dated(_last_settled(db), deleted, calendar.last_act(db))


def _counted(db: Connection, name: str) -> object:
    return db.scalar(select(counters.c.value).where(counters.c.name == name))


def _last_settled(db: Connection, *conditions: ColumnElement[bool]) -> object:
    """The time of the latest confirmation or withdrawal among the last `_RECENT` decisions.

    If there is none, the result is a number that changes every `_RECENT` decisions. So a confirmation that
    has left that window between two ticks still changes the fingerprint.
    """
    newest = db.scalar(select(func.max(decisions.c.id))) or 0
    recent = select(decisions).where(decisions.c.id > newest - _RECENT).subquery()
    document = select(documents.c.id).where(documents.c.id == recent.c.document_id, *conditions)
    settled = select(recent.c.decided_at).where(
        recent.c.action.in_(("confirm", "withdraw")), document.exists()
    )
    return db.scalar(settled.order_by(recent.c.id.desc()).limit(1)) or newest // _RECENT


def _dated(*marks: object) -> str:
    return digest_of(*map(str, marks), str(now().astimezone().date()))
