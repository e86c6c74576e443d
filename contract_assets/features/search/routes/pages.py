"""The Contracts, Clauses and Overview pages."""

from typing import Annotated, Any

from fastapi import APIRouter, Form, Request, Response

from contract_assets.analysis.kinds import Kind
from contract_assets.features.search.queries import listing
from contract_assets.features.search.queries.clause_listing import ClauseFilter
from contract_assets.features.search.queries.filters import CHOICES, Filter
from contract_assets.features.search.queries.saved_views import saved
from contract_assets.features.search.routes import api
from contract_assets.features.topics.queries import taught
from contract_assets.ledger import funds, live, parties
from contract_assets.pipeline.services import Services
from contract_assets.web.categories import CategoryNames
from contract_assets.web.dependencies import AppServices, Reviewer
from contract_assets.web.filters import filter_in
from contract_assets.web.language import translator_for
from contract_assets.web.rendering import render, see_other, url_with
from contract_assets.web.rule_titles import RuleTitles

router = APIRouter(prefix="/app", include_in_schema=False)
_COUNTED = 6  # The values of a count that show before "more".


def _contracts_in(request: Request) -> Filter:
    which = filter_in(request, Filter)
    return which.model_copy(update={"kind": which.kind or Kind.CONTRACT})


def _names(request: Request, services: Services) -> dict[str, dict[str, str]]:
    language = translator_for(request).language
    return {
        "rule": RuleTitles(services.settings, language),
        "category": CategoryNames(services, language, Kind.CONTRACT),
    }


@router.get("/contracts")
def contracts(request: Request, services: AppServices) -> Response:
    if "" in request.query_params.values():  # The form sends every field, and the address is for sharing.
        return see_other(request, url_with(request))
    with services.ledger.reading() as db:
        page, views = listing.find(db, _contracts_in(request)), saved(db)
        which, topics = filter_in(request, Filter), [topic.name for topic in taught.all_topics(db)]
        topic = taught.get(db, which.topic).name if which.topic else None
        company = parties.name_of(db, which.counterparty, which.day) if which.counterparty else None
    shown: dict[str, Any] = {
        "which": which,
        "page": page,
        "views": views,
        "company": company,
        "topic": topic,
        "topics": list(zip(topics, topics, strict=True)),
        "choices": CHOICES,
    }
    return render(request, "search/contracts.html", names=_names(request, services), **shown)


@router.get("/contracts/counts")
def counts(request: Request, services: AppServices) -> Response:
    """The counts beside the list. They load after it, so that they never hold it up."""
    which = _contracts_in(request)
    found = api.count_documents(services, which)
    return render(
        request,
        "search/counts.html",
        which=which,
        counts=found,
        names=_names(request, services),
        few=_COUNTED,
    )


@router.post("/contracts/views")
def save_view(
    request: Request, services: AppServices, reviewer: Reviewer, name: Annotated[str, Form()]
) -> Response:
    api.save_view(services, reviewer, api.NewView(name=name, parameters=_contracts_in(request)))
    return see_other(request, url_with(request, "/app/contracts", done="view_saved"))


@router.post("/contracts/views/forget")
def forget_view(request: Request, services: AppServices, name: Annotated[str, Form()]) -> Response:
    api.forget_view(services, name)
    return see_other(request, "/app/contracts?done=view_forgotten")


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
