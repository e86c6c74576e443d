"""Reads a stored document's deadlines by its terms in force, and the dates that became no obligation."""

from collections.abc import Callable
from typing import NamedTuple

from sqlalchemy import Connection

from contract_assets.amendments.models import Action
from contract_assets.analysis.kinds import Kind
from contract_assets.features.calendar.queries import stored
from contract_assets.features.calendar.queries.holders import owners_of
from contract_assets.features.calendar.rules.amending import Amended, is_cut_off, propose_as_amended, sources
from contract_assets.features.calendar.rules.leftovers import Mention, mentions
from contract_assets.features.calendar.rules.models import ADDED, TERM_KEYS, Proposal
from contract_assets.features.calendar.rules.proposing import propose
from contract_assets.in_force.life import Life
from contract_assets.in_force.terms import conformed_by_day, with_amendments
from contract_assets.language.text import DocumentText, Span
from contract_assets.ledger import families, live, periods, records, results
from contract_assets.ledger.decisions import ReviewRefused
from contract_assets.ledger.records import Record
from contract_assets.ledger.states import DraftState, Review
from contract_assets.messages import Message
from contract_assets.prescreen.models import Terms

_OWN_DUTIES = (Action.NOT_UNDERSTOOD, Action.RATE)  # Their sentences are not the contract's text.


class Reading(NamedTuple):
    proposals: list[Proposal]
    stands: Callable[[Proposal], bool]  # Whether one that a person worked on stays, though it was not found.


def read(db: Connection, document_id: str) -> Reading:
    [record] = records.load(db, [document_id], text=False)
    text, left_out = results.load_extraction(db, document_id).text, _left_out(record)
    contract = _as_amended(db, record, text)
    is_applied = record.amends is None or _base_of(record)
    changes = [each for each in record.changes if is_applied and each.action not in _OWN_DUTIES]
    amending = [span for change in changes for span in (*change.spans, change.new) if span]
    if contract:
        found = propose_as_amended(contract, amending)
    else:  # An addendum's new wording is read as part of its contract.
        left_out += amending
        owners, terms = owners_of(db, document_id), record.terms or Terms()
        if owners and (first_day := live.first_day_of(db, document_id)):  # As a person confirmed it.
            terms = terms.model_copy(update={"start_date": first_day, "contract_date": first_day})
        found = propose(text, record.kind or Kind.CONTRACT, terms, None, next(filter(None, owners), None))

    def is_wanted(proposal: Proposal) -> bool:
        if contract and is_cut_off(proposal, Life.of(contract.terms, contract.period)):
            return False
        return proposal.key.startswith((ADDED, *TERM_KEYS)) or not proposal.is_within(left_out)

    def stands(proposal: Proposal) -> bool:
        is_in_text = not contract or all(map(contract.holds, proposal.words))
        return proposal.key not in TERM_KEYS and is_in_text and is_wanted(proposal)

    return Reading(list(filter(is_wanted, found)), stands)


def leftovers(db: Connection, document_id: str) -> list[Mention]:
    """The dates and periods that no obligation rests on. A contract's are those of its amended text."""
    [record] = records.load(db, [document_id], text=False, drafts=False)
    if record.review is not Review.CONFIRMED:
        raise ReviewRefused("not_confirmed", Message("calendar.document_unconfirmed"))
    text = results.load_extraction(db, document_id).text
    used = [
        (words.document or owner, words)
        for owner in filter(None, (document_id, _base_of(record)))
        for obligation in stored.listed(db, None, owner)
        for words in (*obligation.words, *obligation.evidence.get("date", ()))
    ]
    return [
        mention
        for mention in _mentions(_as_amended(db, record, text), text)
        if not any(
            key == (mention.words.document or document_id) and mention.words.meets(w) for key, w in used
        )
    ]


def _mentions(contract: Amended | None, text: DocumentText) -> list[Mention]:
    if not (contract and contract.texts):
        return mentions(text)
    last, found = contract.version(max(contract.texts)), []
    for mention in mentions(last.conformed.text):
        words = sources(last, mention.words)[0]
        around = (each for each in sources(last, mention.sentence) if each.document == words.document)
        sentence = next((each for each in around if each.meets(words)), words)
        found.append(mention.model_copy(update={"words": words, "sentence": sentence}))
    return found


def _as_amended(db: Connection, record: Record, text: DocumentText) -> Amended | None:
    """None for what is no contract, and for a restatement that has become its contract's text."""
    own, key = record.own_terms, str(record.id)
    if not (record.in_force and own) or (record.changes and _base_of(record)):
        return None
    period = periods.periods_of(db, key)[-1]
    texts = conformed_by_day(key, text, own, families.confirmed_changes(db, key))
    return Amended(key, text, with_amendments(own, period.amended), period, texts)


def _base_of(record: Record) -> str | None:
    return record.amends.document if record.amends and record.amends.linked else None


def _left_out(record: Record) -> list[Span]:
    """The clauses that a person left out on confirming, unless another draft keeps their words."""
    kept = {span for draft in record.drafts if draft.state is DraftState.ACCEPTED for span in draft.spans}
    rejected = (draft for draft in record.drafts if draft.state is DraftState.REJECTED)
    return [span for draft in rejected for span in draft.spans if span not in kept]
