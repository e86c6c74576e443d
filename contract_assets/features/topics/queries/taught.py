"""The topics, the verdicts that stand, and the model that follows from them."""

from sqlalchemy import Connection, func, select

from contract_assets.features.topics import tables
from contract_assets.features.topics.rules.learning import Model, learn
from contract_assets.features.topics.rules.models import Topic, Verdict
from contract_assets.language.text import Span, one_line
from contract_assets.ledger import text_search
from contract_assets.ledger.documents import NotFound
from contract_assets.ledger.tables import documents
from contract_assets.messages import Message

SAMPLE, TAUGHT_SAMPLE = 70, 15  # Documents that show what is ordinary: any, and those of the examples.
_TOPICS = select(*tables.topics.c["id", "name", "created_by", "created_at"])


def key_of(name: str) -> str:
    return one_line(name).casefold()


def all_topics(db: Connection) -> list[Topic]:
    found = (Topic(**row._asdict()) for row in db.execute(_TOPICS))
    return sorted(found, key=lambda topic: key_of(topic.name))


def named(db: Connection, name: str) -> Topic | None:
    row = db.execute(_TOPICS.where(tables.topics.c.key == key_of(name))).first()
    return Topic(**row._asdict()) if row else None


def get(db: Connection, name_or_id: str | int) -> Topic:
    key = key_of(name_or_id) if isinstance(name_or_id, str) else name_or_id
    for topic in all_topics(db):
        if key in (topic.id, key_of(topic.name)):
            return topic
    raise NotFound(Message("topics.unknown", name=one_line(str(name_or_id))[:100]))


def verdicts_on(db: Connection, topic: Topic) -> list[Verdict]:
    """Those that stand, oldest first."""
    rows = select(tables.verdicts, documents.c.filename).join(documents)
    rows = rows.where(tables.verdicts.c.topic_id == topic.id).order_by(tables.verdicts.c.id)
    last = {(row.document_id, row.start_offset, row.end_offset): row for row in db.execute(rows)}
    return [
        Verdict(
            document_id=row.document_id,
            filename=row.filename,
            span=Span(start=row.start_offset, end=row.end_offset, quote=row.quote),
            verdict=row.verdict,
            reviewer=row.reviewer,
            recorded_at=row.recorded_at,
        )
        for row in sorted(last.values(), key=lambda row: row.id)
        if row.verdict is not None
    ]


def count_recorded(db: Connection, topic: Topic) -> int:
    """The verdicts that were ever given, also those taken back."""
    return db.scalar(select(func.count()).where(tables.verdicts.c.topic_id == topic.id)) or 0


def model_of(db: Connection, verdicts: list[Verdict]) -> Model:
    """The first documents by hash are a fair sample of the archive, and one that seldom changes."""
    with_text = select(documents.c.id).where(documents.c.text_digest.is_not(None))
    sample = list(db.scalars(with_text.order_by(documents.c.sha256).limit(SAMPLE)))
    sample += list(dict.fromkeys(verdict.document_id for verdict in verdicts))[:TAUGHT_SAMPLE]
    keys = text_search.keys_by_document(db, sample)
    lessons = tuple((verdict.span.quote, verdict.verdict) for verdict in verdicts)
    return learn(lessons, tuple(keys[key] for key in sorted(keys)))
