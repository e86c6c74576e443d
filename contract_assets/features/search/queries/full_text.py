"""Full-text search by word stems, with the same results on SQLite and Postgres.

A document's distinct stems are spread over 32 rows ("shelves") by a hash of their first letters, so a
search for one stem reads only one shelf.
"""

import re
import zlib
from collections import defaultdict
from collections.abc import Sequence
from itertools import islice
from typing import Any

from sqlalchemy import ColumnElement, Connection, and_, func, select, true

from contract_assets.features.search.rules import VERSION, stems_in, stems_of
from contract_assets.features.search.tables import search_entries, search_stems
from contract_assets.language.folding import LETTERS, fold_case
from contract_assets.language.frozen import Frozen
from contract_assets.language.text import Span
from contract_assets.ledger.tables import documents, texts
from contract_assets.ledger.text_index import TextIndex

_SHELVES = 32
_SHELVED_BY = 3  # How many of a stem's first letters choose its shelf.
_MOST_WORDS = 8
_LEAD, _EXCERPT = 60, 220  # An excerpt's characters before its first hit, and its whole length.
_MOST_HITS = 40  # Occurrences of each word that are considered for an excerpt.


class Excerpt(Frozen):
    """A short passage of a document, and the searched words in it."""

    span: Span
    hits: tuple[Span, ...]


def wanted_by(query: str) -> list[str]:
    """The stems that a document must have to match this query."""
    return stems_in(query)[:_MOST_WORDS]


def in_text(stem: str) -> ColumnElement[bool]:
    """An SQL condition on `documents`: the document's text has this stem."""
    needle = f" {stem}" if _is_prefix(stem) else f" {stem} "
    holding = select(search_stems.c.document_id).where(
        search_stems.c.shelf == _shelf_of(stem), search_stems.c.stems.contains(needle)
    )
    return documents.c.id.in_(holding)


def in_column(column: ColumnElement[Any], stem: str) -> ColumnElement[bool]:
    """An SQL condition: a short text column, such as a name, has this stem. It uses no index."""
    folded: ColumnElement[Any] = func.lower(column)
    for letter, plain in LETTERS.items():
        folded = func.replace(folded, letter, plain)
    return folded.contains(_root_of(stem))


def has_words(column: ColumnElement[Any], query: str) -> ColumnElement[bool]:
    """An SQL condition: a short text column has every word of the query."""
    return and_(true(), *(in_column(column, stem) for stem in wanted_by(query)))


def excerpts(db: Connection, document_ids: Sequence[str], query: str) -> dict[str, Excerpt]:
    wanted = wanted_by(query)
    if not wanted:
        return {}
    rows = db.execute(select(texts.c.document_id, texts.c.text).where(texts.c.document_id.in_(document_ids)))
    return {key: found for key, text in rows if (found := _excerpt(text, wanted))}


def _shelf_of(stem: str) -> int:
    return zlib.crc32(stem[:_SHELVED_BY].encode()) % _SHELVES


def _is_prefix(stem: str) -> bool:
    """Whether a stem is long enough to match also the longer stems that start with it."""
    return len(stem) >= 5 and stem.isalpha()


def _root_of(stem: str) -> str:
    """The letters that all forms of a word start with: "penalt" for the stem "penalti"."""
    return re.sub(r"(?<=\w{3})(?:й?к|i)$", "", stem)


def _shelved(text: str) -> list[dict[str, object]]:
    shelves = defaultdict(list)
    for stem in stems_in(text):
        shelves[_shelf_of(stem)].append(stem)
    return [{"shelf": shelf, "stems": f" {' '.join(stems)} "} for shelf, stems in shelves.items()]


INDEX = TextIndex(search_entries, search_stems, _shelved, VERSION)


def _excerpt(text: str, wanted: Sequence[str]) -> Excerpt | None:
    """The passage that contains the most of the searched words, or None if the text has none."""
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
    words = list(islice((m for m in begun if not folded[m.start() - 1 : m.start()].isalnum()), _MOST_HITS))
    return [
        word.span()
        for word, its in zip(words, stems_of(word[0] for word in words), strict=True)
        if its == stem or (_is_prefix(stem) and its.startswith(stem))
    ]
