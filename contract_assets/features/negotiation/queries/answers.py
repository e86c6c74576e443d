"""Reading the counterparty's answer to a протокол, point by point."""

from collections import defaultdict
from typing import Self

from sqlalchemy import Connection

from contract_assets.analysis.kinds import Kind
from contract_assets.analysis.models import OurSide
from contract_assets.features.negotiation.queries import protocols
from contract_assets.features.negotiation.queries.comparing import ALL_ACCEPTED, stored_extraction
from contract_assets.features.negotiation.rules.agreement import (
    AnsweredPoint,
    Settlement,
    agreed_points,
    settled,
)
from contract_assets.features.negotiation.rules.answering_table import is_a_table, replies_in_table
from contract_assets.features.negotiation.rules.answers import replies_to
from contract_assets.features.negotiation.rules.models import Version
from contract_assets.features.negotiation.rules.pending import with_pending
from contract_assets.features.negotiation.rules.protocol_form import AgreedPoint, Caption
from contract_assets.features.negotiation.rules.rereading import without_misreadings
from contract_assets.features.negotiation.rules.sent import Sent, as_sent, in_text
from contract_assets.features.negotiation.tables import protocol_answers, protocol_settlements
from contract_assets.language.frozen import Frozen
from contract_assets.language.text import Block, DocumentText, ParagraphKind
from contract_assets.ledger import documents, facts
from contract_assets.ledger.decisions import ReviewRefused
from contract_assets.messages import Message

KEY, SENT_KEY = "answer", "sent"


class Received(Frozen):
    """An answer as it is stored. Of a document only the id is kept, so deleting it erases its words."""

    document_id: str | None = None
    name: str = ""
    paragraphs: tuple[tuple[str, ParagraphKind], ...] = ()
    cautions: tuple[Message, ...] = ()
    is_printout: bool = False  # It shows tracked changes only by strokes and colours.
    sent: Sent | None = None  # Our points when the answer came.
    pending: tuple[str, ...] = ()  # The keys of the points whose wording rests on unaccepted tracked changes.
    misreadings: tuple[str, ...] = ()  # What only seems changed, as an earlier release read the contract.

    @classmethod
    def of(cls, version: Version) -> Self:
        return cls(document_id=version.document_id) if version.document_id else cls.in_full(version)

    @classmethod
    def in_full(cls, version: Version) -> Self:
        read = version.extraction.facts
        cautions = [*read.warnings]
        if read.unread_pages:
            cautions.append(Message("negotiation.answer_unread", pages=[*map(str, read.unread_pages)]))
        if read.ocr_pages:
            cautions.append(Message("negotiation.answer_scanned"))
        return cls(
            document_id=version.document_id,
            name=version.name,
            paragraphs=tuple((p.text, p.kind) for p in version.extraction.text.paragraphs),
            cautions=tuple(cautions),
        )


class Answer(Frozen):
    document_id: str  # The contract that our points are about.
    filename: str
    answer_id: str | None  # None if the answer was given as a file.
    answer_name: str
    caption: Caption
    points: tuple[AnsweredPoint, ...]  # Ours, then the quiet changes.
    cautions: tuple[Message, ...]

    def agreed(self) -> list[AgreedPoint]:
        """The rows of the протокол согласования. An empty one is refused."""
        if not (rows := agreed_points(self.points, self.caption.language)):
            raise ReviewRefused("nothing_accepted", Message("negotiation.nothing_agreed"))
        return rows


def answer_to(db: Connection, document_id: str, we: OurSide) -> Answer | None:
    """Their latest answer against our points as they were sent, or None if there is no answer."""
    if not (received := _received(db, document_id)):
        return None
    protocol = protocols.protocol_of(db, document_id, we)
    first = protocols.contract_text(db, documents.get(db, document_id))
    text = DocumentText.of(Block(*paragraph) for paragraph in received.paragraphs)
    history = defaultdict(list)
    for key, content in facts.history(db, protocol_settlements, document_id):
        history[key].append(Settlement.model_validate_json(content or ""))
    cautions = [it for it in received.cautions if not (received.pending and it.code == ALL_ACCEPTED)]
    sent = received.sent or last_sent(db, protocol)
    rows = in_text(sent.rows, first)
    if [row.point for row in rows] != [row.point for row in protocol.changes]:
        cautions.append(
            Message("negotiation.changed_since_written", day=Message.day(sent.written))
            if sent.written
            else Message("negotiation.changed_since_answer")
        )
    if is_a_table(text):
        points = settled(replies_in_table(rows, first, text, protocol.caption.parties), history)
        cautions.append(Message("negotiation.answer_is_a_table"))
    else:
        replies = without_misreadings(replies_to(rows, first, text), received.misreadings)
        points = settled(with_pending(replies, received.pending), history)
    if received.is_printout:
        cautions.append(Message("negotiation.answer_is_a_printout"))
    if undecided := sum(point.is_open for point in points):
        cautions.append(Message("negotiation.points_open", n=undecided))
    if blank := [point.reply.point.citing for point in points if "___" in point.agreed and point.is_in_file]:
        cautions.append(Message("negotiation.agreed_blank", cited=blank))
    return Answer(
        document_id=document_id,
        filename=protocol.filename,
        answer_id=received.document_id,
        answer_name=received.name,
        caption=protocol.caption,
        points=points,
        cautions=tuple(cautions),
    )


def last_sent(db: Connection, protocol: protocols.Protocol) -> Sent:
    """Our points in the last протокол or redline that was written, or without one as they stand."""
    stored = facts.standing(db, protocol_answers, [protocol.document_id])[protocol.document_id].get(SENT_KEY)
    return Sent.model_validate_json(stored) if stored else Sent(rows=as_sent(protocol.changes))


def required_answer(db: Connection, document_id: str, we: OurSide) -> Answer:
    if not (answer := answer_to(db, document_id, we)):
        raise ReviewRefused("no_answer", Message("negotiation.no_answer"))
    return answer


def _received(db: Connection, document_id: str) -> Received | None:
    if not (stored := facts.standing(db, protocol_answers, [document_id])[document_id].get(KEY)):
        return None
    if not (key := (received := Received.model_validate_json(stored)).document_id):
        return received
    for document in documents.get_many(db, [key]):
        version = Version(document.filename, stored_extraction(db, document), Kind.CONTRACT, document.id)
        kept = {name: getattr(received, name) for name in ("pending", "sent", "is_printout", "misreadings")}
        return Received.in_full(version).model_copy(update=kept)
    return None
