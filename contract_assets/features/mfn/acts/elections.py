"""Records an investor's answer to a form: the items that it elects, or that it elects nothing."""

from dataclasses import replace
from datetime import date

from sqlalchemy import Table, select

from contract_assets.features.mfn.acts.desk import Desk
from contract_assets.features.mfn.acts.issuing import check_not_void
from contract_assets.features.mfn.queries import election_forms
from contract_assets.features.mfn.rules.answers import cases
from contract_assets.features.mfn.rules.eligibility import Eligibility
from contract_assets.features.mfn.rules.grounds import Outcome
from contract_assets.features.mfn.rules.issued import Issued
from contract_assets.features.mfn.tables import blanked_elections, form_burdens, form_items, forms
from contract_assets.holdings.holding import holdings
from contract_assets.holdings.models import Origin
from contract_assets.language.frozen import Frozen
from contract_assets.ledger.columns import now, today
from contract_assets.ledger.decisions import ReviewRefused
from contract_assets.ledger.fund_tables import grants
from contract_assets.messages import Message

_PARTS: tuple[Table, ...] = (form_items, form_burdens)  # An item is a benefit with its burdens.


class Election(Frozen):
    items: tuple[int, ...] = ()
    received: date | None = None
    effective_from: date | None = None  # By default the day it was received.
    accept_late: bool = False


def elect(desk: Desk, form_id: int, election: Election) -> int:
    """Assigns the elected items and returns how many are new. Repeating an item changes nothing."""
    book, issued, received = desk.book, election_forms.find(desk.book, form_id), election.received or today()
    who, effective = book.investors[issued.investor_id], election.effective_from or received
    _check_answerable(issued, received)
    offered = [number for number in issued.clauses if number not in issued.gone]
    if not election.items or not set(election.items) <= set(offered):
        listed = ", ".join(map(str, offered)) or Message("mfn.none")
        raise ReviewRefused("invalid_item", Message("mfn.choose_items", items=listed))
    if who.closing_date and effective < who.closing_date:
        raise ReviewRefused("invalid_date", Message("mfn.joined_later", day=Message.day(who.closing_date)))
    if (lateness := _lateness(issued, received)) and not election.accept_late:
        raise ReviewRefused("late", lateness)
    new = sorted(set(election.items) - set(issued.elected))
    _check_still_open(desk, issued, new, effective)
    elected = []
    for table in _PARTS:
        for part in desk.db.execute(
            select(table).where(table.c.form_id == form_id, table.c.number.in_(new))
        ).all():
            row = {"commitment_id": who.id, "clause_id": part.clause_id, "day": effective}
            key = desk.insert(grants, origin=Origin.ELECTION, reason="", reviewer=desk.reviewer, **row)
            own = table.update().filter_by(form_id=form_id, number=part.number, clause_id=part.clause_id)
            desk.db.execute(own.values(election_id=key))
            elected += [book.clauses[part.clause_id]] if part.clause_id in book.clauses else []
    if new:
        desk.db.execute(forms.update().where(forms.c.id == form_id).values(declined_on=None))
        dates = {"received": received, "on": effective, "late": lateness is not None}
        desk.log("elect", who.name, *elected, form=form_id, clauses=list(map(book.label, elected)), **dates)
        desk.rebuild()
    return len(new)


def decline(desk: Desk, form_id: int, received: date | None = None) -> Issued:
    """Records that the investor elects nothing."""
    issued, received = election_forms.find(desk.book, form_id), received or today()
    _check_answerable(issued, received)
    if issued.effective:
        raise ReviewRefused("conflict", Message("mfn.has_elections", items=list(map(str, issued.effective))))
    if issued.declined_on != received:
        desk.db.execute(forms.update().where(forms.c.id == form_id).values(declined_on=received))
        desk.log("decline", issued.form.investor, form=form_id, received=received)
    return issued


def retract(desk: Desk, form_id: int, number: int | None = None) -> Issued:
    """Takes back a mistaken election, or without a number "elects nothing", and returns the form."""
    issued = election_forms.find(desk.book, form_id)
    if number is None:
        if not issued.declined_on:
            raise ReviewRefused("invalid_item", Message("mfn.not_declined", form=form_id))
        desk.db.execute(forms.update().where(forms.c.id == form_id).values(declined_on=None))
    elif number in issued.effective:
        for table in _PARTS:
            for key in desk.db.scalars(
                select(table.c.election_id).filter_by(form_id=form_id, number=number)
            ).all():
                desk.take_back(grants, key)
        blanked = blanked_elections.update().filter_by(form_id=form_id, number=number)
        desk.db.execute(blanked.values(undone_at=now()))
        desk.rebuild()
    else:
        raise ReviewRefused("invalid_item", Message("mfn.not_elected", number=number, form=form_id))
    desk.log("retract", issued.form.investor, form=form_id, item=number)
    return issued


def _check_answerable(issued: Issued, received: date) -> None:
    check_not_void(issued)
    if received < issued.form.issued_on:
        raise ReviewRefused(
            "invalid_date", Message("mfn.issued_later", day=Message.day(issued.form.issued_on))
        )


def _lateness(issued: Issued, received: date) -> Message | None:
    if issued.form.deadline and received > issued.form.deadline:
        return Message("mfn.late", day=Message.day(issued.form.deadline))
    if issued.round and issued.round.closed_on:
        return Message("mfn.round_is_closed", day=Message.day(issued.round.closed_on))
    return None


def _check_still_open(desk: Desk, issued: Issued, numbers: list[int], effective: date) -> None:
    """Refuses items that the investor holds, or could not elect on the form's date."""
    book, investor = replace(desk.book, forms=()), issued.investor_id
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
