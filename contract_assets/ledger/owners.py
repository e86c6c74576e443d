"""Finds the document that each detached signature and receipt belongs to, whichever of them came first.

The owner is the nearest file that it is named after or names; else the file whose hash the signature states;
else the only document beside it. A receipt's signature belongs to the receipt.
"""

import re
from datetime import timedelta
from pathlib import PurePosixPath
from typing import Any

from sqlalchemy import Connection, Row, bindparam, or_, select

from contract_assets.extraction.clues import Clues
from contract_assets.ledger import places
from contract_assets.ledger.columns import now
from contract_assets.ledger.states import Companion
from contract_assets.ledger.tables import arrivals, documents

_TOGETHER = timedelta(minutes=10)  # Files that reach one place within this time came together.
_OPEN_FOR = timedelta(days=1)  # For this long, a better owner may still come and take a companion over.
_MOST_NEIGHBOURS = 50
_BOUNDARY = re.compile(r"\.|[ _(-](?![ _(№-]{0,4}\d)")  # "Lease 2.sig" is not named after "Lease.pdf".
_DOCUMENT_ENDING = re.compile(
    r"\.(?:pdf|docx?|rtf|odt|txt|xlsx?|xml|html?|jpe?g|png|tiff?|zip|rar|7z)(?=[._ (-])"
)
_COPY_FOR_READING = re.compile(r"печатн|протокол передачи|print|визуализац")

_ROWS = select(arrivals, documents.c.scope, documents.c.sha256, documents.c.companion).join(
    documents, documents.c.id == arrivals.c.document_id
)
_UPDATE = arrivals.update().where(*(key == bindparam(f"its_{key.name}") for key in arrivals.primary_key))
_Arrived = Row[Any]


def match(db: Connection) -> None:
    """Settle the owners of the companions that files have newly arrived for, or as."""
    new = db.execute(_ROWS.where(~arrivals.c.is_matched)).all()
    if not new:
        return
    is_open = or_(
        arrivals.c.owner_id.is_(None), ~arrivals.c.is_matched, arrivals.c.arrived_at > now() - _OPEN_FOR
    )
    which = documents.c.companion.in_([Companion.SIGNATURE, Companion.RECEIPT]), arrivals.c.clues.is_not(None)
    news = {key for row in new for key in (row.sha256, row.name, row.stem)}
    news |= {place for place in {row.place for row in new} if not _is_crowded(db, place)}
    # Signatures go first, since a receipt prefers the document that is signed.
    waiting = _ROWS.where(*which, is_open).order_by(documents.c.companion.desc())
    for row in db.execute(waiting).all():
        clues = Clues.model_validate_json(row.clues)
        has_news = not news.isdisjoint([clues.sha256, *_names(row, clues)]) or (
            (row.owner_id is None or now() - row.arrived_at < _TOGETHER)
            and not news.isdisjoint(places.outwards(row.place))
        )
        if has_news or not row.is_matched:
            owner = _by_name(db, row, clues) or _by_hash(db, row, clues) or _beside(db, row, clues)
            if owner != row.owner_id:
                db.execute(_UPDATE, _key_of(row) | {"owner_id": owner})
    db.execute(_UPDATE, [_key_of(row) | {"is_matched": True} for row in new])


def _is_crowded(db: Connection, place: str) -> bool:
    """Whether so many documents have just come here that one more changes nothing for their neighbours."""
    recent = arrivals.c.place == place, arrivals.c.arrived_at > now() - _TOGETHER
    last = _ROWS.where(*recent, documents.c.companion.is_(None)).offset(_MOST_NEIGHBOURS).limit(1)
    return db.execute(last).first() is not None


def _key_of(row: _Arrived) -> dict[str, object]:
    return {f"its_{column.name}": getattr(row, column.name) for column in arrivals.primary_key}


def _by_hash(db: Connection, row: _Arrived, clues: Clues) -> str | None:
    if clues.sha256 is None:
        return None
    return db.scalar(
        select(documents.c.id).where(documents.c.sha256 == clues.sha256, documents.c.scope == row.scope)
    )


def _names(row: _Arrived, clues: Clues) -> set[str]:
    """The names, with or without an extension, that the owner may have."""
    stated = {PurePosixPath(name.replace("\\", "/")).name.strip().lower() for name in clues.names}
    if ending := _DOCUMENT_ENDING.search(row.name):
        return {row.name[: ending.end()], *stated}
    return {row.name[: found.start()] for found in _BOUNDARY.finditer(row.name)} | stated


def _by_name(db: Connection, row: _Arrived, clues: Clues) -> str | None:
    names = _names(row, clues)
    may_own = documents.c.companion.is_(None)
    query = _ROWS.where(
        arrivals.c.stem.in_(names | {PurePosixPath(name).stem for name in names}),
        arrivals.c.place.startswith(places.outwards(row.place)[-1]),
        documents.c.scope == row.scope,
        may_own | (documents.c.companion != Companion.SIGNATURE) if clues.is_signature else may_own,
    )
    ranked = [
        (
            other.sha256 != clues.sha256,
            steps,
            -max(map(len, shared)),
            abs(other.arrived_at - row.arrived_at),
            other.document_id,
        )
        for other in db.execute(query)
        if (shared := names & {other.name, other.stem})
        and (steps := places.distance(row.place, other.place)) is not None
    ]
    return str(min(ranked)[-1]) if ranked else None


def _beside(db: Connection, row: _Arrived, clues: Clues) -> str | None:
    if clues.is_signature and _DOCUMENT_ENDING.search(row.name):
        return None  # It is the signature of a file that has not come.
    together = arrivals.c.arrived_at.between(row.arrived_at - _TOGETHER, row.arrived_at + _TOGETHER)
    for place in places.outwards(row.place):
        there = _ROWS.where(
            arrivals.c.place == place, documents.c.scope == row.scope, documents.c.companion.is_(None)
        ).limit(_MOST_NEIGHBOURS)
        found = db.execute(there.where(together)).all()
        if not found and place == row.place:
            found = db.execute(there).all()
        if not found:
            continue
        ids = {other.document_id for other in found if not _COPY_FOR_READING.search(other.name)}
        ids = ids or {other.document_id for other in found}
        if len(ids) > 1 and not clues.is_signature and len(found) < _MOST_NEIGHBOURS:
            signed = _ROWS.where(arrivals.c.owner_id.in_(ids), documents.c.companion == Companion.SIGNATURE)
            ids = {signature.owner_id for signature in db.execute(signed)}
        return ids.pop() if len(ids) == 1 else None
    return None
