"""An investor's page under Funds, and the forms that post the API's acts."""

from datetime import date
from urllib.parse import parse_qsl, urlencode, urlsplit

from fastapi import APIRouter, Request, Response
from fastapi.routing import APIRoute

from contract_assets.analysis.kinds import Kind
from contract_assets.features.funds.queries.history import history
from contract_assets.features.funds.routes import acting
from contract_assets.holdings.position import position
from contract_assets.holdings.reasons import why_undecided
from contract_assets.language.frozen import Frozen
from contract_assets.ledger import holdings
from contract_assets.ledger.columns import today
from contract_assets.ledger.documents import NotFound
from contract_assets.messages import Message
from contract_assets.web.categories import CategoryNames
from contract_assets.web.filters import filter_in
from contract_assets.web.form_routes import for_forms
from contract_assets.web.language import translator_for
from contract_assets.web.rendering import render, see_other

router = APIRouter(prefix="/app/funds/{fund}", include_in_schema=False)


class AsOf(Frozen):
    on: date | None = None


@router.get("/investors/{key}")
def investor_page(request: Request, fund: acting.Fund, key: int) -> Response:
    with fund.services.ledger.reading() as db:
        facts = holdings.load(db, fund.fund)
    if key not in facts.investors:
        raise NotFound(Message("funds.no_investor_id"))
    standing = facts.on(filter_in(request, AsOf).on or today())
    return render(
        request,
        "funds/investor.html",
        fund=facts,
        who=facts.investors[key],
        standing=standing,
        position=position(facts, key, standing.day),
        history=history(facts, key),
        why_undecided=why_undecided,
        categories=CategoryNames(fund.services, translator_for(request).language, Kind.ISL),
        here=f"/app/funds/{fund.fund}",
    )


def _back(request: Request, fund: acting.ActingOn) -> Response:
    """To the investor's page that posted, unless that investor or fund is gone."""
    came = urlsplit(request.headers.get("hx-current-url", ""))
    stays = came.path.startswith(f"/app/funds/{fund.fund}/") and not request.url.path.endswith(("merge", "remove"))
    query = urlencode({**dict(parse_qsl(came.query)), "done": "funds"})
    return see_other(request, f"{came.path if stays else '/app/funds'}?{query}")


for route in acting.router.routes:
    if isinstance(route, APIRoute):
        path = route.path.removeprefix(acting.router.prefix)
        router.post(path, name=route.name)(for_forms(route.endpoint, _back))
