"""Gives a clause to an investor by hand, or ends one."""

from datetime import date
from typing import Annotated

from pydantic import Field

from contract_assets.features.funds.acts.desk import Desk
from contract_assets.features.funds.queries.naming import find_clause, find_investor
from contract_assets.holdings.holding import Holdings, holdings
from contract_assets.holdings.models import Origin
from contract_assets.language.frozen import Frozen
from contract_assets.language.text import one_line
from contract_assets.ledger.decisions import ReviewRefused
from contract_assets.ledger.fund_tables import amendments, grants
from contract_assets.messages import Message

Reason = Annotated[str, Field(max_length=2000)]


class NewGrant(Frozen):
    investor: str
    clause: str
    reason: Reason
    on: date | None = None  # By default its letter's first day, or the investor's closing if that is later.


class NewAmendment(Frozen):
    investor: str
    clause: str
    on: date  # The first day on which the clause does not apply.
    replacement: str | None = None  # A clause of the confirmed amending letter.
    reason: Reason = ""


def grant(desk: Desk, given: NewGrant) -> int:
    """The clause applies whatever its condition says."""
    fund = desk.book
    who, clause = find_investor(fund, given.investor), find_clause(fund, given.clause)
    if not (reason := one_line(given.reason)):
        raise ReviewRefused("invalid_value", Message("funds.reason_needed"))
    day = given.on or max(fund.letters[clause.document_id].first_day, who.closing_date or date.min)
    about = {"label": fund.label(clause), "name": who.name, "day": Message.day(day)}
    if not fund.on(day).is_present(who.id):
        raise ReviewRefused("invalid_date", Message("funds.not_in_fund", **about))
    if any(
        (h.investor, h.clause, h.last_day) == (who.id, clause.id, None) and h.covers(day)
        for h in holdings(fund)
    ):
        raise ReviewRefused("already_held", Message("funds.already_held", **about))
    for ended in fund.amendments:
        if (ended.investor, ended.clause, ended.day) == (who.id, clause.id, day):
            raise ReviewRefused("invalid_date", Message("funds.ended_that_day", number=ended.id))
    row = {"origin": Origin.BY_HAND, "reason": reason, "reviewer": desk.reviewer}
    key = desk.insert(grants, commitment_id=who.id, clause_id=clause.id, day=day, **row)
    desk.log("grant", who.name, clause, id=key, clause=fund.label(clause), on=day, note=reason)
    desk.rebuild()
    return key


def end(desk: Desk, change: NewAmendment) -> int:
    """As `amend`, but it needs a reason or a replacement."""
    if not one_line(change.reason) and not change.replacement:
        raise ReviewRefused("invalid_value", Message("funds.reason_needed"))
    return amend(desk, change)


def amend(desk: Desk, change: NewAmendment) -> int:
    """Ending a clause that the register leaves undecided settles that the investor does not get it."""
    fund, found = desk.book, Holdings(desk.book)
    who, clause = find_investor(fund, change.investor), find_clause(fund, change.clause)
    own = [holding for holding in (*found.held, *found.undecided) if holding.investor == who.id]
    if change.on == date.min or not any(h.clause == clause.id and h.covers(change.on) for h in own):
        message = Message(
            "funds.not_held", label=fund.label(clause), name=who.name, day=Message.day(change.on)
        )
        raise ReviewRefused("not_held", message)
    new = find_clause(fund, change.replacement) if change.replacement else None
    if new and (new == clause or not any(h.clause == new.id and h.last_day is None for h in own)):
        raise ReviewRefused("not_held", Message("funds.wrong_replacement", name=who.name))
    reason = one_line(change.reason) or None
    row = {"day": change.on, "replacement_id": new and new.id, "reason": reason}
    key = desk.insert(amendments, commitment_id=who.id, clause_id=clause.id, **row)
    detail = {"id": key, "clause": fund.label(clause), "on": change.on, "by": new and fund.label(new)}
    desk.log("amend", who.name, *filter(None, (clause, new)), **detail, note=reason)
    desk.rebuild()
    return key
