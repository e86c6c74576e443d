"""Records which documents fail which asset check, so that a check need not read the whole archive."""

from collections.abc import Sequence
from enum import StrEnum

from sqlalchemy import Connection, Select, bindparam, func, select

from contract_assets.ledger.columns import now
from contract_assets.ledger.states import Review
from contract_assets.ledger.tables import documents, prescreen_results, shortfalls

_NOTE = shortfalls.insert()
_CLEAR = shortfalls.delete().where(
    shortfalls.c.document_id == bindparam("key"), shortfalls.c.check_name == bindparam("check")
)


class Check(StrEnum):
    EVERY_PAGE_READ = "every_page_read"
    FIELDS_FOUND = "fields_found"
    PRESCREEN_CURRENT = "prescreen_current"
    PARAGRAPHS_COVERED = "paragraphs_covered"
    SPANS_MATCH_TEXT = "spans_match_text"
    READERS_AGREE = "readers_agree"
    EVERY_FILE_ACCOUNTED_FOR = "every_file_accounted_for"


def note(
    db: Connection, document_id: str, check: Check, detail: str | None, *, keep_pass: bool = False
) -> None:
    """Record a document's result for a check: the reason why it fails, or None if it passes.

    A pass leaves no row, unless `keep_pass` asks for one with no detail, to show that the check was done.
    """
    db.execute(_CLEAR, {"key": document_id, "check": check})
    if detail or keep_pass:
        row = {"document_id": document_id, "check_name": check, "detail": detail or "", "noted_at": now()}
        db.execute(_NOTE, row)


def noted(check: Check) -> Select[tuple[str]]:
    """A query for the documents that have a row for the check."""
    return select(shortfalls.c.document_id).where(shortfalls.c.check_name == check)


def details(db: Connection, check: Check, ids: Sequence[str]) -> dict[str, str | None]:
    """The recorded results of up to a few hundred documents, with None for a pass."""
    rows = db.execute(noted(check).add_columns(shortfalls.c.detail).where(shortfalls.c.document_id.in_(ids)))
    return {key: detail or None for key, detail in rows}


def verdicts(db: Connection, check: Check, ids: Sequence[str]) -> dict[str, str | None]:
    """The same for documents that have all been checked, so that one without a row has passed."""
    return dict.fromkeys(ids) | details(db, check, ids)


def failing(db: Connection, check: Check, limit: int | None = None) -> tuple[int, dict[str, str]]:
    """How many documents fail the check, and the reasons of the most recent ones by id."""
    which = (shortfalls.c.check_name == check) & (shortfalls.c.detail != "")
    latest = select(shortfalls.c.document_id, shortfalls.c.detail).where(which)
    rows = db.execute(latest.order_by(shortfalls.c.noted_at.desc()).limit(limit))
    named = {key: detail for key, detail in rows}  # noqa: C416
    return db.scalar(select(func.count()).where(which)) or 0, named


def stale_prescreens(db: Connection, version: str, limit: int | None = None) -> tuple[int, dict[str, str]]:
    """How many unconfirmed documents were prescreened by another version, and some of them by id."""
    stale = (
        select(documents.c.id, prescreen_results.c.version)
        .join(prescreen_results, prescreen_results.c.id == documents.c.prescreen_result_id)
        .where(prescreen_results.c.version != version, documents.c.review != Review.CONFIRMED)
    )
    named = {key: f"prescreened by {old}, now {version}" for key, old in db.execute(stale.limit(limit))}
    return db.scalar(select(func.count()).select_from(stale.subquery())) or 0 if named else 0, named
