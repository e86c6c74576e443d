"""A transactional outbox of events for Dagster.

An event is written in the same transaction as a stage's result, and deleted once Dagster has it. So a crash
between the two cannot leave Dagster out of date.
"""

from collections.abc import Sequence

from sqlalchemy import Connection, select

from contract_assets.language.frozen import Frozen
from contract_assets.ledger.columns import now
from contract_assets.ledger.documents import in_chunks
from contract_assets.ledger.states import Stage
from contract_assets.ledger.tables import outbox_events

Summary = dict[str, str | int | float | bool]

_ADD = outbox_events.insert()


class OutboxEvent(Frozen):
    """An event for Dagster: a stage succeeded for a document or, with `error`, failed for good."""

    token: str
    run_id: str
    document_id: str
    stage: Stage
    version: str | None = None
    digest: str | None = None
    summary: Summary
    error: str | None = None


def add(db: Connection, event: OutboxEvent) -> None:
    values = event.model_dump(include={"token", "run_id", "document_id"})
    db.execute(_ADD, {**values, "created_at": now(), "content": event.model_dump_json()})


def unsent(db: Connection, document_ids: Sequence[str]) -> list[OutboxEvent]:
    """The events of these documents that Dagster has not received yet, each document's oldest first."""
    query = select(outbox_events.c.content).order_by(outbox_events.c.created_at)
    return [
        OutboxEvent.model_validate_json(content)
        for chunk in in_chunks(document_ids)
        for content in db.scalars(query.where(outbox_events.c.document_id.in_(chunk)))
    ]


def documents_with_unsent(db: Connection) -> list[str]:
    return list(db.scalars(select(outbox_events.c.document_id).distinct()))


def forget(db: Connection, tokens: Sequence[str]) -> None:
    for chunk in in_chunks(tokens):
        db.execute(outbox_events.delete().where(outbox_events.c.token.in_(chunk)))
