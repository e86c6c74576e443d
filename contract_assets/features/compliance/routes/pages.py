"""The compliance pages, and the forms that they post."""

from datetime import timedelta
from typing import Annotated, Literal

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse
from pydantic import Field

from contract_assets.analysis.kinds import Kind
from contract_assets.features.compliance.routes import api
from contract_assets.features.compliance.rules.models import Period
from contract_assets.ledger import funds
from contract_assets.ledger.columns import today
from contract_assets.messages import Message
from contract_assets.web.categories import CategoryNames
from contract_assets.web.dependencies import AppServices
from contract_assets.web.filters import filter_in
from contract_assets.web.language import translator_for
from contract_assets.web.posting import serve_forms
from contract_assets.web.rendering import render

router = APIRouter(prefix="/app/compliance", include_in_schema=False)
_PAGE, _DAY = 60, timedelta(days=1)


class View(api.Scope):
    offset: Annotated[int, Field(ge=0)] = 0


@router.get("")
def choose_fund(request: Request, services: AppServices) -> Response:
    with services.ledger.reading() as db:
        names = funds.names(db)
    if len(names) == 1:
        return RedirectResponse(f"/app/compliance/{next(iter(names))}/owed")
    return render(request, "compliance/funds.html", funds=names)


@router.get("/{fund}/{tab}")
def register(
    request: Request, services: AppServices, fund: api.Slug, tab: Literal["owed", "duties", "fees"]
) -> Response:
    view, duties = filter_in(request, View), api.load(services, fund)
    return render(
        request,
        f"compliance/{tab}.html",
        register=api.register_in(duties, view),
        investors=[investor.name for investor in duties.fund.investors.values()],
        earlier=Period.quarter_of(view.period.first_day - _DAY),
        later=Period.quarter_of(view.period.last_day + _DAY),
        categories=CategoryNames(services, translator_for(request).language, Kind.ISL),
        here=f"/app/compliance/{fund}",
        api=f"/funds/{fund}/compliance",
        view=view,
        limit=_PAGE,
        today=today(),
        Message=Message,
    )


serve_forms(router, api.router, home="/app/compliance/{fund}", start="/owed", done="compliance")
