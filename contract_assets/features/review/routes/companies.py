"""The API for our companies, which are remembered when a person says which party is ours."""

from fastapi import APIRouter, BackgroundTasks

from contract_assets.features.review.acts import companies
from contract_assets.language.frozen import Frozen
from contract_assets.ledger import our_companies
from contract_assets.ledger.our_companies import Company
from contract_assets.pipeline.rebuilding import catch_up
from contract_assets.web.dependencies import AppServices, Reviewer
from contract_assets.web.errors import ErrorBody

router = APIRouter(prefix="/our-companies", tags=["review"], responses={"default": {"model": ErrorBody}})


class Named(Frozen):
    name: str


@router.get("")
def list_our_companies(services: AppServices) -> list[Company]:
    with services.ledger.reading() as db:
        return our_companies.remembered(db)


@router.post("/forget")
def forget_company(
    services: AppServices, reviewer: Reviewer, afterwards: BackgroundTasks, body: Named
) -> list[Company]:
    """Forgets a company, and returns those that are left. The findings of its other contracts follow."""
    with services.ledger.writing() as db:
        companies.forget(db, body.name, reviewer)
        afterwards.add_task(catch_up, services.ledger, services.settings)
        return our_companies.remembered(db)
