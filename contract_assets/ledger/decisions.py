"""The log of what people decided, and the guard against one overwriting another."""

import getpass
from datetime import datetime
from typing import NamedTuple

from pydantic import JsonValue
from sqlalchemy import Connection, select

from contract_assets.language.frozen import Frozen
from contract_assets.ledger import documents
from contract_assets.ledger.columns import now
from contract_assets.ledger.documents import Document
from contract_assets.ledger.states import GOT_THROUGH, Review
from contract_assets.ledger.tables import decisions


class ReviewRefused(Exception):
    """A decision that cannot be taken as things stand. The code is stable; the message names the remedy."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(f"{code}: {message}")
        self.code, self.message = code, message


class ReviewDecision(Frozen):
    action: str
    subject: str | None
    reviewer: str
    decided_at: datetime
    machine_value: JsonValue
    person_value: JsonValue


class Act(NamedTuple):
    """Who changes which document, and the revision that they were looking at."""

    document_id: str
    reviewer: str
    revision: int | None = None


def login_name() -> str:
    """Who acts where nobody has signed in: whoever runs this process."""
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # A container's user id may have no name.
        return "local"


def begin(db: Connection, act: Act, *, at_rest: bool = True) -> Document:
    """Lock a document that is open to a person's changes, and is as they saw it."""
    document = documents.get(db, act.document_id, lock=True)
    check_revision(document, act.revision)
    if document.review is not Review.PENDING:
        raise ReviewRefused("settled", "The document is confirmed or rejected. Withdraw that decision first.")
    if at_rest and document.status not in GOT_THROUGH:
        raise ReviewRefused("not_ready", "The document has not got through its stages. Wait, or retry it.")
    return document


def check_revision(document: Document, seen: int | None) -> None:
    """`seen` is the revision that the person was looking at, if the caller knows it."""
    if seen is not None and seen != document.revision:
        raise ReviewRefused(
            "conflict", "Another reviewer or a rerun has changed this document. Look at it again."
        )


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
    """Record a decision on a locked document, and raise its revision."""
    row = ReviewDecision(
        action=action,
        subject=subject,
        reviewer=reviewer,
        decided_at=now(),
        machine_value=machine_value,
        person_value=person_value,
    )
    db.execute(decisions.insert(), {"document_id": document.id, **dict(row)})
    return documents.update(db, document, revision=document.revision + 1)


def decisions_on(db: Connection, document_id: str) -> list[ReviewDecision]:
    columns = (decisions.c[name] for name in ReviewDecision.model_fields)
    rows = db.execute(select(*columns).where(decisions.c.document_id == document_id).order_by(decisions.c.id))
    return [ReviewDecision.model_validate(row._asdict()) for row in rows]
