"""The Contracts, Clauses and Overview pages."""

from fastapi import APIRouter, Request, Response

from contract_assets.analysis.kinds import Kind
from contract_assets.features.search.queries import listing
from contract_assets.features.search.queries.clause_listing import ClauseFilter
from contract_assets.features.search.queries.listing import CHOICES, Filter
from contract_assets.features.search.routes import api
from contract_assets.ledger import funds, live
from contract_assets.web.categories import CategoryNames
from contract_assets.web.dependencies import AppServices
from contract_assets.web.filters import filter_in
from contract_assets.web.language import translator_for
from contract_assets.web.rendering import render

router = APIRouter(prefix="/app", include_in_schema=False)


@router.get("/contracts")
def contracts(request: Request, services: AppServices) -> Response:
    which = filter_in(request, Filter)
    with services.ledger.reading() as db:
        page = listing.find(db, which.model_copy(update={"kind": Kind.CONTRACT}))
    return render(request, "search/contracts.html", which=which, page=page, choices=CHOICES)


@router.get("/clauses")
def clauses(request: Request, services: AppServices) -> Response:
    which = filter_in(request, ClauseFilter)
    names = CategoryNames(services, translator_for(request).language, Kind.ISL, Kind.CONTRACT)
    with services.ledger.reading() as db:
        register, in_use = funds.register(db), live.categories(db)
    return render(
        request,
        "search/clauses.html",
        which=which,
        page=api.list_clauses(services, which),
        names=names,
        categories=sorted(((key, names[key]) for key in in_use), key=lambda pair: pair[1]),
        funds={fund.slug: fund.name or fund.slug for fund in register},
        investors=sorted({name for fund in register for name in fund.investors}),
    )


@router.get("/overview")
def overview(request: Request, services: AppServices) -> Response:
    figures = api.read_overview(services)
    return render(request, "search/overview.html", figures=figures, dagster_url=request.app.state.dagster_url)
