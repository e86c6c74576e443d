"""Adds, finds and requeues the rows of the `documents` table."""

import hashlib
import re
import uuid
from collections.abc import Iterator, Sequence
from datetime import datetime
from pathlib import PurePath
from typing import Any, TypeVar

from sqlalchemy import Connection, Row, bindparam, exists, or_, select

from contract_assets.analysis.kinds import Kind
from contract_assets.language.frozen import Frozen
from contract_assets.language.transliteration import slug_of
from contract_assets.ledger import tables
from contract_assets.ledger.columns import now
from contract_assets.ledger.database import count_rows, insert_unless_there
from contract_assets.ledger.states import (
    FAILED_FOR_GOOD,
    Companion,
    Lane,
    Mode,
    Review,
    Source,
    Stage,
    Status,
)
from contract_assets.messages import Message
from contract_assets.messages.failures import FailureClass
from contract_assets.prescreen.models import Decision

_documents = tables.documents
_COLUMNS = _documents.columns.keys()
_BY_ID = select(_documents).where(_documents.c.id == bindparam("key"))
_LOCKED = _BY_ID.with_for_update()
_BY_CONTENT = select(_documents).where(
    _documents.c.sha256 == bindparam("sha256"), _documents.c.scope == bindparam("scope")
)
_UPDATE = _documents.update().where(_documents.c.id == bindparam("key"))
# Lists leave out a companion that has found its document, since that document shows it.
STANDS_ALONE = or_(
    _documents.c.companion.is_(None),
    ~exists().where(
        tables.arrivals.c.document_id == _documents.c.id, tables.arrivals.c.owner_id.is_not(None)
    ),
)
FUND_SLUG = r"[a-z0-9][a-z0-9_-]{0,63}"
NO_ERROR = {"error_code": None, "error_class": None, "error_message": None}
Id = TypeVar("Id", str, int)


