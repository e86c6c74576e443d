"""The registers and the overview."""

from collections.abc import Sequence
from hashlib import sha256
from typing import Annotated

from fastapi import APIRouter, Form, Request, Response, UploadFile

from contract_assets.analysis.kinds import Kind
from contract_assets.funds.questions import Question
from contract_assets.ledger import funds, listing, live, records
from contract_assets.ledger.listing import Filter
from contract_assets.ledger.live import ClauseFilter
from contract_assets.ledger.states import Review
from contract_assets.web import registers_api
from contract_assets.web.categories import CategoryNames
from contract_assets.web.dependencies import AppServices
from contract_assets.web.inbox_pages import CHOICES, is_narrowed
from contract_assets.web.language import translator_for
from contract_assets.web.queries import filter_in
from contract_assets.web.rendering import render

router = APIRouter(prefix="/app", include_in_schema=False)


@router.get("/contracts")
def contracts(request: Request, services: AppServices) -> Response:
    which = filter_in(request, Filter)
    with services.ledger.reading() as db:
        ids, total = listing.page_of(db, which.model_copy(update={"kind": Kind.CONTRACT}))
        return render(
            request,
            "registers/contracts.html",
            which=which,
            narrowed=is_narrowed(which),
            total=total,
            records=records.load(db, ids, text=False, drafts=False),
            choices=CHOICES | {"review": list(Review)},
        )


@router.get("/clauses")
def clauses(request: Request, services: AppServices) -> Response:
    which = filter_in(request, ClauseFilter)
    names = CategoryNames(services, translator_for(request).language, Kind.ISL, Kind.CONTRACT)
    with services.ledger.reading() as db:
        register, in_use = funds.register(db), live.categories(db)
    return render(
        request,
        "registers/clauses.html",
        which=which,
        narrowed=is_narrowed(which),
        page=registers_api.list_clauses(services, which),
        names=names,
        categories=sorted(((key, names[key]) for key in in_use), key=lambda pair: pair[1]),
        funds={fund.slug: fund.name or fund.slug for fund in register},
        investors=sorted({name for fund in register for name in fund.investors}),
    )


@router.get("/funds")
def list_funds(request: Request, services: AppServices) -> Response:
    return _funds(request, services, "registers/funds.html", imported=None)


@router.post("/funds/import")
def import_funds(
    request: Request,
    services: AppServices,
    file: UploadFile,
    fund: Annotated[str, Form()] = "",
    confirm: Annotated[str, Form()] = "",
) -> Response:
    register = registers_api.read_upload(services, file, fund)

    def token(questions: Sequence[Question]) -> str:
        """Ties the answer to the file and the questions that were shown, since both can change meanwhile."""
        return sha256("\n".join([register.sha256, *map(str, questions)]).encode()).hexdigest()

    try:
        with services.ledger.writing() as db:
            imported = funds.import_rows(db, register, lambda questions: confirm == token(questions))
    except funds.Unconfirmed as stop:
        asking = render(request, "registers/questions.html", 409, stop=stop, token=token(stop.questions))
        asking.headers["HX-Retarget"] = "#import-questions"
        return asking
    response = _funds(request, services, "registers/fund_list.html", imported=imported)
    response.headers["HX-Trigger"] = "close-dialog"
    return response


def _funds(
    request: Request, services: AppServices, template: str, imported: funds.Imported | None
) -> Response:
    with services.ledger.reading() as db:
        held = live.count_by_commitment(db)
    return render(request, template, funds=registers_api.list_funds(services), held=held, imported=imported)


@router.get("/overview")
def overview(request: Request, services: AppServices) -> Response:
    figures = registers_api.read_overview(services)
    return render(request, "overview.html", figures=figures, dagster_url=request.app.state.dagster_url)
