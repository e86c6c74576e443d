"""Keeping an index of the documents' texts up to date, such as the one that finds earlier versions.

An index is a cache that is filled outside the pipeline, so that it never slows down the intake.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from sqlalchemy import Connection, Select, Table, func, select

from contract_assets.ledger.columns import part_of, required
from contract_assets.ledger.database import Ledger
from contract_assets.ledger.tables import documents, metadata, texts


def entries_table(name: str) -> Table:
    """The table that holds, for each indexed document, the digest of the text that was indexed."""
    return Table(name, metadata, part_of("document_id", "documents.id", key=True), required("text_digest"))


@dataclass(frozen=True)
class TextIndex:
    entries: Table  # Made by `entries_table`.
    postings: Table  # The rows that a lookup reads.
    postings_of: Callable[[str], Iterable[dict[str, object]]]  # A text's rows, without the document's id.
    version: int  # Raise it when `postings_of` changes, and every text is indexed again.

    def count_unindexed(self, db: Connection) -> int:
        return db.scalar(select(func.count()).select_from(self._unindexed().subquery())) or 0

    def catch_up(self, ledger: Ledger, limit: int = 50) -> int:
        """Index up to `limit` new or changed texts, newest first, and return how many were indexed."""
        with ledger.reading() as db:
            due = db.execute(self._unindexed().order_by(documents.c.created_at.desc()).limit(limit)).all()
        if not due:
            return 0
        postings = {}
        for key, digest in due:
            with ledger.reading() as db:
                text = db.scalar(select(texts.c.text).where(texts.c.document_id == key))
            postings[key, digest] = [row | {"document_id": key} for row in self.postings_of(text or "")]
        with ledger.writing() as db:
            # A document may have been deleted or extracted again meanwhile. Lock and keep the others.
            current = self._digests().where(documents.c.id.in_([key for key, _ in due]))
            locked = db.execute(current.with_for_update(skip_locked=True))
            kept = {key: digest for key, digest in locked if (key, digest) in postings}
            for table, rows in (
                (self.postings, [row for entry in kept.items() for row in postings[entry]]),
                (self.entries, [{"document_id": key, "text_digest": kept[key]} for key in kept]),
            ):
                db.execute(table.delete().where(table.c.document_id.in_(kept)))
                if rows:
                    db.execute(table.insert(), rows)
        return len(kept)

    def _digests(self) -> Select[tuple[str, str]]:
        """Each document's id, and the digest that its entry has when it is up to date."""
        return select(documents.c.id, documents.c.text_digest + f":{self.version}")

    def _unindexed(self) -> Select[tuple[str, str]]:
        query = self._digests().outerjoin(self.entries, self.entries.c.document_id == documents.c.id)
        return query.where(query.selected_columns[1] != func.coalesce(self.entries.c.text_digest, ""))
