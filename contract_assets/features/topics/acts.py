"""Teaching a topic, ranking the archive for it, and forgetting it."""

from sqlalchemy import Connection, select

from contract_assets.analysis.structure import cut_into_clauses
from contract_assets.features.topics import tables
from contract_assets.features.topics.queries import ranking, taught
from contract_assets.features.topics.rules.models import Progress, Topic
from contract_assets.features.topics.rules.passages import LONGEST_EXAMPLE, find_place, overlap, place_in
from contract_assets.language.search_keys import keys_of
from contract_assets.language.text import Span, one_line
from contract_assets.ledger import documents, results, text_search
from contract_assets.ledger.columns import now
from contract_assets.ledger.database import Ledger, upsert
from contract_assets.ledger.decisions import ReviewRefused
from contract_assets.ledger.tables import documents as document_rows
from contract_assets.messages import Message

LONGEST_NAME = 80
_MOST_VERDICTS = 1000  # Learning from more would take longer than a person cares to wait.
_FEWEST_WORDS = 3
_STEP = 500  # Documents that are ranked between two reports of progress.


def open_topic(db: Connection, name: str, reviewer: str) -> Topic:
    """The topic of this name, which is made if there is none."""
    if not 0 < len(name := one_line(name)) <= LONGEST_NAME:
        raise ReviewRefused("invalid_value", Message("topics.bad_name", limit=LONGEST_NAME))
    if known := taught.named(db, name):
        return known
    row = {"name": name, "key": taught.key_of(name), "created_by": reviewer, "created_at": now()}
    db.execute(upsert(db, tables.topics).values(row).on_conflict_do_nothing())
    return taught.get(db, name)


def judge(
    db: Connection, topic: Topic, document_id: str, place: str, reviewer: str, *, verdict: bool | None
) -> Span:
    """Say whether a place is about a topic, in place of any verdict on its words. None only takes those back.

    The place is START-END, a clause's number, or words of the text.
    """
    if documents.get(db, document_id, lock=True).text_digest is None:
        raise ReviewRefused("not_read", Message("topics.not_read"))
    text, standing = results.load_extraction(db, document_id).text, taught.verdicts_on(db, topic)
    own = [each.span for each in standing if each.document_id == document_id]
    # A verdict can be taken back by its offsets even if the text was read again and has lost its words.
    exact = [span for span in own if verdict is None and place == f"{span.start}-{span.end}"]
    span = exact[0] if exact else find_place(text.text, cut_into_clauses(text), place)
    if span is None:
        raise ReviewRefused("invalid_value", Message("topics.no_place", place=one_line(place)[:100]))
    replaced = exact or [old for old in own if (here := place_in(text.text, old)) and overlap(span, here)]
    said: list[tuple[Span, bool | None]] = [(old, None) for old in replaced]
    if verdict is not None:
        _check(span, len(standing) - len(replaced))
        said.append((span, verdict))
    elif not replaced:
        raise ReviewRefused("invalid_value", Message("topics.not_judged"))
    whose = {"topic_id": topic.id, "document_id": document_id, "reviewer": reviewer, "recorded_at": now()}
    for words, value in said:
        row = {"start_offset": words.start, "end_offset": words.end, "quote": words.quote, "verdict": value}
        db.execute(tables.verdicts.insert(), whose | row)
    return span


def _check(span: Span, others: int) -> None:
    if len(span.quote) > LONGEST_EXAMPLE or len(keys_of(span.quote).split()) < _FEWEST_WORDS:
        size = Message("topics.bad_size", words=_FEWEST_WORDS, limit=LONGEST_EXAMPLE)
        raise ReviewRefused("invalid_value", size)
    if others >= _MOST_VERDICTS:
        raise ReviewRefused("too_many", Message("topics.too_many", limit=_MOST_VERDICTS))


def rank_more(ledger: Ledger, topic: Topic) -> Progress:
    """Rank the next documents that are due. Each step is kept, so the work can stop and go on later."""
    with ledger.reading() as db:
        ids, count = ranking.due(db, topic)[:_STEP], taught.count_recorded(db, topic)
        if not ids:
            return ranking.progress_of(db, topic)
        model = taught.model_of(db, taught.verdicts_on(db, topic))
        keys = text_search.keys_by_document(db, ids)
    best = {
        key: max((each.confidence for each in model.score(own)), default=0.0) for key, own in keys.items()
    }
    with ledger.writing(redoable=True) as db:
        taught.get(db, topic.id)  # It may have been forgotten meanwhile, and a document deleted.
        left = select(*document_rows.c["id", "text_digest"]).where(document_rows.c.id.in_(ids))
        shared = {"topic_id": topic.id, "verdicts": max(count, 1)}
        rows = [
            shared | {"document_id": key, "text_digest": digest, "confidence": best.get(key, 0.0)}
            for key, digest in db.execute(left)
        ]
        if rows:
            add = upsert(db, tables.ranks)
            newer = {name: add.excluded[name] for name in ("text_digest", "verdicts", "confidence")}
            db.execute(
                add.on_conflict_do_update(index_elements=["document_id", "topic_id"], set_=newer), rows
            )
        return ranking.progress_of(db, topic)


def forget(db: Connection, topic: Topic) -> None:
    """Remove a topic with its verdicts and its ranking."""
    db.execute(tables.topics.delete().where(tables.topics.c.id == topic.id))
