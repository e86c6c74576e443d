"""Gathering what the review page and the printable report show of a document."""

import json
from collections import Counter
from datetime import date
from functools import cached_property

from sqlalchemy import Connection

from contract_assets.amendments.describing import describe
from contract_assets.analysis.coverage import coverage_of
from contract_assets.analysis.kinds import Kind
from contract_assets.analysis.models import ProposedClause
from contract_assets.extraction import signed
from contract_assets.extraction.models import Signature
from contract_assets.features.families.acts import needs_link
from contract_assets.features.review.acts.typed_terms import TypedCondition, TypedTraits
from contract_assets.features.review.queries import elections, letters, placement
from contract_assets.features.review.queries.acceptance import drafts_to_accept
from contract_assets.features.review.queries.preview import Preview, preview
from contract_assets.features.review.routes.landmarks import Landmarks
from contract_assets.features.review.routes.parties import parties_of
from contract_assets.features.review.routes.reasons import Reason, reasons_with_words
from contract_assets.features.review.routes.sources import pictured_pages
from contract_assets.features.review.routes.term_lines import Excerpt, TermLine, excerpt, term_lines
from contract_assets.holdings.reasons import worded
from contract_assets.language.text import DocumentText, Paragraph, Span
from contract_assets.ledger import (
    companions,
    decisions,
    documents,
    funds,
    live,
    our_companies,
    progress,
    records,
    results,
)
from contract_assets.ledger.drafts import Draft
from contract_assets.ledger.states import FAILED_FOR_GOOD, FINISHED, Companion, DraftState, Review
from contract_assets.messages import Message
from contract_assets.settings import Settings

_OPENING = 170  # How many characters of a draft the list shows.


def _signers(db: Connection, record: records.Record) -> list[Signature]:
    """The signatures of the document itself, in it or beside it, without those of its receipts."""
    detached = [each for each in record.companions if each.kind is Companion.SIGNATURE]
    owners = companions.owners_of(db, [each.id for each in detached])
    beside = (it for each in detached if record.id in owners[each.id] for it in each.signatures)
    return [*(record.extraction.signatures if record.extraction else ()), *beside]


class ReviewView:
    """The data for the review page and the report, read in one transaction so that it is consistent."""

    def __init__(self, db: Connection, document_id: str, settings: Settings, *, may_review: bool) -> None:
        self.document = document = documents.get(db, document_id)
        [self.record] = records.load(db, [document_id], text=False)
        self.terms = self.record.terms
        self.text = (
            results.load_extraction(db, document_id).text if document.text_digest else DocumentText("", ())
        )
        self.decisions = decisions.decisions_on(db, document_id)
        self.attempts = records.attempts_of(db, document_id)
        self.relatives = documents.get_many(db, self.record.attached_to + self.record.attachments)
        self.signers = _signers(db, self.record)
        we = our_companies.side_of(db, document, settings.our_side)
        self.parties = parties_of(self.record, self.text, we)
        self.companies = our_companies.remembered(db)
        self.pictured_pages = pictured_pages(self.record)
        self.needs_link = needs_link(self.record)
        self.are_changes_accepted = any(each.state == "accepted" for each in self.record.changes)
        self.changes = [describe(each) for each in self.record.changes if each.state != "rejected"]
        self.is_letter = document.kind in (Kind.ISL, Kind.MSL)
        self.is_correctable = may_review and document.has_correctable_terms
        self.is_undecided = may_review and document.review is Review.PENDING
        self.is_open = self.is_undecided and document.status in FINISHED
        self.gains_by_sending = progress.gains_by_sending(db, document, with_model=bool(settings.llm_model))
        self.is_moving = document.status not in (*FINISHED, *FAILED_FOR_GOOD)
        self.twins = live.twins_of(db, document, self.record.drafts) if self.is_open else {}
        self.placed = placement.as_confirmed(db, document)
        self.addressees = (
            letters.addressees(db, document, self.placed.fund if self.placed else None)
            if self.is_letter
            else None
        )
        self.preview = preview(db, self.record) if self.addressees else Preview()
        self.outlook = {(clause.category, clause.spans): clause for clause in self.preview.clauses}
        self.letter_date = self.preview.effective_from or (
            placement.first_day(db, document) if self.addressees else None
        )
        self.touched = elections.touched_by_withdrawal(db, document.id) if self.placed else []
        self.worded, self.day_of = worded, date.fromisoformat
        self.to_correct = Message("review.withdrawn_to_correct")
        self.register = funds.register(db) if self.is_letter else ()

    @staticmethod
    def places(spans: tuple[Span, ...]) -> str:
        """Spans in the form that the page's scripts read: "10-25,40-52"."""
        return ",".join([f"{span.start}-{span.end}" for span in spans])

    @staticmethod
    def opening(spans: tuple[Span, ...]) -> str:
        """The first words of a draft, for the list. The page's script shows all of the selected draft."""
        words = " ".join([span.quote for span in spans])
        return words if len(words) <= _OPENING else words[:_OPENING] + "…"

    @staticmethod
    def typed(draft: Draft) -> str:
        """A draft's condition and traits as JSON, with which the page's script fills their dialog."""
        forms = TypedCondition.of(draft.condition), TypedTraits.of_traits(draft.traits)
        return json.dumps({k: v for form in forms for k, v in form.model_dump(mode="json").items() if v})

    @cached_property
    def lasting(self) -> Counter[DraftState]:
        """How many drafts a confirmation would make live, by their state."""
        return Counter(draft.state for draft in self.clauses)

    @cached_property
    def clauses(self) -> list[Draft]:
        return list(filter(live.goes_live, drafts_to_accept(self.record)))

    @cached_property
    def uncovered(self) -> dict[int, Paragraph]:
        """The paragraphs, by position, that no draft covers after the reviewer's edits."""
        if self.record.analysis is None:
            return {}
        spans = tuple(s for d in self.record.drafts if d.state is not DraftState.REJECTED for s in d.spans)
        coverage = coverage_of(self.text, [ProposedClause(category="", confidence=0, spans=spans)])
        return {position: self.text.paragraphs[position] for position in coverage.uncovered_paragraphs}

    @cached_property
    def term_lines(self) -> list[TermLine]:
        return term_lines(self.record, self.text, is_letter=self.is_letter)

    @cached_property
    def reasons(self) -> list[Reason]:
        findings = self.record.analysis.findings if self.record.analysis else ()
        return reasons_with_words(self.terms, findings, self.text) if self.terms else []

    @cached_property
    def warnings(self) -> list[str]:
        """The record's warnings, but for those about signatures, which the page lists apart."""
        listed = signed.notices(self.record.extraction.signatures) if self.record.extraction else ()
        return [warning for warning in self.record.warnings if warning not in listed]

    @cached_property
    def landmarks(self) -> Landmarks:
        return Landmarks(self.text, self.record.extraction, self.terms.parts if self.terms else ())

    def excerpt(self, span: Span) -> Excerpt:
        return excerpt(self.text.text, span)

    @cached_property
    def verdict(self) -> decisions.ReviewDecision | None:
        """The confirmation or rejection that is in force, if any."""
        if self.document.review is Review.PENDING:
            return None
        return next((d for d in reversed(self.decisions) if d.action in ("confirm", "reject")), None)
