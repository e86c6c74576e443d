"""An investor's page under Funds, and the forms that post the API's acts."""

from datetime import date
from typing import Annotated

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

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
from contract_assets.web.language import translator_for
from contract_assets.web.posting import posted, serve_forms
from contract_assets.web.rendering import render, see_other, url_with

router = APIRouter(prefix="/app/funds/{fund}", include_in_schema=False)
_FUNDS = "/app/funds?done=funds"  # Where a form leads once its own page is gone.


class AsOf(Frozen):
    on: date | None = None


@router.get("")
def fund_page(request: Request) -> Response:
    """All funds are on one page."""
    return RedirectResponse(url_with(request, "/app/funds", done=request.query_params.get("done")))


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


@router.post("/register/merge")
def merge(
    request: Request, fund: acting.Fund, given: Annotated[acting.FundMerger, posted(acting.FundMerger)]
) -> Response:
    acting.merge(fund, given)
    return see_other(request, _FUNDS)


@router.post("/register/remove")
def remove(
    request: Request, fund: acting.Fund, given: Annotated[acting.Whom, posted(acting.Whom)]
) -> Response:
    acting.remove(fund, given)
    return see_other(request, _FUNDS)


serve_forms(router, acting.router, home=router.prefix, done="funds", without=(acting.merge, acting.remove))