class NotFound(LookupError):
    """What was asked for does not exist, or a prefix matches several things."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


class Document(Frozen):
    """A row of `documents`, where its columns are explained."""

    id: str
    sha256: str
    fund: str | None
    scope: str
    filename: str
    size: int
    source: Source
    depth: int
    correlation_id: str
    kind: Kind | None
    kind_given: bool
    mode: Mode
    our_side: str | None
    created_at: datetime
    status: Status
    stage: Stage | None
    lane: Lane
    attempts: int
    claim: str | None
    changed_at: datetime
    not_before: datetime | None
    requested_at: datetime | None
    error_code: str | None
    error_class: FailureClass | None
    error_message: Message | None
    text_digest: str | None
    prescreen_result_id: int | None
    routing: Decision | None
    report_id: int | None
    report_outdated: bool
    drafted_report_id: int | None
    review: Review
    revision: int
    companion: Companion | None = None

    @property
    def has_correctable_terms(self) -> bool:
        """Whether it is undecided, or a confirmed contract, whose terms in force follow a correction."""
        is_confirmed_contract = self.review is Review.CONFIRMED and self.kind is Kind.CONTRACT
        return self.review is Review.PENDING or is_confirmed_contract


class Arrival(Frozen):
    """How a file came in, and the options that the user gave with it."""

    source: Source
    fund: str | None = None
    kind: Kind | None = None
    mode: Mode = Mode.AUTO
    our_side: str | None = None
    depth: int = 0
    companion: Companion | None = None


def document_of(row: Row[Any]) -> Document:
    return Document.model_validate(dict(zip(_COLUMNS, row, strict=True)))


def check_fund_slug(slug: str) -> Message | None:
    """A message that says why this is not a valid slug, or None if it is."""
    if re.fullmatch(FUND_SLUG, slug):
        return None
    example = slug_of(slug) or "fund-ii"
    return Message("ledger.fund_slug", example=example)


def in_chunks(ids: Sequence[Id], size: int = 500) -> Iterator[Sequence[Id]]:
    """Split ids into chunks, since a database limits the parameters of one statement."""
    return (ids[start : start + size] for start in range(0, len(ids), size))


def with_content(db: Connection, sha256: str, fund: str | None) -> Document | None:
    """The document that has these bytes in this fund, if there is one."""
    row = db.execute(_BY_CONTENT, {"sha256": sha256, "scope": fund or ""}).first()
    return document_of(row) if row else None


def add(db: Connection, sha256: str, size: int, filename: str, arrival: Arrival) -> tuple[Document, bool]:
    """Add a row for stored bytes unless one exists. Returns the document and whether it is new."""
    if arrival.fund:
        db.execute(insert_unless_there(tables.funds), {"slug": arrival.fund})
    mark = hashlib.sha256(f"{arrival.fund}/{sha256}".encode()).hexdigest() if arrival.fund else sha256
    values = {
        **arrival.model_dump(),
        "sha256": sha256,
        "scope": arrival.fund or "",
        "filename": filename,
        "size": size,
        "correlation_id": uuid.uuid4().hex,
        "kind_given": arrival.kind is not None,
        "created_at": now(),
        "changed_at": now(),
        "status": Status.QUEUED,
        "stage": Stage.RAW_DOCUMENT,
        "lane": Lane.QUICK,
        "attempts": 0,
        "report_outdated": False,
        "review": Review.PENDING,
        "revision": 0,
    }
    for digits in (12, 64):  # Use the whole hash if another document has the short id.
        key = f"{slug_of(PurePath(filename).stem) or 'document'}-{mark[:digits]}"
        db.execute(insert_unless_there(_documents), {**values, "id": key})
        if document := with_content(db, sha256, arrival.fund):
            return document, document.correlation_id == values["correlation_id"]
    raise AssertionError("two contents with one SHA-256")


def get(db: Connection, document_id: str, *, lock: bool = False) -> Document:
    """Load a document. With `lock`, nobody else can change it until the transaction ends."""
    row = db.execute(_LOCKED if lock else _BY_ID, {"key": document_id}).first()
    if row is None:
        raise NotFound(Message("ledger.no_document", id=repr(document_id)))
    return document_of(row)


def get_many(db: Connection, ids: Sequence[str]) -> list[Document]:
    """The documents with these ids, in the same order. Unknown ids are skipped."""
    found = {
        row.id: document_of(row)
        for chunk in in_chunks(ids)
        for row in db.execute(select(_documents).where(_documents.c.id.in_(chunk)))
    }
    return [found[key] for key in ids if key in found]


def find(db: Connection, prefix: str) -> Document:
    """The one document whose id starts with the prefix. Raises NotFound for none or several."""
    starts_so = _documents.c.id.startswith(prefix, autoescape=True)
    matches = list(db.scalars(select(_documents.c.id).where(starts_so).order_by(_documents.c.id).limit(6)))
    if len(matches) > 1 and prefix not in matches:
        raise NotFound(Message("ledger.several_documents", prefix=repr(prefix), ids=matches))
    return get(db, matches[0] if matches and prefix else prefix)


def ids_with(db: Connection, statuses: Sequence[Status] = ()) -> list[str]:
    """The ids of the documents with these statuses, or of all documents, oldest first."""
    query = select(_documents.c.id).order_by(_documents.c.created_at, _documents.c.id)
    return list(db.scalars(query.where(_documents.c.status.in_(statuses)) if statuses else query))


def newest(db: Connection, statuses: Sequence[Status], limit: int) -> tuple[list[str], int]:
    """The last `limit` ids that `ids_with` would return, and their count. Owned companions are left out."""
    which = _documents.c.status.in_(statuses) & STANDS_ALONE if statuses else STANDS_ALONE
    query = (
        select(_documents.c.id).where(which).order_by(_documents.c.created_at.desc(), _documents.c.id.desc())
    )
    return list(db.scalars(query.limit(limit or None)))[::-1], count_rows(db, _documents, which)


def update(db: Connection, document: Document, **changes: Any) -> Document:
    """Change a row that this transaction has locked."""
    db.execute(_UPDATE, {"key": document.id, **changes})
    return document.model_copy(update=changes)


def queue_at(db: Connection, document: Document, stage: Stage) -> Document:
    """Put an unclaimed document in the queue, and reset its count of attempts."""
    return update(
        db,
        document,
        status=Status.QUEUED,
        stage=stage,
        lane=Lane.QUICK,
        attempts=0,
        changed_at=now(),
        not_before=None,
        requested_at=None,
        **NO_ERROR,
    )


def retry(db: Connection, document_id: str) -> bool:
    """Queue a document that failed or waits. Returns False if it is finished or being processed."""
    document = get(db, document_id, lock=True)
    if document.stage is None or document.status not in (*FAILED_FOR_GOOD, Status.QUEUED):
        return False
    queue_at(db, document, document.stage)
    return True


def link_attachment(db: Connection, mail_id: str, document_id: str) -> None:
    link = {"mail_id": mail_id, "document_id": document_id}
    db.execute(insert_unless_there(tables.attachments), link)


def attachments_of(db: Connection, mail_ids: Sequence[str]) -> list[str]:
    """The ids of the attachments of these mails, including those of attached mails."""
    links = tables.attachments.c
    found: dict[str, None] = {}
    while mail_ids:
        inside = [
            key
            for chunk in in_chunks(mail_ids)
            for key in db.scalars(
                select(links.document_id).where(links.mail_id.in_(chunk)).order_by(links.document_id)
            )
        ]
        mail_ids = [key for key in inside if key not in found]
        found.update(dict.fromkeys(inside))
    return list(found)
