"""The form that the review page posts, and the change to the ledger that each of its actions makes."""

from datetime import date
from typing import Any, Literal

from pydantic import BaseModel, Field, model_validator
from sqlalchemy import Connection

from contract_assets.analysis.models import Catalogue
from contract_assets.features.review.acts import (
    companies,
    draft_edits,
    letter_edits,
    review,
    term_edits,
)
from contract_assets.features.review.acts.places import Place
from contract_assets.features.review.acts.typed_terms import TypedCondition, TypedTraits
from contract_assets.features.review.queries.placement import LetterChoices
from contract_assets.ledger import documents
from contract_assets.ledger.decisions import Act, ReviewRefused
from contract_assets.ledger.states import DraftState
from contract_assets.messages import Message
from contract_assets.pipeline import rebuilding
from contract_assets.settings import Settings

Action = Literal[
    "decide", "accept-above", "amend", "condition", "create", "merge", "split", "adopt",
    "correct", "restore", "forget", "confirm", "reject", "withdraw", "move", "traits", "analyse", "retry",
]  # fmt: skip
_PLACE = r"[0-9]{1,9}-[0-9]{1,9}"


class LetterForm(BaseModel):
    """What the dialogs ask about a side letter."""

    fund: str | None = None
    investor: str | None = None
    co_investors: list[str] = []
    effective_from: date | None = None
    restating: str = ""  # The ids of the letters that it replaces, with commas between them, or "-".
    offering: list[str] = []  # Each is "offer" or "withhold", and the drafts' ids, with commas between them.

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, posted: dict[str, Any]) -> dict[str, Any]:
        return {name: value for name, value in posted.items() if value != ""}

    @property
    def choices(self) -> LetterChoices:
        restates = (
            () if self.restating == "-" else tuple(self.restating.split(",")) if self.restating else None
        )
        others = tuple(filter(None, self.co_investors))
        said = self.model_dump(include={"fund", "investor", "effective_from"})
        return LetterChoices(**said, co_investors=others, restates=restates)

    def drafts_to(self, answer: str) -> tuple[str, ...]:
        given = (each.split(",") for each in self.offering)
        return tuple(key for said, *keys in given if said == answer for key in keys)


class ReviewForm(LetterForm, TypedCondition, TypedTraits):
    """The inputs of all the page's dialogs. Each action uses a few of them."""

    action: Action
    revision: int
    text_digest: str = ""  # Identifies the text that the page shows, so that a changed one reloads it.
    draft: str = ""
    other: str = ""
    state: Literal["pending", "accepted", "rejected"] = "accepted"
    category: str | None = None
    spans: str | None = Field(None, pattern=f"^{_PLACE}(,{_PLACE})*$", max_length=4000)
    at: int = 0
    percent: float = Field(100, ge=0, le=100)
    field: str = ""
    value: str = ""
    reason: str = Field("", max_length=2000)
    with_elections: bool = False  # The dialog named the elections that a withdrawal touches.
    then_next: bool = False

    @property
    def places(self) -> list[Place]:
        pairs = (pair.split("-") for pair in self.spans.split(",")) if self.spans else ()
        return [Place(start=int(start), end=int(end)) for start, end in pairs]


def apply(db: Connection, act: Act, form: ReviewForm, catalogue: Catalogue, settings: Settings) -> str | None:
    """Carry out the form's action. Returns the id of the draft that it created, if any."""
    match form.action:
        case "decide":
            draft_edits.decide(db, act, form.draft, DraftState(form.state))
        case "accept-above":
            draft_edits.accept_above(db, act, form.percent / 100)
        case "amend":
            draft_edits.amend(
                db, act, form.draft, catalogue, category=form.category, places=form.places or None
            )
        case "condition":
            draft_edits.set_condition(db, act, form.draft, form.condition)
        case "traits":
            draft_edits.set_traits(db, act, form.draft, form.traits)
        case "create":
            return draft_edits.create(db, act, catalogue, form.category or "", form.places)
        case "merge":
            draft_edits.merge(db, act, form.draft, [form.other] if form.other else [])
        case "split":
            return draft_edits.split(db, act, form.draft, form.at)
        case "adopt":
            draft_edits.adopt(db, act, form.draft)
        case "correct":
            term_edits.correct(db, act, form.field, form.value, settings, form.places)
        case "restore":
            term_edits.restore(db, act, form.field, settings)
        case "forget":
            companies.forget(db, form.value, act.reviewer)
            rebuilding.rebuild_if_listed(db, act.document_id, settings)
        case "confirm":
            confirmation = review.Confirmation(
                reviewer=act.reviewer,
                revision=form.revision,
                offer=form.drafts_to("offer"),
                withhold=form.drafts_to("withhold"),
                **dict(form.choices),
            )
            if not review.confirm(db, act.document_id, confirmation, settings).changed:
                raise ReviewRefused("conflict", Message("review.confirmed_meanwhile"))
        case "reject":
            review.reject(db, act, form.reason)
        case "withdraw":
            review.withdraw(db, act, form.reason, settings, with_elections=form.with_elections)
        case "move":
            letter_edits.amend(db, act, form.choices, settings)
        case "analyse":
            review.send_to_analysis(db, act, bool(settings.llm_model))
        case "retry":
            documents.retry(db, act.document_id)
    return None
