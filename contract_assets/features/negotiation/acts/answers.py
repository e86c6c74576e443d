"""Recording the counterparty's answer, and the wording that we agree to for each point."""

from sqlalchemy import Connection

from contract_assets.analysis.models import OurSide
from contract_assets.features.negotiation.acts.entering import lock, tidied
from contract_assets.features.negotiation.queries import answers, protocols
from contract_assets.features.negotiation.queries.answers import Received
from contract_assets.features.negotiation.rules.agreement import AnsweredPoint, Choice, Settlement
from contract_assets.features.negotiation.rules.answering_table import is_a_table, replies_in_table
from contract_assets.features.negotiation.rules.models import Version
from contract_assets.features.negotiation.rules.pending import Marks, pending_keys
from contract_assets.features.negotiation.rules.rereading import misreadings
from contract_assets.features.negotiation.rules.resemblance import phrases_of, resemblance
from contract_assets.features.negotiation.rules.sent import Sent, as_sent, in_text
from contract_assets.features.negotiation.tables import protocol_answers, protocol_settlements
from contract_assets.ledger import decisions, facts
from contract_assets.ledger.columns import today
from contract_assets.ledger.decisions import Act, ReviewRefused
from contract_assets.ledger.documents import NotFound
from contract_assets.messages import Message

_LEAST_RESEMBLANCE = 0.3


def record_sending(db: Connection, protocol: protocols.Protocol, reviewer: str) -> None:
    """Keep the points of a протокол or a redline that was written, to read their answer against."""
    sent, last = Sent(rows=as_sent(protocol.changes), written=today()), answers.last_sent(db, protocol)
    if not last.written or last.rows != sent.rows:
        facts.append(db, protocol_answers, protocol.document_id, answers.SENT_KEY, sent, reviewer)


def record_answer(db: Connection, act: Act, answer: Version, marks: Marks, we: OurSide) -> None:
    """Take a version of the contract, or their протокол, as their answer, in place of any earlier one."""
    document = lock(db, act)
    protocol = protocols.protocol_of(db, document.id, we)
    if not (sent := answers.last_sent(db, protocol)).rows:
        protocol.points()
    first, text = protocols.contract_text(db, document), answer.extraction.text
    rows = in_text(sent.rows, first)
    if answer.document_id == document.id:
        raise ReviewRefused("invalid_answer", Message("negotiation.answer_is_itself"))
    if is_a_table(text):
        replies = replies_in_table(rows, first, text, protocol.caption.parties)
        is_about_it = any(reply.answer_spans for reply in replies[: len(rows)])
    else:
        is_about_it = resemblance(phrases_of(first.text), phrases_of(text.text)) >= _LEAST_RESEMBLANCE
    if not is_about_it:
        raise ReviewRefused("invalid_answer", Message("negotiation.not_a_version", name=answer.name))
    pending = () if is_a_table(text) else sorted(pending_keys(rows, first, answer.extraction, marks))
    found = {"sent": sent, "pending": tuple(pending), "is_printout": bool(pending and not marks.unmarked)}
    if marks.reread and not is_a_table(text):
        found["misreadings"] = misreadings(rows, first, marks.reread)
    received = Received.of(answer).model_copy(update=found)
    facts.append(db, protocol_answers, document.id, answers.KEY, received, act.reviewer)
    answers.answer_to(db, document.id, we)  # One that is too large to compare is refused here.
    decisions.log(db, document, act.reviewer, "record_answer")


def settle(
    db: Connection,
    act: Act,
    name: str,
    choice: Choice,
    wording: str | None,
    we: OurSide,
    shown: str | None = None,
) -> None:
    """Choose the agreed wording of a point, named by its key or its clause. `wording` goes with `OWN`.

    `shown` is the digest of their words as the reviewer saw them.
    """
    document = lock(db, act)
    points = answers.required_answer(db, document.id, we).points
    point = _point_named(name, points, protocols.draft_of(db, document))
    if choice is Choice.THEIRS and shown not in (None, point.reply.digest):
        raise ReviewRefused("conflict", Message("ledger.conflict"))
    text = tidied(wording or "") if choice is Choice.OWN else None
    settled = Settlement(choice=choice, text=text, digest=point.reply.digest, reviewer=act.reviewer)
    facts.append(db, protocol_settlements, document.id, point.reply.key, settled, act.reviewer)
    subject, value = point.reply.key, text or choice.value
    decisions.log(db, document, act.reviewer, "settle_point", subject=subject, person_value=value)


def _point_named(name: str, points: tuple[AnsweredPoint, ...], draft: protocols.Draft) -> AnsweredPoint:
    found = [point for point in points if point.reply.key == name]
    if not found:
        target = protocols.target_in(draft, name, None)
        spans = ((point, point.reply.span) for point in points)
        found = [point for point, span in spans if point.reply.key == target.key or target.overlaps(span)]
    if len(found) != 1:
        raise NotFound(Message("negotiation.unknown_point", name=name))
    return found[0]
