"""Taking a deleted document out of the S3 inbox: its objects, their old versions, and archives."""

import shutil
import tempfile
from collections.abc import Iterator, Set
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import IO

from sqlalchemy import Connection

from contract_assets.extraction.archive_editing import Content, Removal, contents
from contract_assets.features.deletion.acts.file_erasure import (
    newly_arrived,
    notes_on,
    search_file,
    without_removed_names,
)
from contract_assets.ledger import funds, inbox_archives, inbox_contents, inbox_objects
from contract_assets.ledger.documents import Document
from contract_assets.ledger.inbox_objects import InboxObject
from contract_assets.ledger.states import Source
from contract_assets.messages import Message
from contract_assets.messages.failures import Failure
from contract_assets.pipeline import refused_folder, s3_inbox
from contract_assets.pipeline.ingest import clean_name
from contract_assets.pipeline.s3_inbox import fingerprint_of
from contract_assets.settings import Settings
from contract_assets.store.s3 import Entry, S3Store, s3_failures
from contract_assets.system.disk import flush


@dataclass
class S3Erasure:
    """Removes one document from the S3 inbox. Its methods yield sentences on what stays."""

    settings: Settings
    store: S3Store
    db: Connection
    document: Document
    along: Set[Content]

    def own_objects(self) -> Iterator[str]:
        """Delete the objects that the document came as, and no other copy of its bytes."""
        for row in self._rows.values():
            if row.document_id == self.document.id:
                try:
                    self._delete(row.key, row.fingerprint)
                except Failure as failure:
                    # Without its row, the object would be taken in again as a new document.
                    inbox_objects.mark(self.db, *row._replace(document_id=None))
                    yield Message("deletion.not_removed", place=self._url(row.key), cause=failure.message)

    def other_copies(self) -> Iterator[str]:
        """Search archives, refused objects and old versions. Each is downloaded once, and then indexed."""
        indexed = inbox_contents.indexed(self.db)
        suspects = inbox_contents.may_hold(self.db, self.document.size, self.document.sha256)
        # The rows are read before the bucket is listed, so that a newly arrived object does not seem gone.
        keys = {*self._waiting, *(key for key, row in self._rows.items() if row.document_id is None)}
        versions = [v for v in self._versions(keys) if v.get("Size") and s3_inbox.is_inbox_file(v["Key"])]
        # Current versions go first, since rewriting one also deletes the old versions that equal it.
        for version in sorted(versions, key=lambda version: not version["IsLatest"]):
            fingerprint = fingerprint_of(version)
            if (fingerprint in indexed and fingerprint not in suspects) or not self._may_be_searched(version):
                continue
            try:
                yield from self._erase_from(version)
            except Failure as failure:
                yield Message("deletion.not_searched", place=self._url(version["Key"]), cause=failure.message)
        inbox_contents.forget(self.db, indexed - set(map(fingerprint_of, versions)))
        # The key or the refusal of an object that is gone may still name the document.
        for key in keys and keys - {entry["Key"] for entry in self._versions(keys) if "Size" in entry}:
            self._forget(key)

    @cached_property
    def _rows(self) -> dict[str, InboxObject]:
        folder = f"{self.settings.inbox}/"
        return {key: row for key, row in inbox_objects.by_key(self.db).items() if not key.startswith(folder)}

    @cached_property
    def _waiting(self) -> dict[str, str]:
        return inbox_archives.waiting(self.db, Source.S3)

    @cached_property
    def _stored(self) -> set[str]:
        return set(self.store.hashes())

    def _url(self, key: str) -> str:
        return f"s3://{self.store.bucket}/{key}"

    def _versions(self, keys: set[str]) -> list[Entry]:
        """Every object version in the inbox, and those of any `keys` that lie under an earlier prefix."""
        prefix = s3_inbox.inbox_prefix(self.settings)
        outside = [key for key in keys if not key.startswith(prefix)]
        earlier = [v for key in outside for v in self.store.versions(key) if v["Key"] == key]
        return self.store.versions(prefix) + earlier

    def _row_of(self, version: Entry) -> InboxObject | None:
        """The ledger's row for the object, if it records that the sensor read this very version."""
        row = self._rows.get(version["Key"])
        is_same = row and f"{row.fingerprint} ".startswith(f"{fingerprint_of(version)} ")
        return row if row and is_same and not s3_inbox.was_unreadable(row) else None

    def _may_be_searched(self, version: Entry) -> bool:
        if row := self._row_of(version):
            return row.document_id is None
        if not version["IsLatest"]:
            return True
        # A copy under another fund's prefix is a separate document that is not stored yet, so it stays.
        arrival = s3_inbox.arrival_at(version["Key"], self.settings, list(funds.names(self.db)))
        is_likely = version["Key"] in self._waiting or version["Size"] == self.document.size
        return is_likely and arrival.fund == self.document.fund

    def _erase_from(self, version: Entry) -> Iterator[str]:
        key, fingerprint = version["Key"], fingerprint_of(version)
        which = {} if version["IsLatest"] else {"VersionId": version["VersionId"]}
        answer = self.store.get_object(key, **which)
        if answer is None:
            return
        with tempfile.NamedTemporaryFile() as copy, tempfile.TemporaryFile() as rest:
            with s3_failures(), answer["Body"]:
                if answer["ETag"] != version["ETag"]:  # It was overwritten just now.
                    return
                shutil.copyfileobj(answer["Body"], copy)
            copy.flush()
            removal = search_file(Path(copy.name), self.document, self.along, rest, self.settings.limits)
            rest.seek(0)
            if not removal.removed:
                inbox_contents.add(self.db, fingerprint, contents(Path(copy.name), self.settings.limits))
                yield from notes_on(self._url(key), removal, self.document)
                return
            if not version["IsLatest"]:
                yield from self._save_unstored_files(key, removal, rest)
            elif removal.kept:
                self._replace(version, answer, removal, rest)
                yield from notes_on(self._url(key), removal, self.document)
            elif self._row_of(version) is None and key not in self._waiting:
                yield newly_arrived(self._url(key))
                return
        self._delete(key, fingerprint)
        # An old version still has the key's row if someone deleted the object by hand.
        is_row_stale = not removal.kept if version["IsLatest"] else self._row_of(version)
        if is_row_stale:
            self._forget(key)

    def _forget(self, key: str) -> None:
        inbox_objects.forget(self.db, key)
        inbox_archives.remove(self.db, key)

    def _replace(self, version: Entry, answer: Entry, removal: Removal, rest: IO[bytes]) -> None:
        """Overwrite an archive with its remaining files. Its encryption and ledger state are kept."""
        key = version["Key"]
        same = {name: answer[name] for name in ("ServerSideEncryption", "SSEKMSKeyId") if name in answer}
        self.store.put_object(key, rest, IfMatch=version["ETag"], **same)
        row, entry = self._row_of(version), self.store.entry(key)
        # Other bytes may have been put since. They differ in size, and are left to the sensor.
        if row is None or entry is None or entry["Size"] != rest.seek(0, 2):
            return
        inbox_contents.add(self.db, fingerprint_of(entry), {content for _, content in removal.kept})
        if row.refusal is None:
            inbox_objects.mark(self.db, key, fingerprint_of(entry), None)
        else:
            refused_as = s3_inbox.refused_as(entry, max_file_mb=int(row.fingerprint.split()[-1]))
            inbox_objects.mark(self.db, key, refused_as, without_removed_names(row.refusal, removal))

    def _save_unstored_files(self, key: str, removal: Removal, rest: IO[bytes]) -> Iterator[str]:
        """Before an archive's old version is deleted, save its files to refused/ if any is not stored."""
        if all(content.sha256 in self._stored for _, content in removal.kept):
            return
        reason = "The rest of an old version in the S3 inbox, which held a document since deleted.\n"
        path = refused_folder.new_place(self.settings.home, reason) / clean_name(key)[-100:]
        with path.open("wb") as file:
            shutil.copyfileobj(rest, file)
        for written in (path, path.parent, path.parent.parent):
            flush(written)
        yield Message("deletion.old_version", place=self._url(key), path=str(path))

    def _delete(self, key: str, fingerprint: str) -> None:
        self.store.delete_versions(key, lambda version: fingerprint_of(version) == fingerprint)
        inbox_contents.forget(self.db, [fingerprint])
