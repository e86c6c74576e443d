"""The JSON API for the compliance register. Investors and duties are named as on the command line."""

from collections.abc import Callable
from typing import Annotated, Self, TypeVar

from fastapi import APIRouter, Path, Query, Request, Response
from pydantic import Field, model_validator
from sqlalchemy import Connection

from contract_assets.analysis.kinds import Kind
from contract_assets.exports.sheets import XLSX_MEDIA_TYPE
from contract_assets.features.calendar.rules.models import Day
from contract_assets.features.compliance import acts, queries
from contract_assets.features.compliance.exports import register_xlsx
from contract_assets.features.compliance.rules.models import QUARTER, Period, Register
from contract_assets.features.funds.queries.naming import find_investor
from contract_assets.language.frozen import Frozen
from contract_assets.ledger.columns import today
from contract_assets.ledger.documents import FUND_SLUG
from contract_assets.pipeline.services import Services
from contract_assets.web.categories import CategoryNames
from contract_assets.web.dependencies import AppServices, Reviewer
from contract_assets.web.downloads import download
from contract_assets.web.errors import ErrorBody
from contract_assets.web.language import translator_for

router = APIRouter(
    prefix="/funds/{fund}/compliance", tags=["compliance"], responses={"default": {"model": ErrorBody}}
)
Slug = Annotated[str, Path(pattern=FUND_SLUG)]
T = TypeVar("T")
Given = TypeVar("Given")


class Scope(Frozen):
    """This quarter, unless another or a first and a last day are given."""

    quarter: Annotated[str | None, Field(pattern=QUARTER)] = None
    first_day: Day | None = None
    last_day: Day | None = None
    investor: str | None = None

    @property
    def period(self) -> Period:
        return Period.chosen(self.quarter, self.first_day, self.last_day, today())

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.period.last_day < self.period.first_day:
            raise ValueError("the period ends before it begins")
        return self


class Delivered(Frozen):
    investors: list[str]


def load(services: Services, fund: str) -> queries.Duties:
    queries.read_letters(services.ledger, fund)
    with services.ledger.reading() as db:
        return queries.Duties.load(db, fund)


def register_in(duties: queries.Duties, scope: Scope) -> Register:
    return duties.register(
        scope.period, find_investor(duties.fund, scope.investor).id if scope.investor else None
    )


def _do(
    act: Callable[[Connection, str, str, Given], T], services: Services, fund: str, by: str, given: Given
) -> T:
    queries.read_letters(services.ledger, fund)
    with services.ledger.writing() as db:
        return act(db, fund, by, given)


@router.get("")
def compliance_register(services: AppServices, fund: Slug, scope: Annotated[Scope, Query()]) -> Register:
    return register_in(load(services, fund), scope)


@router.get("/register.xlsx")
def compliance_file(
    request: Request, services: AppServices, fund: Slug, scope: Annotated[Scope, Query()]
) -> Response:
    register, language = register_in(load(services, fund), scope), translator_for(request).language
    content = register_xlsx(register, CategoryNames(services, language, Kind.ISL), language)
    return download(content, f"compliance-{register.first_day}-{register.last_day}.xlsx", XLSX_MEDIA_TYPE)


@router.post("/deliveries", status_code=201)
def deliver(services: AppServices, reviewer: Reviewer, fund: Slug, given: acts.NewDelivery) -> Delivered:
    return Delivered(investors=_do(acts.deliver, services, fund, reviewer, given))


@router.post("/deliveries/{tick}/undo", status_code=204)
def take_back_delivery(services: AppServices, reviewer: Reviewer, fund: Slug, tick: int) -> None:
    _do(acts.take_back, services, fund, reviewer, tick)


@router.post("/owners", status_code=204)
def set_owner(services: AppServices, reviewer: Reviewer, fund: Slug, given: acts.NewOwner) -> None:
    _do(acts.set_owner, services, fund, reviewer, given)


@router.post("/rates", status_code=204)
def set_standard_rates(services: AppServices, reviewer: Reviewer, fund: Slug, given: acts.NewRates) -> None:
    _do(acts.set_rates, services, fund, reviewer, given)
