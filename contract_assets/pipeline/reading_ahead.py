"""Has worker processes read a migrated home's texts, so that its rebuild has little more to do than save."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from typing import NamedTuple

from sqlalchemy import select

from contract_assets.amendments.models import Reading
from contract_assets.analysis.kinds import Kind
from contract_assets.ledger import documents, family_readings, results, text_search
from contract_assets.ledger.database import Ledger
from contract_assets.ledger.documents import Document
from contract_assets.ledger.tables import awaiting_rebuild
from contract_assets.pipeline import tasks
from contract_assets.pipeline.ledger_calls import read_in_parts
from contract_assets.pipeline.services import LedgerWorkers
from contract_assets.settings import Settings

_WORTH_SHARING = 200  # Documents. Each worker must first load the readers.


class ReadAhead(NamedTuple):
    document: Document  # As it was then. If it has changed since, the rest is of no use.
    entry: text_search.Entry
    family: Reading | None  # By the machine's terms.


def read_ahead(ledger: Ledger, settings: Settings) -> Iterator[dict[str, ReadAhead]]:
    """A few documents at a time, by their ids. Nothing, unless many wait to be indexed."""
    with ledger.reading() as db:
        ids = text_search.unindexed_among(db, select(awaiting_rebuild.c.document_id))
    if len(ids) >= _WORTH_SHARING:
        with closing(LedgerWorkers(settings, ledger)) as workers:
            yield from read_in_parts(workers, _read, ids)


def _read(ledger: Ledger, ids: Sequence[str]) -> dict[str, ReadAhead]:
    found = {}
    with ledger.reading() as db:
        # Another process may have done some meanwhile.
        left = select(awaiting_rebuild.c.document_id).where(awaiting_rebuild.c.document_id.in_(ids))
        known = family_readings.readings_of(db, ids)
        for document in documents.get_many(db, list(db.scalars(left))):
            text = results.load_extraction(db, document.id).text
            is_due = document.kind is Kind.CONTRACT and document.id not in known
            terms = results.load_prescreen(db, document) if is_due else None
            entry = text_search.entry_of(db.dialect, document.filename, text.text)
            found[document.id] = ReadAhead(document, entry, tasks.read_family(text, terms) if terms else None)
    return found
