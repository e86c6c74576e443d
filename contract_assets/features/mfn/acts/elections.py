"""Issuing a form, and recording its answer as assignments. Only a person's act comes here."""

from datetime import date

from contract_assets.features.mfn.acts.desk import Desk
from contract_assets.features.mfn.queries import books, election_forms
from contract_assets.features.mfn.queries.election_forms import Issued
from contract_assets.features.mfn.rules.answers import cases
from contract_assets.features.mfn.rules.eligibility import Eligibility, Outcome
from contract_assets.features.mfn.rules.history import holdings
from contract_assets.features.mfn.tables import form_items, forms
from contract_assets.language.frozen import Frozen
from contract_assets.ledger import tables
from contract_assets.ledger.columns import now
from contract_assets.ledger.decisions import ReviewRefused
from contract_assets.ledger.states import Origin


class Issue(Frozen):
    investor: str
    seen: str  # The preview's code.
    on: date | None = None
    deadline: date | None = None


class Election(Frozen):
    items: tuple[int, ...] = ()
    received: date | None = None
    effective_from: date | None = None  # By default the day it was received.
    accept_late: bool = False


def issue(desk: Desk, order: Issue) -> Issued:
    fund = Eligibility(desk.book, order.on or books.today())
    shown = election_forms.previewed(desk.db, fund, order.investor, order.deadline)
    if shown.obstacles:
        raise ReviewRefused("not_ready", " ".join(shown.obstacles))
    if shown.code != order.seen:
        raise ReviewRefused("conflict", "The form differs from the one that was previewed. Look at it again.")
    who = books.find_investor(desk.book, order.investor)
    row = shown.form.model_dump(include={"language", "issued_on", "deadline"})
    added = forms.insert().values(commitment_id=who.id, offered=len(shown.lines), **row)
    key = int(desk.db.execute(added.returning(forms.c.id)).scalar_one())
    items = [
        {
            "number": line.item.number,
            "clause_id": line.source.id,
            "right_id": line.right,
            "wording": line.item.wording,
        }
        for line in shown.lines
    ]
    desk.db.execute(form_items.insert().values(form_id=key), items)
    desk.log("issue", who.name, form=key, on=fund.day, deadline=shown.form.deadline, items=len(items))
    return election_forms.issued(desk.db, desk.book, who.id)[-1]


def elect(desk: Desk, form_id: int, election: Election) -> int:
    """Returns how many assignments are new: an item that was recorded before changes nothing."""
    book, issued = desk.book, election_forms.find(desk.db, desk.book, form_id)
    form, received = issued.form, election.received or books.today()
    who, effective = books.find_investor(book, form.investor), election.effective_from or received
    if not election.items or not set(election.items) <= set(issued.clauses):
        offered = ", ".join(map(str, issued.clauses)) or "none"
        raise ReviewRefused("invalid_item", f"Choose among the items that the form still has: {offered}.")
    if received < form.issued_on:
        raise ReviewRefused("invalid_date", f"The form was issued later, on {form.issued_on}.")
    if effective < (who.closing_date or effective):
        raise ReviewRefused("invalid_date", f"The investor joined the fund later, on {who.closing_date}.")
    is_late = received > (form.deadline or received)
    if is_late and not election.accept_late:
        raise ReviewRefused(
            "late", f"The deadline was {form.deadline}. Say so if you accept a late election."
        )
    new = sorted(set(election.items) - set(issued.elected))
    _check_still_open(desk, issued, who.id, new, effective)
    for number in new:
        row = {"commitment_id": who.id, "clause_id": issued.clauses[number], "effective_from": effective}
        added = tables.assignments.insert().values(origin=Origin.ELECTION, **row)
        key = desk.db.execute(added.returning(tables.assignments.c.id)).scalar_one()
        item = form_items.c.form_id == form_id, form_items.c.number == number
        desk.db.execute(form_items.update().where(*item).values(assignment_id=key))
    if new:
        elected = [book.clauses[issued.clauses[number]] for number in new]
        labels = [book.label(clause) for clause in elected]
        dates = {"received": received, "on": effective, "late": is_late}
        desk.log("elect", who.name, *elected, form=form_id, clauses=labels, **dates)
    return len(new)


def retract(desk: Desk, form_id: int, number: int) -> None:
    """For an election that was recorded by mistake. One that ends on a date is an amendment."""
    issued = election_forms.find(desk.db, desk.book, form_id)
    if number not in issued.elected:
        raise ReviewRefused("invalid_item", f"Item {number} of form {form_id} is not elected.")
    item = form_items.select().where(form_items.c.form_id == form_id, form_items.c.number == number)
    assignment = tables.assignments.c.id == desk.db.execute(item).one().assignment_id
    desk.db.execute(tables.assignments.update().where(assignment).values(withdrawn_at=now()))
    desk.log("retract", issued.form.investor, form=form_id, item=number)


def _check_still_open(desk: Desk, issued: Issued, investor: int, numbers: list[int], effective: date) -> None:
    """As of the form's date, since the offer stands. What has been corrected since then counts."""
    book = desk.book
    verdicts = {
        book.clauses[c.term.id].digest: c for c in cases(Eligibility(book, issued.form.issued_on), investor)
    }
    held = {
        book.clauses[holding.clause].digest
        for holding in holdings(book)
        if holding.investor == investor and effective <= (holding.last_day or effective)
    }
    for number in numbers:
        digest = book.clauses[issued.clauses[number]].digest
        if digest in held:
            raise ReviewRefused("not_eligible", f"The investor already holds item {number}.")
        case = verdicts.get(digest)
        if case is None or case.outcome is not Outcome.YES:
            reason = case.reason if case else "Nobody held it on the form's date."
            raise ReviewRefused("not_eligible", f"Item {number} is no longer open to the investor. {reason}")
