"""The log of reviewers' decisions, and the optimistic lock that keeps one from overwriting another's."""

import getpass
from datetime import datetime
from typing import NamedTuple

from pydantic import JsonValue
from sqlalchemy import Connection, select

from contract_assets.language.frozen import Frozen
from contract_assets.ledger import documents
from contract_assets.ledger.columns import now
from contract_assets.ledger.documents import Document
from contract_assets.ledger.drafts import note_categories
from contract_assets.ledger.states import FINISHED, Review
from contract_assets.ledger.tables import decisions
from contract_assets.messages import Message


class ReviewRefused(Exception):
    """A person's action is not possible now. The code is stable, and the message names the remedy."""

    def __init__(self, code: str, message: Message) -> None:
        super().__init__(f"{code}: {message}")
        self.code, self.message = code, message


class ReviewDecision(Frozen):
    """One entry of the log, with the value before and after."""

    action: str
    subject: str | None
    reviewer: str
    decided_at: datetime
    machine_value: JsonValue
    person_value: JsonValue


class Act(NamedTuple):
    """A reviewer's request to change a document, with the revision that they were looking at."""

    document_id: str
    reviewer: str
    revision: int | None = None


def login_name() -> str:
    """The name of the system user who runs this process. It is the reviewer where nobody has logged in."""
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # A container's user id may have no name.
        return "local"


def begin(db: Connection, act: Act, *, at_rest: bool = True) -> Document:
    """Lock a document for a reviewer's change.

    Refuses one that has changed since they saw it, is confirmed or rejected or, with `at_rest`, is
    unfinished.
    """
    document = documents.get(db, act.document_id, lock=True)
    check_revision(document, act.revision)
    if document.review is not Review.PENDING:
        raise ReviewRefused("settled", Message("ledger.settled"))
    if at_rest and document.status not in FINISHED:
        raise ReviewRefused("not_ready", Message("ledger.not_ready"))
    return document


def check_revision(document: Document, seen: int | None) -> None:
    """Refuse if the document has changed since revision `seen`. None skips the check."""
    if seen is not None and seen != document.revision:
        raise ReviewRefused("conflict", Message("ledger.conflict"))


def log(
    db: Connection,
    document: Document,
    reviewer: str,
    action: str,
    *,
    subject: str | None = None,
    machine_value: JsonValue = None,
    person_value: JsonValue = None,
) -> Document:
    """Record a decision on a locked document, and raise its revision. Call it after the change."""
    row = ReviewDecision(
        action=action,
        subject=subject,
        reviewer=reviewer,
        decided_at=now(),
        machine_value=machine_value,
        person_value=person_value,
    )
    db.execute(decisions.insert(), {"document_id": document.id, **dict(row)})
    note_categories(db, document.id)
    return documents.update(db, document, revision=document.revision + 1)


def decisions_on(db: Connection, document_id: str) -> list[ReviewDecision]:
    columns = (decisions.c[name] for name in ReviewDecision.model_fields)
    rows = db.execute(select(*columns).where(decisions.c.document_id == document_id).order_by(decisions.c.id))
    return [ReviewDecision.model_validate(row._asdict()) for row in rows]
