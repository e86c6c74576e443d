"""Issues an election form, and records the investor's answer as assignments of clauses."""

from datetime import date

from contract_assets.features.funds.queries.naming import find_investor
from contract_assets.features.mfn.acts.desk import Desk
from contract_assets.features.mfn.queries import election_forms
from contract_assets.features.mfn.queries.election_forms import Issued
from contract_assets.features.mfn.rules.answers import cases
from contract_assets.features.mfn.rules.eligibility import Eligibility, Outcome
from contract_assets.features.mfn.tables import form_items, forms
from contract_assets.holdings.holding import holdings
from contract_assets.holdings.models import Origin
from contract_assets.language.frozen import Frozen
from contract_assets.ledger.columns import today
from contract_assets.ledger.decisions import ReviewRefused
from contract_assets.ledger.fund_tables import grants
from contract_assets.messages import Message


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
    fund = Eligibility(desk.book, order.on or today())
    shown = election_forms.previewed(desk.db, fund, order.investor, order.deadline)
    if shown.obstacles:
        raise ReviewRefused("not_ready", Message.joined(shown.obstacles))
    if shown.code != order.seen:
        raise ReviewRefused("conflict", Message("mfn.form_differs"))
    who = find_investor(desk.book, order.investor)
    row = shown.form.model_dump(include={"language", "issued_on", "deadline"})
    key = desk.insert(forms, commitment_id=who.id, offered=len(shown.lines), **row)
    for line in shown.lines:
        item = line.item.model_dump(include={"number", "wording"})
        desk.db.execute(
            form_items.insert().values(form_id=key, clause_id=line.source.id, right_id=line.right), item
        )
    desk.log("issue", who.name, form=key, on=fund.day, deadline=shown.form.deadline, items=len(shown.lines))
    return election_forms.issued(desk.db, desk.book, who.id)[-1]


def elect(desk: Desk, form_id: int, election: Election) -> int:
    """Assigns the elected items and returns how many are new. Repeating an item changes nothing."""
    book, issued = desk.book, election_forms.find(desk.db, desk.book, form_id)
    form, received = issued.form, election.received or today()
    who, effective = find_investor(book, form.investor), election.effective_from or received
    if not election.items or not set(election.items) <= set(issued.clauses):
        offered = ", ".join(map(str, issued.clauses)) or Message("mfn.none")
        raise ReviewRefused("invalid_item", Message("mfn.choose_items", items=offered))
    if received < form.issued_on:
        raise ReviewRefused("invalid_date", Message("mfn.issued_later", day=Message.day(form.issued_on)))
    if who.closing_date and effective < who.closing_date:
        raise ReviewRefused("invalid_date", Message("mfn.joined_later", day=Message.day(who.closing_date)))
    deadline = form.deadline or received
    if (is_late := received > deadline) and not election.accept_late:
        raise ReviewRefused("late", Message("mfn.late", day=Message.day(deadline)))
    new = sorted(set(election.items) - set(issued.elected))
    _check_still_open(desk, issued, who.id, new, effective)
    for number in new:
        row = {"commitment_id": who.id, "clause_id": issued.clauses[number], "day": effective}
        key = desk.insert(grants, origin=Origin.ELECTION, reason="", reviewer=desk.reviewer, **row)
        desk.db.execute(form_items.update().filter_by(form_id=form_id, number=number).values(election_id=key))
    if new:
        elected = [book.clauses[issued.clauses[number]] for number in new]
        labels = [book.label(clause) for clause in elected]
        dates = {"received": received, "on": effective, "late": is_late}
        desk.log("elect", who.name, *elected, form=form_id, clauses=labels, **dates)
        desk.rebuild()
    return len(new)


def retract(desk: Desk, form_id: int, number: int) -> Issued:
    """Takes back a mistaken election and returns its form. To end one on a date, use an amendment."""
    issued = election_forms.find(desk.db, desk.book, form_id)
    if number not in issued.elected:
        raise ReviewRefused("invalid_item", Message("mfn.not_elected", number=number, form=form_id))
    item = form_items.select().filter_by(form_id=form_id, number=number)
    desk.take_back(grants, desk.db.execute(item).one().election_id)
    desk.rebuild()
    desk.log("retract", issued.form.investor, form=form_id, item=number)
    return issued


def _check_still_open(desk: Desk, issued: Issued, investor: int, numbers: list[int], effective: date) -> None:
    """Refuses items that the investor holds, or could not elect on the form's date by today's facts."""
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
            raise ReviewRefused("not_eligible", Message("mfn.item_held", number=number))
        case = verdicts.get(digest)
        if case is None or case.outcome is not Outcome.YES:
            reason = case.reason if case else Message("mfn.nobody_held")
            raise ReviewRefused("not_eligible", Message("mfn.item_closed", number=number, reason=reason))
