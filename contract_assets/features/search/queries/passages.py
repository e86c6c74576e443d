"""The words for which a document was found: those searched for, a finding, a clause or a topic's passage."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from sqlalchemy import Connection, func, select

from contract_assets.analysis.models import Finding
from contract_assets.features.search.queries.filters import Filter
from contract_assets.features.search.rules import Passage, best_passages, new_passages
from contract_assets.in_force.changes import day_of
from contract_assets.in_force.models import Period
from contract_assets.in_force.overtaken import last_change
from contract_assets.language.search_terms import Search, has_term
from contract_assets.language.text import Span
from contract_assets.ledger import families, finding_verdicts, periods, text_search
from contract_assets.ledger.drafts import STANDS
from contract_assets.ledger.records import Record
from contract_assets.ledger.tables import drafts, sources, texts
from contract_assets.messages import Message

_MOST_CLAUSES = 3  # Of one category or topic in one document.


def passages_of(db: Connection, records: Sequence[Record], which: Filter) -> dict[str, tuple[Passage, ...]]:
    """By document id. Pass at most a few hundred records."""
    ids, found = [str(record.id) for record in records], defaultdict[str, list[Passage]](list)
    search = Search.of(which.q or "")
    if search.wanted:
        keys = text_search.keys_by_document(db, ids)
        for key, text in db.execute(
            select(*texts.c["document_id", "text"]).where(texts.c.document_id.in_(keys))
        ):
            found[key] += best_passages(key, text, keys[key], search)
    for passage in _clauses(db, ids, which.categories) if which.categories else ():
        if sum(other.category == passage.category for other in found[passage.document]) < _MOST_CLAUSES:
            found[passage.document].append(passage)
    for passage in _of_topic(db, ids, which.topic) if which.topic else ():
        found[passage.document].append(passage)
    amended = text_search.new_keys_by_document(db, ids, which.day) if found else {}
    for key, period in periods.on_day(db, list(amended), which.day).items() if amended else ():
        found[key] = [_with_its_fate(each, period) for each in found[key]]
        if any(has_term(amended[key], term) for term in search.wanted):
            changes = [each for each in families.confirmed_changes(db, key) if day_of(each) <= which.day]
            found[key][:0] = new_passages(changes, search)
    dismissed = finding_verdicts.dismissed_in(db, ids) if which.rules else {}
    for key, record in zip(ids, records, strict=True):
        if which.rules and record.analysis:
            findings = finding_verdicts.standing(record.analysis.findings, dismissed[key])
            found[key] += (passage_of(db, key, each) for each in findings if each.rule in which.rules)
    return {key: tuple(passages) for key, passages in found.items() if passages}


def _with_its_fate(passage: Passage, period: Period) -> Passage:
    if passage.span and (last := last_change(period.overtaken, passage.clause_number, [passage.span])):
        key = last.document
        note = Message("search.deleted", id=key) if last.is_deleted else Message("search.changed", id=key)
        return passage.noting(note)
    return passage


def _of_topic(db: Connection, ids: Sequence[str], name: str) -> Iterator[Passage]:
    from contract_assets.features.topics.queries import taught  # It loads numpy.
    from contract_assets.features.topics.queries.answers import answers_of

    topic = taught.get(db, name)
    for key, answers in answers_of(db, topic, ids).items():
        for each in answers[:_MOST_CLAUSES]:
            sure = None if each.verdict else Message("search.proposed", percent=round(100 * each.confidence))
            yield Passage(
                document=key, span=each.span, clause_number=each.clause_number, topic=topic.name, note=sure
            )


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
