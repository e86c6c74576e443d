"""The full-text index: FTS5 on SQLite, and a GIN index of text search vectors on Postgres.

Both engines index the same keys, which `language/search_keys.py` makes, and only look them up. So they find
the same documents in the same order. A document's row is written in the transaction that stores its text.
An amended contract has one more row for each period, with the changed paragraphs as they then read.
"""

import math
from bisect import bisect_right
from collections import Counter
from collections.abc import Collection, Sequence
from datetime import date
from functools import cache
from typing import NamedTuple

from sqlalchemy import (
    ColumnElement,
    Connection,
    Dialect,
    Select,
    Text,
    any_,
    bindparam,
    cast,
    exists,
    func,
    select,
    text,
)

from contract_assets.language.search_keys import BREAK, keys_of
from contract_assets.language.search_terms import Phrase, Search, Term, spaced
from contract_assets.ledger import text_pairs
from contract_assets.ledger.documents import Document
from contract_assets.ledger.tables import documents, search_keys, search_pairs, texts

ENGINE_OBJECTS = "search_engine"  # Opens the names of the tables and indexes that only one database has.
# For ranking, a word that a text has this often gets one more key, with the number of its step.
_STEPS = (3, 6, 12)
_WEIGHTS = {0: 4.0, 1: 1.0, 2: 2.0, 3: 3.0}  # By step. 0 is for a word of the file's name.
_MOST_RANKED_WORDS = 6
_CLOSELY_READ = 100  # Among so many of the best, those that have the words side by side come first.

_ADD, _ADD_PAIRS = search_keys.insert().returning(search_keys.c.id), search_pairs.insert()
_IS_OWN_TEXT = search_keys.c.first_day.is_(None)
_IS_INDEXED = select(exists().where(search_keys.c.document_id == bindparam("key"), _IS_OWN_TEXT))
_FORGET_NEW_WORDS = search_keys.delete().where(search_keys.c.document_id == bindparam("key"), ~_IS_OWN_TEXT)
# Each gives the rows' ids as one text, which is many times quicker to fetch than a row for each.
_ON_SQLITE = text("SELECT group_concat(rowid, ' ') FROM search_engine WHERE search_engine MATCH :query")
# A vector holds a megabyte at most, so a longer text is read instead. The conditions are the indexes'.
_ON_POSTGRES = (
    "SELECT string_agg(CAST(id AS text), ' ') FROM (SELECT id FROM search_keys"
    " WHERE octet_length(keys) < 1000000"
    " AND array_to_tsvector(string_to_array(btrim(keys), ' ')) @@ CAST(:query AS tsquery)"
    " UNION ALL SELECT id FROM search_keys"
    " WHERE octet_length(keys) >= 1000000 AND strpos(keys, :phrase) > 0) AS found"
)
_WITH_PAIRS = (
    " LEFT JOIN search_pairs USING (id) WHERE signature IS NULL"
    " OR NOT EXISTS (SELECT FROM unnest(:bits) AS bit WHERE get_bit(signature, bit) = 0)"
)


class Entry(NamedTuple):
    """What the index holds of a text. It is slow to make, so make it before a lock is taken."""

    keys: str
    signature: bytes | None = None  # Only Postgres has one.


def entry_of(dialect: Dialect, filename: str, content: str) -> Entry:
    keys = indexed_keys(filename, content)
    if dialect.name == "sqlite":
        return Entry(keys)
    words = keys.rpartition(BREAK)[0].split()
    return Entry(keys + " ".join([*text_pairs.repeated_runs(words), ""]), text_pairs.signature_of(words))


def add(db: Connection, document_id: str, entry: Entry, **period: date) -> None:
    added = db.scalar(_ADD, {"document_id": document_id, "keys": entry.keys, **period})
    if entry.signature:
        db.execute(_ADD_PAIRS, {"id": added, "signature": entry.signature})


