"""Which documents are ranked for a topic, and where its likeliest and its doubtful passages are."""

from sqlalchemy import Connection, Select, func, select

from contract_assets.features.topics.queries import taught
from contract_assets.features.topics.rules.models import Progress, Summary, Topic
from contract_assets.features.topics.rules.questions import MOST_DOUBTFUL
from contract_assets.features.topics.tables import ranks
from contract_assets.ledger.database import count_rows
from contract_assets.ledger.tables import documents

_HAS_TEXT = documents.c.text_digest.is_not(None)
_LIKELIEST, _DOUBTFUL, _NEW = 40, 80, 40  # The documents that are read again after each verdict.


def _with_ranks(topic: Topic) -> Select[tuple[str]]:
    own = (ranks.c.document_id == documents.c.id) & (ranks.c.topic_id == topic.id)
    current = own & (ranks.c.text_digest == documents.c.text_digest)
    return select(documents.c.id).outerjoin(ranks, current).where(_HAS_TEXT)


def due(db: Connection, topic: Topic) -> list[str]:
    """The documents that are new, or were ranked when the topic had half its verdicts or fewer."""
    is_due = func.coalesce(ranks.c.verdicts, 0) * 2 <= taught.count_recorded(db, topic)
    return list(db.scalars(_with_ranks(topic).where(is_due).order_by(documents.c.id)))


def progress_of(db: Connection, topic: Topic) -> Progress:
    total = count_rows(db, documents, _HAS_TEXT)
    unread = count_rows(db, documents, ~_HAS_TEXT, documents.c.companion.is_(None))
    return Progress(ranked=total - len(due(db, topic)), total=total, unread=unread)


def summary_of(db: Connection, topic: Topic) -> Summary:
    said = [each.verdict for each in taught.verdicts_on(db, topic)]
    return Summary(topic=topic, yes=said.count(True), no=said.count(False), progress=progress_of(db, topic))


def shortlist(db: Connection, topic: Topic) -> list[str]:
    """The likeliest documents, the most doubtful, and the newest of those not ranked. Of a few, all."""
    everything = _with_ranks(topic)
    if count_rows(db, documents, _HAS_TEXT) <= _LIKELIEST + _DOUBTFUL + _NEW:
        return sorted(db.scalars(everything))
    ranked = everything.where(ranks.c.confidence.is_not(None))
    parts = (
        ranked.order_by(ranks.c.confidence.desc(), documents.c.id).limit(_LIKELIEST),
        ranked.order_by(func.abs(ranks.c.confidence - MOST_DOUBTFUL), documents.c.id).limit(_DOUBTFUL),
        everything.where(ranks.c.confidence.is_(None)).order_by(documents.c.created_at.desc()).limit(_NEW),
    )
    return sorted({key for part in parts for key in db.scalars(part)})
