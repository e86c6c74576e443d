"""The cells that a document's results give: its terms in force, its clauses and the playbook's checklist."""

from collections.abc import Sequence
from datetime import date
from decimal import Decimal
from typing import Any

from contract_assets.amendments.conformed import Outcome
from contract_assets.analysis.models import Checklist, Finding
from contract_assets.features.grid.rules.amended import Found
from contract_assets.features.grid.rules.gists import Subject, gist_of
from contract_assets.features.grid.rules.models import Cell, Quote, State
from contract_assets.in_force.models import TERMINATED_ON, InForce, TermInForce, TermSource
from contract_assets.messages import Message
from contract_assets.prescreen import fields
from contract_assets.prescreen.law_names import law_name
from contract_assets.prescreen.models import Terms

STATUS, UNTIL = "contract_status", "in_force_until"  # They follow from the other terms and the day.
MOST_QUOTES = 3


def term_cell(document_id: str, name: str, terms: Terms, in_force: InForce | None) -> Cell:
    """The quotes have no clause numbers yet."""
    if name in (STATUS, UNTIL):
        return _standing(name, in_force) if in_force else Cell.not_read(Message("grid.no_contract"))
    field = fields.BY_NAME[name]
    value = field.value_in(terms)
    own = TermInForce(value=None, document=document_id, spans=terms.evidence.get(name, ()))
    term = in_force.terms[name] if in_force else own
    if value is None or (value is False and not term.spans and term.source is TermSource.CONTRACT):
        cell = Cell.not_found() if in_force else Cell.not_read(Message("grid.no_contract"))
    elif label := field.kind.choices.get(str(value)):
        cell = Cell(state=State.FOUND, answer=Message.bilingual(*label))
    elif name == "governing_law":
        cell = Cell(state=State.FOUND, answer=law_name(str(value)))
    else:
        cell = _of_value(value, terms.currency)
    return _resting_on(cell, term)


def _of_value(value: Any, currency: str | None) -> Cell:
    match value:
        case bool():
            return Cell(state=State.FOUND, answer=Message("grid.yes") if value else Message("grid.no"))
        case date():
            return Cell(state=State.FOUND, answer=Message.day(value), day=value)
        case Decimal():
            english = f"{value:,.2f} {currency or ''}".strip()
            answer = Message.bilingual(english, english.replace(",", "\u00a0").replace(".", ","))
            return Cell(state=State.FOUND, answer=answer, number=value, currency=currency)
        case int():
            return Cell(state=State.FOUND, answer=Message.verbatim(str(value)), number=Decimal(value))
    return Cell(state=State.FOUND, answer=Message.verbatim(str(value)))


def _standing(name: str, in_force: InForce) -> Cell:
    if not (in_force.status if name == STATUS else in_force.until):
        return Cell.not_found()
    cell = (
        Cell(state=State.FOUND, answer=in_force.standing)
        if name == STATUS
        else _of_value(in_force.until, None)
    )
    terms = [
        in_force.terms[each] for each in (TERMINATED_ON, "end_date", "start_date") if each in in_force.terms
    ]
    return _resting_on(cell, next((term for term in terms if term.value), terms[-1]))


def _resting_on(cell: Cell, term: TermInForce) -> Cell:
    if cell.state is State.FOUND:
        quotes = tuple(Quote(document=term.document, span=span) for span in term.spans[:MOST_QUOTES])
        cell = cell.model_copy(update={"quotes": quotes})
    return amended_by(cell, term.document) if term.source is TermSource.AMENDMENT else cell


def amended_by(cell: Cell, addendum: str) -> Cell:
    return cell.model_copy(update={"addendum": addendum}).noting(Message("grid.amended", id=addendum))


def risk_cell(findings: Sequence[Finding], quotes: Sequence[Quote]) -> Cell:
    """One rule's findings, the gravest first. A finding that a clause is missing has no quote."""
    return Cell(
        state=State.FOUND,
        answer=Message(f"grid.risk_{findings[0].severity}"),
        quotes=tuple(quotes),
        notes=tuple(dict.fromkeys(finding.message for finding in findings)),
    )


def checked_cell(document_id: str, rule: str, checklist: Checklist) -> Cell:
    """What came of a rule that has no finding."""
    if span := checklist.fine.get(rule):
        quote = Quote(document=document_id, span=span)
        return Cell(state=State.FOUND, answer=Message("grid.no_risk"), quotes=(quote,))
    if rule in checklist.absent:
        return Cell.not_found()
    why = (reason.message for reason, rules in checklist.not_checked.items() if rule in rules)
    return Cell.not_read(Message("grid.not_checked", why=next(why, Message("grid.earlier_playbook"))))


def present(found: Sequence[Found], subject: Subject) -> Cell:
    """The cell of a category or a topic, from its clauses. The one that gives the answer is quoted first."""
    if not found:
        return Cell.not_found()
    shown = list(found[:MOST_QUOTES])
    chosen, gist = gist_of([each.words for each in shown], subject)
    shown.insert(0, shown.pop(chosen))
    notes = [Message("grid.more_clauses", n=len(found) - MOST_QUOTES)] * (len(found) > MOST_QUOTES)
    if (confidence := shown[0].confidence) is not None:
        notes.insert(0, Message("grid.confidence", percent=round(100 * confidence)))
    answer = Message.verbatim(gist) if gist else Message("grid.yes")
    return Cell(
        state=State.FOUND, answer=answer, quotes=tuple(each.quote for each in shown), notes=tuple(notes)
    )


def as_amended(cell: Cell, outcomes: Sequence[Outcome], made: Sequence[int], removing: Sequence[int]) -> Cell:
    """It names each addendum that made its clauses, removed others, or has a change that found no place."""
    for addendum in dict.fromkeys(outcomes[index].document for index in sorted(made)):
        cell = amended_by(cell, addendum)
    for index in removing:
        cell = cell.noting(Message("grid.removed", id=outcomes[index].document))
    for addendum in dict.fromkeys(each.document for each in outcomes if each.problem):
        cell = cell.noting(Message("grid.unplaced", id=addendum))
    last = outcomes[max((*made, *removing))].document if made or removing else None
    return cell.model_copy(update={"addendum": last, "notes": tuple(dict.fromkeys(cell.notes))})
