"""The API that records what happens in a fund. Investors and clauses are named as on the command line."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Concatenate, ParamSpec, TypeVar

from fastapi import APIRouter, Depends, Path

from contract_assets.features.funds.acts import clauses, commitments, restoring, tidying, undoing
from contract_assets.features.funds.acts.desk import Desk
from contract_assets.language.frozen import Frozen
from contract_assets.ledger.documents import FUND_SLUG
from contract_assets.web.dependencies import AppServices, Reviewer
from contract_assets.web.errors import ErrorBody

router = APIRouter(prefix="/funds/{fund}", tags=["registers"], responses={"default": {"model": ErrorBody}})
P = ParamSpec("P")
T = TypeVar("T")


@dataclass
class ActingOn:
    fund: Annotated[str, Path(pattern=f"^{FUND_SLUG}$")]
    services: AppServices
    reviewer: Reviewer

    def do(self, act: Callable[Concatenate[Desk, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Runs an act as the signed-in person, in a transaction of its own."""
        with self.services.ledger.writing() as db:
            return act(Desk.open(db, self.fund, self.reviewer), *args, **kwargs)


Fund = Annotated[ActingOn, Depends()]


class Numbered(Frozen):
    id: int


class Whom(Frozen):
    investor: str | None = None  # Without one, the request is about the fund itself.


class Renaming(Whom):
    to: str


class FundMerger(Whom):
    into: str  # The investor, or the slug of the fund, that stays.


@router.post("/grants", status_code=201)
def grant_clause(fund: Fund, given: clauses.NewGrant) -> Numbered:
    return Numbered(id=fund.do(clauses.grant, given))


@router.post("/amendments", status_code=201)
def end_clause(fund: Fund, given: clauses.NewAmendment) -> Numbered:
    """End a clause for an investor, with a reason or a replacement."""
    return Numbered(id=fund.do(clauses.end, given))


@router.post("/transfers", status_code=201)
def record_transfer(fund: Fund, given: commitments.NewTransfer) -> Numbered:
    return Numbered(id=fund.do(commitments.transfer, given))


@router.post("/defaults", status_code=201)
def record_default(fund: Fund, given: commitments.NewDefault) -> Numbered:
    return Numbered(id=fund.do(commitments.set_default, given))


@router.post("/amounts", status_code=201)
def record_amount(fund: Fund, given: commitments.NewAmount) -> Numbered:
    return Numbered(id=fund.do(commitments.set_amount, given))


@router.post("/undo/{kind}/{number}", status_code=204)
def take_back(fund: Fund, kind: undoing.Undoable, number: int) -> None:
    fund.do(undoing.undo, kind, number)


@router.post("/register/rename", status_code=204)
def rename(fund: Fund, given: Renaming) -> None:
    fund.do(tidying.rename, given.investor, given.to)


@router.post("/register/merge", status_code=204)
def merge(fund: Fund, given: FundMerger) -> None:
    fund.do(tidying.merge, given.investor, given.into)


@router.post("/register/remove", status_code=204)
def remove(fund: Fund, given: Whom) -> None:
    fund.do(tidying.remove, given.investor)


@router.post("/register/restore/{number}", status_code=204)
def restore(fund: Fund, number: int) -> None:
    """Take back the merger or the removal that has this number in the log."""
    with fund.services.ledger.writing() as db:
        restoring.take_back(db, fund.fund, number, fund.reviewer)
