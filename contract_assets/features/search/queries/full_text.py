"""Full-text search, alike on both databases. The server keeps the index, so the pipeline pays nothing."""

import re
import zlib
from collections import defaultdict
from collections.abc import Sequence
from itertools import islice
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, func, select

from contract_assets.features.search.rules import VERSION, stems_in, stems_of
from contract_assets.features.search.tables import search_entries, search_stems
from contract_assets.language.folding import LETTERS, fold_case
from contract_assets.language.frozen import Frozen
from contract_assets.language.text import Span
from contract_assets.ledger.database import Ledger
from contract_assets.ledger.tables import documents, texts

_STEMMED_BY = f":{VERSION}"  # Follows the digest in an entry, so an entry with older stems counts as stale.
_SHELVES = 32
_SHELVED_BY = 3  # Letters.
_MOST_WORDS = 8
_LEAD, _EXCERPT = 60, 220  # Characters before an excerpt's first hit, and in all.
_HITS_WEIGHED = 40


class Excerpt(Frozen):
    span: Span
    hits: tuple[Span, ...]


def wanted_by(query: str) -> list[str]:
    return stems_in(query)[:_MOST_WORDS]


def in_text(stem: str) -> ColumnElement[bool]:
    """Whether a row of `documents` has this stem in its text."""
    needle = f" {stem}" if _is_open(stem) else f" {stem} "
    holding = select(search_stems.c.document_id).where(
        search_stems.c.shelf == _shelf_of(stem), search_stems.c.stems.contains(needle)
    )
    return documents.c.id.in_(holding)


def in_column(column: ColumnElement[Any], stem: str) -> ColumnElement[bool]:
    """The same for a short text, such as a name, which needs no index."""
    folded: ColumnElement[Any] = func.lower(column)
    for letter, plain in LETTERS.items():
        folded = func.replace(folded, letter, plain)
    return folded.contains(_root_of(stem))


def count_unindexed(db: Connection) -> int:
    return db.scalar(select(func.count()).select_from(_unindexed().subquery())) or 0


def catch_up(ledger: Ledger, limit: int = 50) -> int:
    """Index some of the texts that are new or changed, the newest first. Returns how many."""
    with ledger.reading() as db:
        due = db.execute(_unindexed().order_by(documents.c.created_at.desc()).limit(limit)).all()
    shelved = {}
    for key, digest in due:
        with ledger.reading() as db:
            text = db.scalar(select(texts.c.text).where(texts.c.document_id == key))
        shelved[key, digest] = _shelved(key, text or "")
    if not shelved:
        return 0
    with ledger.writing() as db:
        # Locked, so that none is deleted or read anew between this look and the insert.
        current = select(documents.c.id, documents.c.text_digest).where(
            documents.c.id.in_([k for k, _ in due])
        )
        kept = [(k, d) for k, d in db.execute(current.with_for_update(skip_locked=True)) if (k, d) in shelved]
        for table in (search_stems, search_entries):
            db.execute(table.delete().where(table.c.document_id.in_([key for key, _ in kept])))
        if rows := [row for entry in kept for row in shelved[entry]]:
            db.execute(search_stems.insert(), rows)
        if kept:
            entries = [{"document_id": key, "text_digest": digest + _STEMMED_BY} for key, digest in kept]
            db.execute(search_entries.insert(), entries)
    return len(kept)


def excerpts(db: Connection, document_ids: Sequence[str], query: str) -> dict[str, Excerpt]:
    wanted = wanted_by(query)
    if not wanted:
        return {}
    rows = db.execute(select(texts.c.document_id, texts.c.text).where(texts.c.document_id.in_(document_ids)))
    return {key: found for key, text in rows if (found := _excerpt(text, wanted))}


def _unindexed() -> Select[tuple[str, str]]:
    return (
        select(documents.c.id, documents.c.text_digest)
        .outerjoin(search_entries, search_entries.c.document_id == documents.c.id)
        .where(documents.c.text_digest + _STEMMED_BY != func.coalesce(search_entries.c.text_digest, ""))
    )


def _shelf_of(stem: str) -> int:
    return zlib.crc32(stem[:_SHELVED_BY].encode()) % _SHELVES


def _is_open(stem: str) -> bool:
    """Whether it is long enough to find also the stems that it begins."""
    return len(stem) >= 5 and stem.isalpha()


def _root_of(stem: str) -> str:
    """What every form of the word begins with: a stem's end may be one that a stemmer made."""
    return re.sub(r"(?<=\w{3})(?:й?к|i)$", "", stem)


def _shelved(document_id: str, text: str) -> list[dict[str, object]]:
    shelves = defaultdict(list)
    for stem in stems_in(text):
        shelves[_shelf_of(stem)].append(stem)
    return [
        {"shelf": shelf, "document_id": document_id, "stems": f" {' '.join(stems)} "}
        for shelf, stems in shelves.items()
    ]


def _excerpt(text: str, wanted: Sequence[str]) -> Excerpt | None:
    """Of the first hits' surroundings, the one with the most of the words."""
    folded = fold_case(text)
    hits = sorted((start, end, stem) for stem in wanted for start, end in _hits(folded, stem))
    if not hits:
        return None
    reach = _EXCERPT - _LEAD
    first, *_ = max(hits, key=lambda hit: len({s for at, _, s in hits if 0 <= at - hit[0] < reach}))
    start = text.rfind("\n", 0, first) + 1
    if first - start > _LEAD:
        start = text.find(" ", first - _LEAD, first) + 1 or first
    end = min(first + reach, len(text))
    if end < len(text):
        end = max(text.rfind(" ", first, end), first + reach // 2)
    inside = sorted({(at, to) for at, to, _ in hits if start <= at and to <= end})
    return Excerpt(
        span=Span(start=start, end=end, quote=text[start:end]),
        hits=tuple(Span(start=at, end=to, quote=text[at:to]) for at, to in inside),
    )


def _hits(folded: str, stem: str) -> list[tuple[int, int]]:
    begun = re.finditer(rf"{re.escape(_root_of(stem))}[^\W_]{{0,30}}", folded)
    words = list(islice((m for m in begun if not folded[m.start() - 1 : m.start()].isalnum()), _HITS_WEIGHED))
    return [
        word.span()
        for word, its in zip(words, stems_of(word[0] for word in words), strict=True)
        if its == stem or (_is_open(stem) and its.startswith(stem))
    ]
