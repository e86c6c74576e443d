"""Records where files arrive, and reads which signatures, receipts and pages belong to which document."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import PurePosixPath

from sqlalchemy import Connection, exists, select

from contract_assets.extraction.clues import Clues
from contract_assets.extraction.models import ExtractionFacts, Signature
from contract_assets.language.frozen import Frozen
from contract_assets.ledger import documents, progress
from contract_assets.ledger.columns import now
from contract_assets.ledger.database import insert_unless_there
from contract_assets.ledger.documents import Document, in_chunks
from contract_assets.ledger.states import FAILED_FOR_GOOD, Companion
from contract_assets.ledger.tables import arrivals, texts
from contract_assets.ledger.tables import documents as rows

_INSERT = insert_unless_there(arrivals)


class CompanionFile(Frozen):
    """A companion, as the record of its document shows it."""

    id: str
    filename: str
    kind: Companion
    signatures: tuple[Signature, ...] = ()


def kind_of(clues: Clues | None) -> Companion | None:
    if clues is None:
        return None
    return Companion.SIGNATURE if clues.is_signature else Companion.RECEIPT


def has_arrived(db: Connection, document_id: str, place: str, filename: str) -> bool:
    same = (
        arrivals.c.document_id == document_id,
        arrivals.c.place == place,
        arrivals.c.name == filename.lower(),
    )
    return bool(db.scalar(select(exists().where(*same))))


def note_arrival(
    db: Connection,
    document: Document,
    place: str,
    filename: str,
    clues: Clues | None,
    owner: str | None = None,
) -> None:
    """Record an arrival. Unless `owner` is given, `owners.match` draws the conclusions."""
    if (kind := Companion.PAGE if owner else kind_of(clues)) and document.companion is None:
        document = documents.update(db, documents.get(db, document.id, lock=True), companion=kind)
        if document.status in FAILED_FOR_GOOD and clues:
            documents.retry(db, document.id)
        progress.reconsider(db, document)
    row = {
        "document_id": document.id,
        "place": place,
        "name": filename.lower(),
        "stem": PurePosixPath(filename.lower()).stem,
        "arrived_at": now(),
        "is_matched": owner is not None,
        "clues": clues and clues.model_dump_json(),
        "owner_id": owner,
    }
    db.execute(_INSERT, row)


def owner_at(db: Connection, place: str) -> str | None:
    return db.scalar(select(arrivals.c.owner_id).where(arrivals.c.place == place).limit(1))


def owners_of(db: Connection, ids: Sequence[str]) -> dict[str, list[str]]:
    found = defaultdict(list)
    for chunk in in_chunks(ids):
        query = select(arrivals.c.document_id, arrivals.c.owner_id).distinct().order_by(arrivals.c.owner_id)
        for key, owner in db.execute(
            query.where(arrivals.c.document_id.in_(chunk), arrivals.c.owner_id.is_not(None))
        ):
            found[key].append(owner)
    return found


def companions_of(db: Connection, ids: Sequence[str]) -> dict[str, list[CompanionFile]]:
    """Each document's companions, followed by theirs, such as the signature of a receipt."""
    found = _owned_by(db, ids)
    further = _owned_by(db, [each.id for own in found.values() for each in own])
    for own in found.values():
        own[:] = {each.id: each for each in (*own, *(it for one in own for it in further[one.id]))}.values()
    return found


def _owned_by(db: Connection, ids: Sequence[str]) -> dict[str, list[CompanionFile]]:
    query = (
        select(arrivals.c.owner_id, rows.c.id, rows.c.filename, rows.c.companion, texts.c.facts)
        .join(rows, rows.c.id == arrivals.c.document_id)
        .outerjoin(texts, texts.c.document_id == rows.c.id)
        .order_by(arrivals.c.name)
    )
    found = defaultdict(list)
    for chunk in in_chunks(ids):
        for owner, key, filename, kind, facts in db.execute(query.where(arrivals.c.owner_id.in_(chunk))):
            signatures = ExtractionFacts.model_validate_json(facts).signatures if facts else ()
            found[owner].append(CompanionFile(id=key, filename=filename, kind=kind, signatures=signatures))
    return found


def with_companions(db: Connection, ids: Sequence[str]) -> list[str]:
    """These documents, after the companions that belong to no others. A companion comes before its owner."""
    listed = list(dict.fromkeys(each.id for own in companions_of(db, ids).values() for each in own))
    owners, going = owners_of(db, listed), dict.fromkeys(reversed(ids))
    for key in listed * 2:  # A receipt's signature goes only once the receipt does.
        if going.keys() >= set(owners[key]):
            going[key] = None
    return list(reversed(going))
