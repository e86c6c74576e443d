"""Which of a document's drafts a confirmation accepts."""

from contract_assets.analysis.kinds import Kind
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
    terms = record.terms
    is_paperwork = terms and terms.document_form in _WITHOUT_CLAUSES and terms.contract_type is None
    if is_paperwork and record.kind is Kind.CONTRACT and record.mode is not Mode.FULL:
        return [draft for draft in record.drafts if draft.state is DraftState.ACCEPTED]
    return [draft for draft in record.drafts if draft.state is not DraftState.REJECTED]
