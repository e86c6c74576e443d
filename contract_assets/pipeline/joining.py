"""Joins pictures of one contract's pages into one document. Each picture is kept as a companion of it."""

import hashlib
import re
from collections.abc import Iterable, Iterator, Sequence
from io import BytesIO
from pathlib import PurePosixPath

from contract_assets.extraction import archives
from contract_assets.extraction.detect import is_picture
from contract_assets.extraction.joined import not_joined, to_pdf
from contract_assets.extraction.refusals import check_size, unsupported
from contract_assets.ledger import companions, documents, places, results
from contract_assets.ledger.documents import Arrival
from contract_assets.ledger.states import Companion, Lane
from contract_assets.messages import Message
from contract_assets.messages.failures import Failure
from contract_assets.pipeline.ingest import clean_name, ingest
from contract_assets.pipeline.receipts import Accepted, Refused
from contract_assets.pipeline.services import Services
from contract_assets.store.port import read_verified

File = tuple[str, bytes]  # A path and its content.


def natural_order(path: str) -> list[str | int]:
    """A key that puts "page 2" before "page 10", and "scan.jpg" before "scan (2).jpg"."""
    stem = path.lower().removesuffix(PurePosixPath(path.lower()).suffix)
    return [int(part) if n % 2 else part for n, part in enumerate(re.split(r"([0-9]{1,30})", stem))]


def join_files(services: Services, files: Iterable[File], arrival: Arrival) -> list[Accepted]:
    """Join pictures, and those in archives. Returns the receipts of the document and then of its pages.

    Raises `Failure`, and stores nothing, if any file is not a sound picture.
    """
    found = sorted(_pictures(services, files), key=lambda file: natural_order(file[0]))
    pages: dict[str, File] = {}
    for path, data in found:
        pages.setdefault(hashlib.sha256(data).hexdigest(), (clean_name(path), data))
    if len(pages) < 2:
        raise _too_few()
    place = places.inside("joined", [" ".join([arrival.fund or "", *pages])])
    with services.ledger.reading() as db:
        owner = companions.owner_at(db, place)
        known = owner and documents.get(db, owner)
        stored = filter(None, (documents.with_content(db, sha256, arrival.fund) for sha256 in pages))
        if not known and (worked_on := [it.id for it in stored if results.has_persons_work(db, it.id)]):
            raise Failure.permanent("unsupported", Message("pipeline.page_has_work", ids=worked_on))
    pictures, settings = list(pages.values()), services.settings
    if known:  # Another version of a library could write other bytes, and so a second document.
        pdf = read_verified(services.store, known.sha256)
    else:
        pdf = services.workers[Lane.QUICK].call(settings.ocr_seconds, to_pdf, pictures, settings.limits)
    first, last = (PurePosixPath(name).stem[:100] for name, _ in (pictures[0], pictures[-1]))
    receipts = [_accepted(services, f"{first} - {last}.pdf", pdf, arrival)]
    as_page = arrival.model_copy(update={"companion": Companion.PAGE})
    receipts += [_accepted(services, name, data, as_page) for name, data in pictures]
    with services.ledger.writing() as db:
        for number, page in enumerate(receipts[1:], 1):
            document = documents.get(db, page.document_id)
            companions.note_arrival(db, document, place, f"{number:04}", None, receipts[0].document_id)
    return receipts


def join_stored(services: Services, ids: Sequence[str]) -> list[Accepted]:
    """Join pictures that are documents already. The new document takes the options of the first."""
    with services.ledger.reading() as db:
        found = [documents.get(db, key) for key in ids]
    if len(found) < 2:
        raise _too_few()
    if len({document.fund for document in found}) > 1:
        raise Failure.permanent("unsupported", Message("pipeline.pages_of_two_funds"))
    first = found[0]
    kind = first.kind if first.kind_given else None
    arrival = Arrival(
        source=first.source, fund=first.fund, kind=kind, mode=first.mode, our_side=first.our_side
    )
    return join_files(
        services, ((it.filename, read_verified(services.store, it.sha256)) for it in found), arrival
    )


def _too_few() -> Failure:
    return Failure.permanent("unsupported", Message("pipeline.too_few_pages"))


def _pictures(services: Services, files: Iterable[File]) -> Iterator[File]:
    limits, size = services.settings.limits, 0
    for name, content in files:
        is_archive = archives.is_archive(content)
        members = archives.members(content, limits) if is_archive else [archives.Member("", content, None)]
        for path, data, failure in members:
            if not data or not is_picture(data):
                raise not_joined(clean_name(path or name), failure or unsupported("page"))
            check_size(size := size + len(data), limits)
            yield f"{name}/{path}" if path else name, data


def _accepted(services: Services, name: str, data: bytes, arrival: Arrival) -> Accepted:
    if isinstance(receipt := ingest(services, BytesIO(data), name, arrival), Refused):
        raise receipt.failure
    return receipt