def unindexed_among(db: Connection, ids: Select[tuple[str]]) -> list[str]:
    is_indexed = exists().where(search_keys.c.document_id == documents.c.id, _IS_OWN_TEXT)
    unindexed = select(documents.c.id).where(documents.c.text_digest.is_not(None), ~is_indexed)
    return list(db.scalars(unindexed.where(documents.c.id.in_(ids)).order_by(documents.c.id)))


def add_if_missing(db: Connection, document: Document, entry: Entry | None = None) -> None:
    if not document.text_digest or db.scalar(_IS_INDEXED, {"key": document.id}):
        return
    if entry is None:
        content = db.scalars(select(texts.c.text).where(texts.c.document_id == document.id)).one()
        entry = entry_of(db.dialect, document.filename, content)
    add(db, document.id, entry)


def add_new_words(db: Connection, document_id: str, changed: str, first_day: date, last_day: date) -> None:
    add(db, document_id, entry_of(db.dialect, "", changed), first_day=first_day, last_day=last_day)


def forget_new_words(db: Connection, document_id: str) -> None:
    db.execute(_FORGET_NEW_WORDS, {"key": document_id})


def new_keys_by_document(db: Connection, ids: Sequence[str], day: date) -> dict[str, str]:
    """Those of the contracts that are amended on this day, each with the keys of its changed paragraphs."""
    return _keys_where(db, ids, _holds_on(day))


def indexed_keys(filename: str, content: str) -> str:
    """The text's passages, then one for the file's name, and one of the keys for ranking."""
    body, name = keys_of(content), keys_of(filename)
    frequent = [
        f"{key}_{bisect_right(_STEPS, count)}"
        for key, count in Counter(body.split()).items()
        if count >= _STEPS[0] and _is_ranked(key)
    ]
    return " ".join(
        ["", *filter(None, (body.strip(), BREAK, name.strip(), BREAK)), *frequent]
        + [f"{key}_0" for key in name.split()]
        + [""]
    )


def purge(db: Connection) -> None:
    """Drop deleted documents' keys from FTS5, which only marks them as deleted until it merges its parts."""
    if db.dialect.name == "sqlite":
        db.exec_driver_sql("INSERT INTO search_engine(search_engine) VALUES ('optimize')")


def keys_by_document(db: Connection, ids: Sequence[str]) -> dict[str, str]:
    return _keys_where(db, ids, _IS_OWN_TEXT)


def _keys_where(db: Connection, ids: Sequence[str], condition: ColumnElement[bool]) -> dict[str, str]:
    rows = select(*search_keys.c["document_id", "keys"]).where(search_keys.c.document_id.in_(ids), condition)
    return dict(db.execute(rows).tuples().all())


def _holds_on(day: date) -> ColumnElement[bool]:
    return (search_keys.c.first_day <= day) & (search_keys.c.last_day >= day)


