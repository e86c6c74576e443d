"""The API that lists the register and imports a file into it."""

from datetime import date
from typing import Annotated

from fastapi import APIRouter, Path, UploadFile

from contract_assets.features.funds.acts.importing import Imported, Unconfirmed, import_rows
from contract_assets.features.funds.queries.log import Act, acts_in
from contract_assets.features.funds.queries.register import Fund, all_funds, positions
from contract_assets.features.funds.rules.register_file import Register, read_register
from contract_assets.holdings.position import Position
from contract_assets.language.text import one_line
from contract_assets.ledger import holdings
from contract_assets.ledger.columns import today
from contract_assets.ledger.documents import FUND_SLUG
from contract_assets.ledger.states import Lane
from contract_assets.messages import Message
from contract_assets.web.dependencies import AppServices, Reviewer
from contract_assets.web.errors import ErrorBody, Refusal

router = APIRouter(tags=["registers"], responses={"default": {"model": ErrorBody}})
Slug = Annotated[str, Path(pattern=f"^{FUND_SLUG}$")]


@router.get("/funds")
def list_funds(services: AppServices, on: date | None = None) -> list[Fund]:
    """The commitments on a day, by default today."""
    with services.ledger.reading() as db:
        return all_funds(db, on)


@router.get("/funds/{fund}/holdings")
def list_holdings(
    services: AppServices, fund: Slug, investor: str | None = None, on: date | None = None
) -> list[Position]:
    """Who holds which clause on a day, by default today, and why."""
    with services.ledger.reading() as db:
        return positions(holdings.load(db, fund), investor, on or today())


@router.get("/funds/{fund}/log")
def list_fund_acts(services: AppServices, fund: Slug) -> list[Act]:
    with services.ledger.reading() as db:
        return acts_in(db, fund)


@router.post("/funds/import")
def import_funds(
    services: AppServices,
    reviewer: Reviewer,
    file: UploadFile,
    fund: str | None = None,
    on: date | None = None,
    confirm: bool = False,
) -> Imported:
    """Import a CSV or XLSX register. If any row is wrong, nothing is imported.

    `fund` names the fund of a file that has no Fund column. A changed commitment counts from `on`.
    A change that looks like a mistake gives 409, unless `confirm` is set.
    """
    register = read_upload(services, file, fund)
    try:
        with services.ledger.writing() as db:
            return import_rows(db, register, lambda _: confirm, on=on, reviewer=reviewer)
    except Unconfirmed as stop:
        raise Refusal(409, stop.code, Message("funds.confirm_in_api", questions=stop.message)) from None


def read_upload(services: AppServices, file: UploadFile, fund: str | None) -> Register:
    workers, seconds = services.workers[Lane.QUICK], services.settings.stage_seconds
    return workers.call(seconds, read_register, file.file.read(), one_line(fund or "") or None)
