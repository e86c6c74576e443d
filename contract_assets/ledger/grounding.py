"""Checks that the quote of every stored span equals the document's text at that place."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from pydantic_core import from_json
from sqlalchemy import Connection, select

from contract_assets.ledger.tables import documents, drafts, prescreen_results, reports, sources, texts

Quoted = tuple[int, int, str]


def broken_spans(db: Connection, ids: Sequence[str]) -> dict[str, list[Quoted]]:
    """The spans whose quotes are wrong, by document id. Pass at most a few hundred ids.

    It reads raw JSON rather than models, because it runs after every batch.
    """
    quoted: dict[str, list[Quoted]] = defaultdict(list)
    columns = (drafts.c.document_id, *sources.c["start_offset", "end_offset", "quote"])
    for key, start, end, quote in db.execute(
        select(*columns).join(drafts).where(drafts.c.document_id.in_(ids))
    ).all():
        quoted[key].append((start, end, quote))
    results = (
        select(documents.c.id, texts.c.text, prescreen_results.c.content, reports.c.content)
        .outerjoin(texts, texts.c.document_id == documents.c.id)
        .outerjoin(prescreen_results, prescreen_results.c.id == documents.c.prescreen_result_id)
        .outerjoin(reports, reports.c.id == documents.c.report_id)
        .where(documents.c.id.in_(ids))
    )
    broken = {}
    for key, text, terms, report in db.execute(results):
        # A report's clauses are checked as the drafts that they became.
        stored = [from_json(terms or "{}"), from_json(report or "{}") | {"clauses": []}]
        spans = [*_spans_in(stored), *quoted[key]]
        if wrong := [
            (a, b, quote) for a, b, quote in spans if not quote or a < 0 or (text or "")[a:b] != quote
        ]:
            broken[key] = wrong
    return broken


def _spans_in(value: dict[str, Any] | list[Any]) -> Iterator[Quoted]:
    if isinstance(value, dict) and {"start", "quote"} <= value.keys():  # A message may have a `quote` too.
        yield value["start"], value["end"], value["quote"]
        return
    for item in value.values() if isinstance(value, dict) else value:
        if isinstance(item, dict | list):
            yield from _spans_in(item)
