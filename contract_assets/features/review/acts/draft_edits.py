"""A reviewer's edits to drafts before confirmation. A rerun never replaces a draft that was edited."""

import uuid
from collections.abc import Iterable, Sequence
from typing import Any

from pydantic import JsonValue
from sqlalchemy import Connection

from contract_assets.analysis.builtin.side_letters.terms import read_clause
from contract_assets.analysis.kinds import Kind
from contract_assets.analysis.letter_terms import Condition, Traits
from contract_assets.analysis.models import Catalogue, ProposedClause
from contract_assets.features.review.acts.places import Place, spans_at
from contract_assets.language.clause_numbers import Style, marker_at
from contract_assets.language.text import DocumentText, ParagraphKind, Span
from contract_assets.ledger import decisions, drafts, live, results, tables
from contract_assets.ledger.decisions import Act, ReviewRefused
from contract_assets.ledger.documents import Document
from contract_assets.ledger.drafts import Draft
from contract_assets.ledger.states import DraftState
from contract_assets.messages import Message

_ACTIONS = {
    DraftState.ACCEPTED: "accept_draft",
    DraftState.REJECTED: "reject_draft",
    DraftState.PENDING: "reopen_draft",
}
_NUMBER_WITHIN = 12  # How many paragraphs to look back for a clause's number.


def decide(db: Connection, act: Act, draft_id: str, state: DraftState) -> None:
    """Accept or reject a draft, or make it undecided again."""
    document, [draft] = _begin(db, act, draft_id)
    if draft.state is not state:
        _save(db, document, act, _ACTIONS[state], draft, state=state)


def accept_above(db: Connection, act: Act, confidence: float) -> None:
    """Accept the undecided drafts of at least this confidence."""
    document = decisions.begin(db, act)
    sure = {
        draft.id: draft.confidence
        for draft in drafts.drafts_of(db, [document.id])[document.id]
        if draft.state is DraftState.PENDING
        and draft.confidence is not None
        and draft.confidence >= confidence
    }
    if sure:
        set_state(db, sure, DraftState.ACCEPTED)
        decisions.log(
            db, document, act.reviewer, "accept_above", machine_value={**sure}, person_value=confidence
        )


def set_state(db: Connection, draft_ids: Iterable[str], state: DraftState) -> None:
    """Mark drafts as decided by a person. The caller logs the decision."""
    db.execute(
        tables.drafts.update().where(tables.drafts.c.id.in_(draft_ids)).values(state=state, reviewed=True)
    )


def amend(
    db: Connection,
    act: Act,
    draft_id: str,
    catalogue: Catalogue,
    *,
    category: str | None = None,
    places: Sequence[Place] | None = None,
) -> None:
    """Change a draft's category, its words or both, which also accepts it."""
    document, [draft] = _begin(db, act, draft_id)
    changes: dict[str, Any] = {}
    if category not in (None, draft.category):
        changes["category"] = _known(category, catalogue)
    if places is not None:
        text = _text_of(db, document)
        spans = spans_at(text, places)
        changes |= _moved(text, draft, spans)
        condition, traits = read_clause(text, document.kind, spans, category or draft.category)
        changes |= {"condition": draft.condition or condition, "traits": traits or draft.traits}
    if changes:
        _save(db, document, act, "amend_draft", draft, state=DraftState.ACCEPTED, **changes)


def set_condition(db: Connection, act: Act, draft_id: str, condition: Condition | None) -> None:
    """Set which investors a side letter's clause applies to. None means all that the letter is for."""
    document, draft = _begin_on_letter(db, act, draft_id)
    if condition:
        for part in condition.parts():
            for lowest, highest in (
                (part.min_commitment, part.max_commitment),
                (part.min_share, part.max_share),
            ):
                if lowest is not None and highest is not None and lowest > highest:
                    raise ReviewRefused("invalid_value", Message("review.bounds_reversed"))
        condition = condition.without_spans().model_copy(update={"spans": (draft.condition or draft).spans})
    _save(db, document, act, "amend_draft", draft, state=DraftState.ACCEPTED, condition=condition)


def set_traits(db: Connection, act: Act, draft_id: str, traits: Traits) -> None:
    document, draft = _begin_on_letter(db, act, draft_id)
    was = draft.traits or Traits()
    if (traits := traits.model_copy(update={"spans": was.spans})) != was:
        _save(db, document, act, "amend_draft", draft, state=DraftState.ACCEPTED, traits=traits)


def _begin_on_letter(db: Connection, act: Act, draft_id: str) -> tuple[Document, Draft]:
    document, [draft] = _begin(db, act, draft_id)
    if document.kind is Kind.CONTRACT:
        raise ReviewRefused("invalid_value", Message("review.condition_needs_letter"))
    return document, draft


def create(db: Connection, act: Act, catalogue: Catalogue, category: str, places: Sequence[Place]) -> str:
    """Make an accepted draft of the selected words, and return its id."""
    document = decisions.begin(db, act)
    text = _text_of(db, document)
    spans = spans_at(text, places)
    condition, traits = read_clause(text, document.kind, spans, category)
    return _add(
        db,
        document,
        act,
        text,
        category=_known(category, catalogue),
        spans=spans,
        condition=condition,
        traits=traits,
        state=DraftState.ACCEPTED,
    )


