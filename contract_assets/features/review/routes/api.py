"""The API for reviewing one document. Each change but a confirmation answers with the updated record."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Concatenate, Literal, ParamSpec

from fastapi import APIRouter, BackgroundTasks, Depends
from pydantic import Field
from sqlalchemy import Connection

from contract_assets.analysis.kinds import Kind
from contract_assets.analysis.letter_terms import Condition, Traits
from contract_assets.features.review.acts import draft_edits, letter_edits, review, term_edits
from contract_assets.features.review.acts.places import Place
from contract_assets.features.review.queries import letters
from contract_assets.features.review.queries.letters import Addressees
from contract_assets.features.review.queries.placement import LetterChoices
from contract_assets.features.review.queries.preview import Preview, preview
from contract_assets.in_force.corrections import OUR_SIDE
from contract_assets.ledger import decisions, documents, drafts, live, records
from contract_assets.ledger.decisions import Act, ReviewDecision, ReviewRefused
from contract_assets.ledger.live import LiveClause
from contract_assets.ledger.records import Record
from contract_assets.ledger.states import DraftState
from contract_assets.messages import Message
from contract_assets.pipeline.rebuilding import catch_up
from contract_assets.web.categories import catalogue_for
from contract_assets.web.dependencies import AppServices, DocumentId, Reviewer
from contract_assets.web.errors import ErrorBody
from contract_assets.web.seen import Seen

router = APIRouter(
    prefix="/documents/{document_id}", tags=["review"], responses={"default": {"model": ErrorBody}}
)
Places = Annotated[tuple[Place, ...], Field(max_length=200)]


class Reasoned(Seen):
    reason: str = Field("", max_length=2000)


class Withdrawal(Reasoned):
    confirm: bool = Field(
        False, description="Needed if elections rest on the letter. The refusal names them."
    )


class NewDraft(Seen):
    category: str
    spans: Places


class DraftChange(Seen):
    category: str | None = None
    spans: Places | None = None
    condition: Condition | None = Field(None, description="An explicit null makes it apply to all investors.")
    traits: Traits | None = None
    state: Literal[DraftState.PENDING, DraftState.ACCEPTED, DraftState.REJECTED] | None = None


class Threshold(Seen):
    confidence: float = Field(ge=0, le=1)


class Merger(Seen):
    others: tuple[str, ...] = Field(max_length=200)


class Split(Seen):
    at: int = Field(description="The offset at which the second draft begins.")


class TermValue(Seen):
    value: str | bool | int | float | None
    spans: Places = ()


Arguments = ParamSpec("Arguments")


@dataclass
class _Editor:
    """Runs one act on the requested document as the current reviewer, and returns the updated record."""

    services: AppServices
    key: DocumentId
    reviewer: Reviewer

    def __call__(
        self,
        seen: Seen | None,
        change: Callable[Concatenate[Connection, Act, Arguments], object],
        *arguments: Arguments.args,
        **options: Arguments.kwargs,
    ) -> Record:
        with self.services.ledger.writing() as db:
            change(db, Act(self.key, self.reviewer, seen.revision if seen else None), *arguments, **options)
            return records.load(db, [self.key], text=False)[0]


Editor = Annotated[_Editor, Depends(_Editor)]


@router.post("/drafts", status_code=201)
def create_draft(edit: Editor, body: NewDraft) -> Record:
    return edit(body, draft_edits.create, catalogue_for(edit.services, edit.key), body.category, body.spans)


@router.post("/drafts/accept")
def accept_drafts_above(edit: Editor, body: Threshold) -> Record:
    """Accepts every undecided draft of at least this confidence."""
    return edit(body, draft_edits.accept_above, body.confidence)


@router.patch("/drafts/{draft_id}")
def change_draft(edit: Editor, draft_id: str, body: DraftChange) -> Record:
    """Edits a draft. A new category, spans or condition also accepts it, unless `state` says otherwise."""
    catalogue = catalogue_for(edit.services, edit.key)

    def change(db: Connection, act: Act) -> None:
        draft_edits.amend(db, act, draft_id, catalogue, category=body.category, places=body.spans)
        act = act._replace(revision=None)  # `amend` has checked the revision and holds the lock.
        if "condition" in body.model_fields_set:
            draft_edits.set_condition(db, act, draft_id, body.condition)
        if body.traits:
            draft_edits.set_traits(db, act, draft_id, body.traits)
        if body.state:
            draft_edits.decide(db, act, draft_id, body.state)

    return edit(body, change)


@router.post("/drafts/{draft_id}/merge")
def merge_drafts(edit: Editor, draft_id: str, body: Merger) -> Record:
    return edit(body, draft_edits.merge, draft_id, body.others)


@router.post("/drafts/{draft_id}/split")
def split_draft(edit: Editor, draft_id: str, body: Split) -> Record:
    return edit(body, draft_edits.split, draft_id, body.at)


@router.post("/drafts/{draft_id}/adopt")
def adopt_clause(edit: Editor, draft_id: str, body: Seen | None = None) -> Record:
    """Accepts the draft as the live clause that has the same wording."""
    return edit(body, draft_edits.adopt, draft_id)


def _follow_our_side(services: AppServices, afterwards: BackgroundTasks, field: str) -> None:
    """Once the answer is sent, rebuild the findings of the company's other contracts."""
    if field == OUR_SIDE:
        afterwards.add_task(catch_up, services.ledger, services.settings)


