"""How far OCR has come in the scans that are being read. It is kept with their open attempts."""

from sqlalchemy import Connection, select

from contract_assets.language.frozen import Frozen
from contract_assets.ledger.documents import Document
from contract_assets.ledger.states import Status
from contract_assets.ledger.tables import attempts, documents
from contract_assets.system.pacing import PagesRead


class ScanProgress(Frozen):
    pages_done: int
    pages_total: int  # Only those that need OCR.


def note(db: Connection, claimed: Document, pages: PagesRead) -> None:
    attempt = attempts.update().where(attempts.c.token == claimed.claim)
    db.execute(attempt.values(pages_done=pages.done, pages_total=pages.total))


def under_way(db: Connection) -> dict[str, ScanProgress]:
    """The progress of each scan that is being read, by its id."""
    rows = db.execute(
        select(documents.c.id, attempts.c.pages_done, attempts.c.pages_total)
        .join(attempts, attempts.c.token == documents.c.claim)
        .where(documents.c.status == Status.EXTRACTING, attempts.c.pages_total.is_not(None))
        .order_by(attempts.c.id)
    )
    return {key: ScanProgress(pages_done=done, pages_total=total) for key, done, total in rows}
