"""Issues an election form, or voids one."""

from datetime import date

from contract_assets.features.funds.queries.naming import find_investor
from contract_assets.features.mfn.acts.desk import Desk
from contract_assets.features.mfn.queries import election_forms
from contract_assets.features.mfn.queries.issued import forms_of
from contract_assets.features.mfn.rules.eligibility import Eligibility
from contract_assets.features.mfn.rules.forms import Preview
from contract_assets.features.mfn.rules.issued import Issued
from contract_assets.features.mfn.tables import form_burdens, form_items, forms, round_forms
from contract_assets.language.frozen import Frozen
from contract_assets.language.text import one_line
from contract_assets.ledger.columns import now, today
from contract_assets.ledger.decisions import ReviewRefused
from contract_assets.messages import Message

_LONGEST_REASON = 500


class Issue(Frozen):
    investor: str
    seen: str  # The preview's code.
    on: date | None = None
    deadline: date | None = None


def issue(desk: Desk, order: Issue) -> Issued:
    """Issues one form. It belongs to the round that is open, if one is."""
    fund, who = Eligibility(desk.book, order.on or today()), find_investor(desk.book, order.investor)
    shown = election_forms.previewed(desk.db, fund, order.investor, order.deadline)
    if shown.obstacles:
        raise ReviewRefused("not_ready", Message.joined(shown.obstacles))
    if shown.code != order.seen:
        raise ReviewRefused("conflict", Message("mfn.form_differs"))
    if current := desk.book.open_round:
        for other in election_forms.forms_in(desk.book, current):
            if other.investor_id == who.id:
                raise ReviewRefused("conflict", Message("mfn.has_a_form", name=who.name, number=other.id))
    store(desk, who.id, shown)
    return forms_of(desk.db, desk.book)[-1]


def store(desk: Desk, investor: int, shown: Preview) -> int:
    """Keeps a previewed form with all its words, and returns its number."""
    form, current = shown.form, desk.book.open_round
    key = desk.insert(
        forms,
        commitment_id=investor,
        fund_name=form.fund,
        investor_name=form.investor,
        offered=len(shown.lines),
        **form.model_dump(include={"language", "issued_on", "deadline"}),
    )
    if current:
        desk.db.execute(round_forms.insert().values(form_id=key, round_id=current.id))
    items = [
        {"form_id": key, "clause_id": line.source.id, "right_id": line.right, **line.item.model_dump()}
        for line in shown.lines
    ]
    desk.db.execute(form_items.insert(), items)
    for line in shown.lines:
        for burden in line.offer.parts[1:]:
            desk.db.execute(
                form_burdens.insert().values(form_id=key, number=line.item.number, clause_id=burden.source.id)
            )
    desk.log("issue", form.investor, form=key, on=form.issued_on, deadline=form.deadline, items=len(items))
    return key


def void(desk: Desk, form_id: int, reason: str) -> Issued:
    """Marks a form as void. It stays on record as it was, takes no election, and nothing lapses by it."""
    issued, reason = election_forms.find(desk.book, form_id), one_line(reason)
    if not 0 < len(reason) <= _LONGEST_REASON:
        raise ReviewRefused("invalid_reason", Message("mfn.void_reason", limit=_LONGEST_REASON))
    check_not_void(issued)
    if issued.effective:
        raise ReviewRefused("conflict", Message("mfn.has_elections", items=list(map(str, issued.effective))))
    voided = {"voided_at": now(), "voided_by": desk.reviewer, "void_reason": reason}
    desk.db.execute(forms.update().where(forms.c.id == form_id).values(voided))
    desk.log("void", issued.form.investor, form=form_id, note=reason)
    return issued


def check_not_void(issued: Issued) -> None:
    if issued.void:
        raise ReviewRefused("void", Message("mfn.is_void", number=issued.id, reason=issued.void.reason))
