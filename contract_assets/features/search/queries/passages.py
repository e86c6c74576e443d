"""The words for which a document was found: those searched for, a rule's finding, or a category's clause."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from sqlalchemy import Connection, func, select

from contract_assets.analysis.models import Finding
from contract_assets.features.search.queries.filters import Filter
from contract_assets.features.search.rules import Passage, best_passages
from contract_assets.language.search_terms import Search
from contract_assets.language.text import Span
from contract_assets.ledger import text_search
from contract_assets.ledger.drafts import STANDS
from contract_assets.ledger.records import Record
from contract_assets.ledger.tables import drafts, sources, texts

_MOST_CLAUSES = 3  # Of one category in one document.


def passages_of(db: Connection, records: Sequence[Record], which: Filter) -> dict[str, tuple[Passage, ...]]:
    """By document id. Pass at most a few hundred records."""
    ids, found = [str(record.id) for record in records], defaultdict[str, list[Passage]](list)
    if which.q and (search := Search.of(which.q)).wanted:
        keys = text_search.keys_by_document(db, ids)
        for key, text in db.execute(
            select(*texts.c["document_id", "text"]).where(texts.c.document_id.in_(keys))
        ):
            found[key] += best_passages(key, text, keys[key], search)
    for key, record in zip(ids, records, strict=True):
        findings = record.analysis.findings if record.analysis else ()
        found[key] += (passage_of(db, key, finding) for finding in findings if finding.rule in which.rules)
    for passage in _clauses(db, ids, which.categories) if which.categories else ():
        if sum(other.category == passage.category for other in found[passage.document]) < _MOST_CLAUSES:
            found[passage.document].append(passage)
    return {key: tuple(passages) for key, passages in found.items() if passages}


def passage_of(db: Connection, document_id: str, finding: Finding) -> Passage:
    """A finding with its words. Where an addendum raised it, they are the addendum's."""
    span = finding.spans[0] if finding.spans else None
    if place := finding.amendment:
        words = select(func.substr(texts.c.text, place.start + 1, place.end - place.start))
        if quote := db.scalar(words.where(texts.c.document_id == place.document)):
            document_id, span = place.document, Span(start=place.start, end=place.end, quote=quote)
    return Passage(
        document=document_id,
        span=span,
        clause_number=finding.clause_number,
        rule=finding.rule,
        message=finding.message,
    )


def _clauses(db: Connection, ids: Sequence[str], categories: Sequence[str]) -> Iterator[Passage]:
    """The first words of each draft of these categories, in the order of the text."""
    rows = select(*drafts.c["document_id", "category", "clause_number"], sources).join(sources)
    rows = rows.where(drafts.c.document_id.in_(ids), drafts.c.category.in_(categories), STANDS)
    seen = set()
    for row in db.execute(rows.order_by(sources.c.start_offset, drafts.c.category)):
        if row.draft_id not in seen:
            seen.add(row.draft_id)
            yield Passage(
                document=row.document_id,
                span=Span(start=row.start_offset, end=row.end_offset, quote=row.quote),
                clause_number=row.clause_number,
                category=row.category,
            )
