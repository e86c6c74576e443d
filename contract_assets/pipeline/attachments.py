"""Stores an email's attachments, each as a document that is linked to the email."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from io import BytesIO

from sqlalchemy import Connection

from contract_assets.extraction import archives
from contract_assets.extraction.clues import Clues, clues_in
from contract_assets.extraction.models import Extraction
from contract_assets.ledger import companions, documents, owners, places, progress
from contract_assets.ledger.documents import Arrival, Document
from contract_assets.ledger.states import Source
from contract_assets.messages import Message
from contract_assets.pipeline.ingest import clean_name, place_in_archive
from contract_assets.pipeline.services import Services


@dataclass(frozen=True)
class StoredAttachment:
    filename: str
    sha256: str
    size: int
    place: str
    clues: Clues | None


def store_all(
    services: Services, mail: Document, extraction: Extraction
) -> tuple[Extraction, list[StoredAttachment]]:
    """Store the attachments' bytes. An attachment that cannot be stored becomes a warning on the email."""
    if not extraction.attachments:
        return extraction, []
    stored, warnings = [], list(extraction.facts.warnings)
    for place, (path, data, failure) in _files_of(services, mail, extraction):
        name = clean_name(path)
        if mail.depth >= services.settings.limits.nesting:
            warnings.append(Message("pipeline.attachment_too_deep", name=name))
        elif data is None:
            warnings.append(
                Message("pipeline.attachment_unread", name=name, why=failure.message if failure else "")
            )
        else:
            sha256 = hashlib.sha256(data).hexdigest()
            services.store.put(sha256, BytesIO(data))
            stored.append(
                StoredAttachment(name, sha256, len(data), place, clues_in(data, services.settings.limits))
            )
    facts = extraction.facts.model_copy(update={"warnings": tuple(warnings)})
    return replace(extraction, facts=facts, attachments=()), stored


def _files_of(
    services: Services, mail: Document, extraction: Extraction
) -> Iterator[tuple[str, archives.Member]]:
    """Each attached file, or file of an attached archive, after its place."""
    place = places.bundle_in(Source.MAIL, mail.sha256)
    for attachment in extraction.attachments:
        name, data = attachment.filename, attachment.data
        if archives.is_archive(data):
            for member in archives.members(data, services.settings.limits):
                yield (
                    place_in_archive(place, name, len(data), member.path),
                    member._replace(path=member.path or name),
                )
        else:
            yield place, archives.Member(name, data, None)


def register(db: Connection, mail: Document, attached: list[StoredAttachment]) -> None:
    """Add the attachments' rows in the transaction that saves the email, so both are saved or neither."""
    arrival = Arrival(
        source=Source.MAIL,
        fund=mail.fund,
        kind=mail.kind if mail.kind_given else None,
        mode=mail.mode,
        our_side=mail.our_side,
        depth=mail.depth + 1,
    )
    for attachment in attached:
        document, _ = documents.add(db, attachment.sha256, attachment.size, attachment.filename, arrival)
        progress.arrive_again(db, document.id, arrival)
        documents.link_attachment(db, mail.id, document.id)
        companions.note_arrival(db, document, attachment.place, attachment.filename, attachment.clues)
    if attached:
        owners.match(db)