@router.put("/terms/{field}", dependencies=[Depends(_follow_our_side)])
def correct_term(edit: Editor, field: str, body: TermValue) -> Record:
    """Corrects a term and routes the document again. The machine's value stays in `prescreen`."""
    return edit(body, term_edits.correct, field, body.value, edit.services.settings, body.spans)


@router.post("/terms/{field}/restore", dependencies=[Depends(_follow_our_side)])
def restore_term(edit: Editor, field: str, body: Seen | None = None) -> Record:
    return edit(body, term_edits.restore, field, edit.services.settings)


@router.post("/confirm")
def confirm(
    services: AppServices, key: DocumentId, reviewer: Reviewer, choices: review.Choices | None = None
) -> review.Confirmed:
    """Makes the document's drafts live clauses. Confirming again changes nothing."""
    with services.ledger.writing() as db:
        return review.confirm(
            db, key, review.Confirmation(reviewer=reviewer, **dict(choices or ())), services.settings
        )


@router.post("/reject")
def reject(edit: Editor, body: Reasoned | None = None) -> Record:
    return edit(body, review.reject, body.reason if body else "")


@router.post("/withdraw")
def withdraw(edit: Editor, body: Withdrawal) -> Record:
    """Undoes a confirmation or a rejection. The reason is required, and is logged."""
    return edit(body, review.withdraw, body.reason, edit.services.settings, with_elections=body.confirm)


@router.post("/move")
def move_letter(
    services: AppServices, key: DocumentId, reviewer: Reviewer, choices: LetterChoices
) -> review.Confirmed:
    """Gives a confirmed side letter another investor, first day or fund. What is left out stays."""
    with services.ledger.writing() as db:
        return letter_edits.amend(db, Act(key, reviewer), choices, services.settings)


@router.get("/holders")
def read_holders(services: AppServices, key: DocumentId) -> Preview:
    """Who holds each clause of a side letter, or would once it is confirmed."""
    with services.ledger.reading() as db:
        [record] = records.load(db, [key], text=False)
        return Preview() if record.kind is Kind.CONTRACT else preview(db, record)


@router.post("/analyse", status_code=202)
def send_to_analysis(edit: Editor, body: Seen | None = None) -> Record:
    return edit(body, review.send_to_analysis, bool(edit.services.settings.llm_model))


@router.post("/retry", status_code=202)
def retry(services: AppServices, key: DocumentId) -> Record:
    with services.ledger.writing() as db:
        if not documents.retry(db, key):
            raise ReviewRefused("not_failed", Message("review.not_failed"))
        return records.load(db, [key], text=False)[0]


@router.get("/decisions")
def list_decisions(services: AppServices, key: DocumentId) -> list[ReviewDecision]:
    with services.ledger.reading() as db:
        return decisions.decisions_on(db, key)


@router.get("/twins")
def list_twins(services: AppServices, key: DocumentId) -> dict[str, LiveClause]:
    """For each draft id, the live clause of another document that has the same wording, if any."""
    with services.ledger.reading() as db:
        return live.twins_of(db, documents.get(db, key), drafts.drafts_of(db, [key])[key])


@router.get("/addressees")
def read_addressees(services: AppServices, key: DocumentId) -> Addressees | None:
    """A side letter's fund and investor as today's register matches them. Null before the analysis."""
    with services.ledger.reading() as db:
        return letters.addressees(db, documents.get(db, key))
