"""Receipts say whether each ingested file was accepted or refused. They turn into the records users see."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from contract_assets.ledger import documents, records
from contract_assets.ledger.database import Ledger
from contract_assets.ledger.records import Record
from contract_assets.ledger.states import Status
from contract_assets.messages import Message
from contract_assets.messages.failures import Failure


@dataclass(frozen=True)
class Accepted:
    filename: str
    document_id: str
    duplicate: bool
    note: Message | None = None  # What came of giving a known file another kind.


@dataclass(frozen=True)
class Refused:
    """A file that was refused at ingest. Nothing of it is stored."""

    filename: str
    failure: Failure


Receipt = Accepted | Refused


def records_of(ledger: Ledger, receipts: Sequence[Receipt], **parts: Any) -> Iterator[Record]:
    """The record of each receipt, in order. An email's record is followed by those of its attachments."""
    for start in range(0, len(receipts), 50):
        chunk = receipts[start : start + 50]
        with ledger.reading() as db:
            ids = [receipt.document_id for receipt in chunk if isinstance(receipt, Accepted)]
            stored = {record.id: record for record in records.load(db, ids, **parts)}
        for receipt in chunk:
            if isinstance(receipt, Refused):
                yield Record.of_refusal(receipt.filename, receipt.failure)
            elif (record := stored.get(receipt.document_id)) is None:
                gone = Failure.permanent("deleted", Message("pipeline.deleted"))
                yield Record.of_refusal(receipt.filename, gone)
            else:
                yield record.as_duplicate(receipt.filename, receipt.note) if receipt.duplicate else record
                if record.attachments:
                    with ledger.reading() as db:
                        inside = documents.attachments_of(db, [receipt.document_id])
                    for attached in records.stream(ledger, inside, **parts):
                        yield attached.as_duplicate(attached.filename) if receipt.duplicate else attached


def json_lines_of(ledger: Ledger, receipts: Sequence[Receipt]) -> list[tuple[Status, str]]:
    return [(record.status, record.json_line()) for record in records_of(ledger, receipts)]
