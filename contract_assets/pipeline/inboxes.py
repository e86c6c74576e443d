"""What the folder inbox and the S3 inbox share: the meaning of a file's path, and the queue of archives."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence

from contract_assets.analysis.kinds import Kind
from contract_assets.ledger import inbox_archives
from contract_assets.ledger.documents import FUND_SLUG, Arrival
from contract_assets.ledger.states import Source
from contract_assets.pipeline.ingest import match_companions
from contract_assets.pipeline.receipts import Receipt
from contract_assets.pipeline.services import Services


def arrival_of(folders: Sequence[str], funds: Collection[str], source: Source) -> Arrival:
    """The fund and the kind that an inbox path gives, as in `[FUND/][KIND/]…/file`.

    The first folder names a fund only if that fund is known or a kind's folder follows it. So a folder such
    as "scans" or "2025" creates no fund.
    """
    first, second = (*(folder.lower() for folder in folders), "", "")[:2]
    kinds = {kind.value: kind for kind in Kind}
    if first in kinds:
        return Arrival(source=source, kind=kinds[first])
    if first in funds or (second in kinds and re.fullmatch(FUND_SLUG, first)):
        return Arrival(source=source, fund=first, kind=kinds.get(second))
    return Arrival(source=source, kind=kinds.get(second))


def queue_archive(services: Services, source: Source, key: str, fingerprint: str) -> list[Receipt]:
    """Leave an archive for a run to unpack. It has no receipts yet, so the list is empty."""
    with services.ledger.writing() as db:
        inbox_archives.enqueue(db, source, key, fingerprint)
    return []


def unpack_queued(
    services: Services, source: Source, unpack: Callable[[str, str], list[Receipt]]
) -> Iterator[list[Receipt]]:
    """Call `unpack` with each queued archive's key and fingerprint, and yield the receipts.

    An archive leaves the queue only when it is done. If a run is interrupted, the next one starts the
    archive again, and the files that were already stored count as duplicates.
    """
    with services.ledger.reading() as db:
        waiting = inbox_archives.waiting(db, source)
    for key, fingerprint in waiting.items():
        # It moves to the end of the queue first, so an archive that crashes the run blocks no other.
        queue_archive(services, source, key, fingerprint)
        receipts = unpack(key, fingerprint)
        match_companions(services)
        with services.ledger.writing() as db:
            inbox_archives.remove(db, key)
        yield receipts
