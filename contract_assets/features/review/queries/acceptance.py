"""Which of a document's drafts a confirmation accepts."""

from collections.abc import Sequence

from contract_assets.analysis.kinds import Kind
from contract_assets.ledger.decisions import ReviewDecision
from contract_assets.ledger.drafts import Draft
from contract_assets.ledger.records import Record
from contract_assets.ledger.states import DraftState, Mode
from contract_assets.prescreen.values import DocumentForm

_WITHOUT_CLAUSES = (DocumentForm.ACT, DocumentForm.INVOICE, DocumentForm.POWER_OF_ATTORNEY)


def drafts_to_accept(record: Record) -> list[Draft]:
    """All drafts but the rejected ones.

    An invoice, an act or a power of attorney agrees no clauses. Unless a person has sent it to analysis or
    given it a contract's type, only the drafts that they accepted one by one count.
    """
    if _is_paperwork(record):
        return [draft for draft in record.drafts if draft.state is DraftState.ACCEPTED]
    return [draft for draft in record.drafts if draft.state is not DraftState.REJECTED]


def settled_unseen(record: Record, log: Sequence[ReviewDecision]) -> list[str]:
    """The ids of the drafts that a confirmation settled, though nobody had decided them."""
    chosen: dict[str | None, object] = {}
    for entry in log:
        if entry.action == "accept_above" and isinstance(entry.machine_value, dict):
            chosen |= dict.fromkeys(entry.machine_value, DraftState.ACCEPTED)
        elif isinstance(entry.person_value, dict) and "state" in entry.person_value:
            chosen[entry.subject] = entry.person_value["state"]
    by_default = DraftState.REJECTED if _is_paperwork(record) else DraftState.ACCEPTED
    return [draft.id for draft in record.drafts if draft.state is by_default != chosen.get(draft.id)]


def _is_paperwork(record: Record) -> bool:
    terms = record.terms
    has_no_clauses = terms and terms.document_form in _WITHOUT_CLAUSES and terms.contract_type is None
    return bool(has_no_clauses) and record.kind is Kind.CONTRACT and record.mode is not Mode.FULL
