"""Reading a contract's протокол разногласий: its findings with their verdicts, and its rows."""

from enum import StrEnum
from typing import NamedTuple

from sqlalchemy import Connection

from contract_assets.analysis.kinds import Kind
from contract_assets.analysis.models import Finding, OurSide
from contract_assets.features.negotiation.queries.comparing import stored_extraction
from contract_assets.features.negotiation.rules.captions import Particular, caption_of, edited
from contract_assets.features.negotiation.rules.place_names import Ambiguous
from contract_assets.features.negotiation.rules.protocol import Row, SetAside, rows_of, set_aside
from contract_assets.features.negotiation.rules.protocol_form import Caption, Point
from contract_assets.features.negotiation.rules.targets import Target, target_of
from contract_assets.features.negotiation.rules.wordings import OwnWording, Typed, typed_in
from contract_assets.features.negotiation.tables import (
    protocol_comments,
    protocol_particulars,
    protocol_wordings,
)
from contract_assets.language.frozen import Frozen
from contract_assets.language.text import DocumentText
from contract_assets.ledger import documents, facts, finding_verdicts, our_companies, records
from contract_assets.ledger.decisions import ReviewRefused
from contract_assets.ledger.documents import Document, NotFound
from contract_assets.ledger.states import Review
from contract_assets.ledger.tables import finding_decisions
from contract_assets.messages import Message
from contract_assets.prescreen.models import Terms

_WORDING = ("spans", "fallback_wording", "edits", "wording_apart", "displaced")


class Verdict(StrEnum):
    OPEN = "open"
    ACCEPTED = "accepted"
    DISMISSED = finding_verdicts.DISMISSED


class ReviewedFinding(Frozen):
    key: str
    finding: Finding  # An accepted one keeps the wording that it had then.
    verdict: Verdict = Verdict.OPEN
    reviewer: str | None = None
    still_raised: bool = True  # False when the latest analysis no longer has it.


class RowComment(Frozen):
    text: str


class Protocol(Frozen):
    document_id: str
    filename: str
    revision: int
    analysed: bool  # If False, `findings` is empty because nobody has looked for any.
    is_scanned: bool  # Their wording and the parties' names may then have errors of recognition.
    caption: Caption
    findings: tuple[ReviewedFinding, ...]
    rows: tuple[Row, ...]
    comments: dict[str, str]  # For the other side, in the redline. By a row's key.
    set_aside: tuple[SetAside, ...]

    @property
    def changes(self) -> list[Row]:
        """The rows that go to the other side. One that still has their wording asks for nothing."""
        return [row for row in self.rows if row.point.ours != row.point.theirs]

    @property
    def waiting(self) -> list[Row]:
        """The rows that stay out of the file until a person words them."""
        return [row for row in self.rows if row.doubts]

    @property
    def heading(self) -> Caption:
        """The caption as it is printed. A file that lacks a point is a draft."""
        return self.caption.model_copy(update={"confirmed": self.caption.confirmed and not self.waiting})

    def points(self) -> list[Point]:
        """The rows' contents for the counterparty's file. An empty протокол is refused."""
        if self.rows and not self.changes:
            raise ReviewRefused("nothing_accepted", Message("negotiation.nothing_reworded"))
        if not self.rows:
            raise ReviewRefused("nothing_accepted", Message("negotiation.nothing_accepted"))
        return [row.point for row in self.changes]


class Draft(NamedTuple):
    """A contract's text with our points on it."""

    text: DocumentText
    findings: list[ReviewedFinding]
    accepted: dict[str, Finding]
    typed: dict[str, Typed]
    rows: tuple[Row, ...]


def draft_of(db: Connection, document: Document) -> Draft:
    text, findings = contract_text(db, document), findings_of(db, document)
    accepted = {entry.key: entry.finding for entry in findings if entry.verdict is Verdict.ACCEPTED}
    history = facts.history(db, protocol_wordings, document.id)
    typed = typed_in(text, ((key, OwnWording.model_validate_json(it) if it else None) for key, it in history))
    return Draft(text, findings, accepted, typed, rows_of(text, accepted, typed))


def target_in(draft: Draft, name: str, after: str | None) -> Target:
    """What a reviewer means by a name. One that fits nothing is refused."""
    try:
        target = target_of(draft.text, draft.rows, draft.typed, name, after)
    except Ambiguous as error:
        raise ReviewRefused(
            "invalid_clause", Message("negotiation.repeated_number", number=str(error))
        ) from None
    if isinstance(target, str):
        raise NotFound(Message("negotiation.unknown_clause", name=target))
    return target


def protocol_of(db: Connection, document_id: str, we: OurSide) -> Protocol:
    """`we` is our side from the settings. A side that was given with the document takes precedence."""
    document = documents.get(db, document_id)
    draft = draft_of(db, document)
    terms = records.load(db, [document.id], text=False, drafts=False)[0].own_terms or Terms()
    we = our_companies.side_of(db, document, we)
    stored = facts.standing(db, protocol_particulars, [document.id])[document.id]
    typed = {key: Particular.model_validate_json(content).value for key, content in stored.items()}
    caption = caption_of(draft.text, terms, we, confirmed=document.review is Review.CONFIRMED)
    return Protocol(
        document_id=document.id,
        filename=document.filename,
        revision=document.revision,
        analysed=document.report_id is not None,
        is_scanned=bool(stored_extraction(db, document).facts.ocr_pages),
        caption=edited(caption, typed),
        findings=tuple(draft.findings),
        rows=draft.rows,
        set_aside=set_aside(draft.text, draft.rows, draft.typed),
        comments=comments_of(db, document.id),
    )


def findings_of(db: Connection, document: Document) -> list[ReviewedFinding]:
    """The current findings, gravest first, then accepted ones that the latest analysis no longer has."""
    stored = facts.standing(db, finding_decisions, [document.id])[document.id]
    decided = {key: ReviewedFinding.model_validate_json(content) for key, content in stored.items()}
    report = records.load(db, [document.id], text=False, drafts=False)[0].analysis
    listed = []
    for key, finding in finding_verdicts.keyed(report.findings if report else ()):
        entry = decided.pop(key, ReviewedFinding(key=key, finding=finding))
        if entry.verdict is Verdict.ACCEPTED:  # The wording is what the reviewer agreed to send.
            agreed = {name: getattr(entry.finding, name) for name in _WORDING}
            finding = finding.model_copy(update=agreed)
        listed.append(entry.model_copy(update={"finding": finding}))
    lost = (entry for entry in decided.values() if entry.verdict is Verdict.ACCEPTED)
    return listed + [entry.model_copy(update={"still_raised": False}) for entry in lost]


def contract_text(db: Connection, document: Document) -> DocumentText:
    text = stored_extraction(db, document).text
    if document.kind is not Kind.CONTRACT:
        raise ReviewRefused("not_a_contract", Message("negotiation.not_a_contract"))
    return text


def comments_of(db: Connection, document_id: str) -> dict[str, str]:
    stored = facts.standing(db, protocol_comments, [document_id])[document_id]
    return {key: RowComment.model_validate_json(content).text for key, content in stored.items()}