class Lookup:
    """One search in one transaction. It asks the engine for each phrase once."""

    def __init__(self, db: Connection, search: Search, day: date | None = None) -> None:
        """With a day, a contract is also found by the words that its amendments have then put in."""
        self._counts = _IS_OWN_TEXT | _holds_on(day) if day else _IS_OWN_TEXT
        self._db, self._search, self._is_sqlite = db, search, db.dialect.name == "sqlite"
        self._candidates = cache(self._ask_engine)
        rows = select(cast(search_keys.c.id, Text), search_keys.c.document_id)
        self._indexed: dict[str, str] = dict(db.execute(rows).tuples().all())
        # Apart, since SQLite reads the rows above from an index alone.
        for row, _ in db.execute(rows.where(search_keys.c.first_day >= date.min, ~self._counts)):
            self._indexed.pop(row, None)

    def matches(self) -> set[str]:
        """The documents that match by their text and name, or by their name if they have no text."""
        wanted, unwanted = self._search
        if not wanted:
            found = set(self._indexed.values()) if unwanted else set()
        else:
            found = set().union(*map(self._candidates, wanted[0]))
        for term in wanted[1:]:
            found = found and found & set().union(*map(self._candidates, term))
        for term in wanted:
            found = self._having(term, found)
        for term in unwanted:
            found -= self._having(term, found)
        if wanted:
            unread = select(*documents.c["id", "filename"]).where(documents.c.text_digest.is_(None))
            found |= {key for key, name in self._db.execute(unread) if self._search.matches(keys_of(name))}
        return found

    def ranked(self, ids: Sequence[str]) -> list[str]:
        """The best first: by how often they have the words, and rare words count more. Ties stay put."""
        typed = tuple(key for term in self._search.wanted for key in term[0])
        if len(ids) < 2 or not typed:
            return list(ids)
        total, scores = (
            self._db.scalar(select(func.count()).select_from(documents)) or 0,
            dict.fromkeys(ids, 0.0),
        )
        for key in sorted(set(typed), key=lambda key: (-len(key), key))[:_MOST_RANKED_WORDS]:
            holders = {step: self._candidates((f"{key}_{step}",)) for step in _WEIGHTS}
            rarity = math.log(2 + total / (1 + sum(map(len, holders.values()))))
            for step, holding in holders.items():
                for document_id in holding & scores.keys():
                    scores[document_id] += rarity * _WEIGHTS[step]
        best = sorted(ids, key=scores.__getitem__, reverse=True)
        if len(self._search.wanted) == 1:
            return best
        together = self._read_for(typed, best[:_CLOSELY_READ])
        return sorted(best, key=together.__contains__, reverse=True)

    def _having(self, term: Term, among: set[str]) -> set[str]:
        found: set[str] = set()
        for phrase in sorted(term, key=len):
            if not (rest := among - found):
                break
            likely = self._candidates(phrase) & rest
            if not self._is_sqlite and len(phrase) > 1:
                is_run = len(phrase) <= text_pairs.LONGEST_RUN
                sure = likely & self._candidates((text_pairs.key_of(phrase),)) if is_run else set()
                likely = sure | self._read_for(phrase, likely - sure)
            found |= likely
        return found

    def _ask_engine(self, phrase: Phrase) -> set[str]:
        """FTS5 answers exactly. Postgres names those that have all the words, and may have their pairs."""
        if self._is_sqlite:
            rows = self._db.scalar(_ON_SQLITE, {"query": f'"{" ".join(phrase)}"'})
        else:
            asked = {"query": " & ".join(f"'{key}'" for key in phrase), "phrase": spaced(phrase)}
            # The planner takes the rows for small, and would rather make each one's vector again.
            self._db.exec_driver_sql("SET LOCAL enable_seqscan = off")
            bits = sorted(text_pairs.bits_of(phrase))
            rows = self._db.scalar(text(_ON_POSTGRES + _WITH_PAIRS * bool(bits)), asked | {"bits": bits})
            self._db.exec_driver_sql("SET LOCAL enable_seqscan = DEFAULT")
        return set(filter(None, map(self._indexed.get, (rows or "").split())))

    def _read_for(self, phrase: Phrase, ids: Collection[str]) -> set[str]:
        keys, key = search_keys.c["keys"], search_keys.c.document_id
        if self._is_sqlite:
            has_it = key.in_(ids) & (func.instr(keys, spaced(phrase)) > 0)
        else:  # `strpos` would count the characters up to the phrase, which takes half as long again.
            before = func.octet_length(func.split_part(keys, spaced(phrase), 1))
            has_it = (key == any_(func.string_to_array(" ".join(ids), " "))) & (
                before < func.octet_length(keys)
            )
        return set(self._db.scalars(select(key).where(self._counts, has_it)).all()) if ids else set()


def _is_ranked(key: str) -> bool:
    """Figures and the shortest words are left out, which keeps the index small."""
    return len(key) > 3 and key[0] > "9"
