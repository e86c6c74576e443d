"""The page of funds, and the form that imports a register."""

from collections.abc import Sequence
from datetime import date
from hashlib import sha256
from typing import Annotated

from fastapi import APIRouter, Form, Request, Response, UploadFile

from contract_assets.features.funds.acts.importing import Imported, Unconfirmed, import_rows
from contract_assets.features.funds.queries.register import all_funds
from contract_assets.features.funds.routes.api import read_upload
from contract_assets.features.funds.routes.investor_pages import AsOf
from contract_assets.features.funds.rules.faults import Fault, listed
from contract_assets.ledger import live
from contract_assets.ledger.columns import today
from contract_assets.web.dependencies import AppServices, Reviewer
from contract_assets.web.filters import filter_in
from contract_assets.web.rendering import render

router = APIRouter(prefix="/app", include_in_schema=False)


@router.get("/funds")
def funds_page(request: Request, services: AppServices) -> Response:
    return _funds(request, services, "funds/funds.html", imported=None)


@router.post("/funds/import")
def import_form(
    request: Request,
    services: AppServices,
    reviewer: Reviewer,
    file: UploadFile,
    on: Annotated[date | None, Form()] = None,
    fund: Annotated[str, Form()] = "",
    confirm: Annotated[str, Form()] = "",
) -> Response:
    register = read_upload(services, file, fund)

    def token(questions: Sequence[Fault]) -> str:
        """A hash of the file and the questions shown, so that a confirmation holds for nothing else."""
        return sha256(f"{register.sha256} {on}\n{listed(questions)}".encode()).hexdigest()

    try:
        with services.ledger.writing() as db:
            imported = import_rows(
                db, register, lambda questions: confirm == token(questions), on=on, reviewer=reviewer
            )
    except Unconfirmed as stop:
        asking = render(request, "funds/questions.html", 409, stop=stop, token=token(stop.questions))
        asking.headers["HX-Retarget"] = "#import-questions"
        return asking
    response = _funds(request, services, "funds/fund_list.html", imported=imported)
    response.headers["HX-Trigger"] = "close-dialog"
    return response


def _funds(request: Request, services: AppServices, template: str, imported: Imported | None) -> Response:
    day = filter_in(request, AsOf).on or today()
    with services.ledger.reading() as db:
        funds = all_funds(db, day)
        held = {key: n for fund in funds for key, n in live.count_by_commitment(db, fund.slug, day).items()}
    return render(request, template, funds=funds, held=held, day=day, imported=imported)