def merge(db: Connection, act: Act, draft_id: str, other_ids: Sequence[str]) -> None:
    """Add the other drafts' words to the first. The others are kept hidden, or a rerun would restore them."""
    document, (kept, *others) = _begin(db, act, *dict.fromkeys([draft_id, *other_ids]))
    if not others:
        raise ReviewRefused("invalid_value", Message("review.nothing_to_merge"))
    if any(_without_spans(other.condition) != _without_spans(kept.condition) for other in others):
        raise ReviewRefused("invalid_value", Message("review.conditions_differ"))
    text = _text_of(db, document)
    spans = spans_at(text, (span for draft in (kept, *others) for span in draft.spans))
    for other in others:
        document = _save(db, document, act, "merge_away", other, state=DraftState.MERGED)
    _save(db, document, act, "merge_drafts", kept, state=DraftState.ACCEPTED, **_moved(text, kept, spans))


def split(db: Connection, act: Act, draft_id: str, at: int) -> str:
    """Split a draft at a text offset, and return the id of the new second draft."""
    document, [draft] = _begin(db, act, draft_id)
    text = _text_of(db, document)
    before = [Place(start=s.start, end=min(s.end, at)) for s in draft.spans if s.start < at]
    after = [Place(start=max(s.start, at), end=s.end) for s in draft.spans if s.end > at]
    if not before or not after:
        raise ReviewRefused("invalid_span", Message("review.split_outside_draft"))
    head, tail = spans_at(text, before), spans_at(text, after)
    document = _save(db, document, act, "split_draft", draft, spans=head)
    return _add(
        db,
        document,
        act,
        text,
        category=draft.category,
        spans=tail,
        condition=draft.condition,
        traits=draft.traits,
        state=draft.state,
    )


def adopt(db: Connection, act: Act, draft_id: str) -> None:
    """Accept a draft, giving it the category of the live clause that has the same wording."""
    document, [draft] = _begin(db, act, draft_id)
    twin = live.twins_of(db, document, [draft]).get(draft.id)
    if twin is None:
        raise ReviewRefused("no_such_clause", Message("review.twin_gone"))
    _save(db, document, act, "adopt_clause", draft, state=DraftState.ACCEPTED, category=twin.category)


def _begin(db: Connection, act: Act, *draft_ids: str) -> tuple[Document, list[Draft]]:
    document = decisions.begin(db, act)
    own = {draft.id: draft for draft in drafts.drafts_of(db, [document.id])[document.id]}
    if not own.keys() >= set(draft_ids):
        raise ReviewRefused("unknown_draft", Message("review.draft_gone"))
    return document, [own[key] for key in draft_ids]


def _text_of(db: Connection, document: Document) -> DocumentText:
    return results.load_extraction(db, document.id).text


def _known(category: str | None, catalogue: Catalogue) -> str:
    if not category or all(listed.id != category for listed in catalogue.categories):
        raise ReviewRefused("invalid_category", Message("review.unknown_category"))
    return category


def _without_spans(condition: Condition | None) -> Condition | None:
    return condition and condition.without_spans()


def _moved(text: DocumentText, draft: Draft, spans: tuple[Span, ...]) -> dict[str, Any]:
    """The column updates for giving a draft new spans. It is renumbered if it starts in another paragraph."""
    stays = text.paragraph_at(spans[0].start) == text.paragraph_at(draft.spans[0].start)
    return {
        "spans": spans,
        "clause_number": draft.clause_number if stays else _number_at(text, spans[0].start),
    }


def _number_at(text: DocumentText, offset: int) -> str | None:
    """The clause number at an offset: its paragraph's, or the nearest one above under the same heading."""
    position = text.paragraph_at(offset).position
    for paragraph in reversed(text.paragraphs[max(position - _NUMBER_WITHIN, 0) : position + 1]):
        if (marker := marker_at(paragraph.text)) and marker.style is Style.DECIMAL:
            return marker.label
        if paragraph.kind is not ParagraphKind.BODY:
            break
    return None


def _add(db: Connection, document: Document, act: Act, text: DocumentText, **fields: Any) -> str:
    """Store and log a draft that a reviewer made, given its category, spans, condition and state."""
    number = _number_at(text, fields["spans"][0].start)
    draft = Draft(id=uuid.uuid4().hex[:16], confidence=None, clause_number=number, reviewed=True, **fields)
    row = draft.model_dump(include={"id", "category", "state", "reviewed"})
    db.execute(tables.drafts.insert(), {**row, "document_id": document.id})
    drafts.add_sources(db, {draft.id: draft.spans})
    _save(db, document, act, "create_draft", draft)
    return draft.id


def _save(
    db: Connection, document: Document, act: Act, action: str, draft: Draft, **changes: Any
) -> Document:
    """Store a reviewer's changes to a draft, and log them beside the machine's original proposal."""
    changed, own = draft.model_copy(update=changes), tables.drafts.c.id == draft.id
    values = {
        **changed.model_dump(include={"category", "clause_number", "state"}),
        "condition": changed.condition and changed.condition.model_dump_json(),
        "traits": changed.traits and changed.traits.model_dump_json(),
        "reviewed": True,
    }
    db.execute(tables.drafts.update().where(own).values(values))
    if changed.spans != draft.spans:
        db.execute(tables.sources.delete().where(tables.sources.c.draft_id == draft.id))
        drafts.add_sources(db, {draft.id: changed.spans})
    proposal = drafts.keep_proposal(db, draft)
    return decisions.log(
        db,
        document,
        act.reviewer,
        action,
        subject=draft.id,
        machine_value=_logged(proposal) if proposal else None,
        person_value=_logged(changed),
    )


def _logged(clause: ProposedClause | Draft) -> JsonValue:
    unlogged: Any = {"id": True, "reviewed": True, "spans": {"__all__": {"quote"}}}
    unlogged |= {"condition": {"spans"}, "traits": {"spans"}}
    return clause.model_dump(mode="json", exclude=unlogged, exclude_none=True)
