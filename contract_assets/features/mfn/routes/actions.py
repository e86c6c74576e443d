"""The routes to which the MFN pages post their forms."""

from typing import Annotated

from fastapi import APIRouter, Request, Response

from contract_assets.features.mfn.acts.issuing import Issue
from contract_assets.features.mfn.routes import api, forms
from contract_assets.features.mfn.routes.opening import Fund
from contract_assets.web.posting import back, posted, serve_forms
from contract_assets.web.rendering import see_other

router = APIRouter(prefix="/app/mfn/{fund}", include_in_schema=False)


@router.post("/clauses/{clause}/wording")
def wording(
    request: Request, fund: Fund, clause: str, given: Annotated[api.Wording, posted(api.Wording)]
) -> Response:
    # An emptied field must be refused. To the API, no text means "approve the redacted wording".
    api.approve_wording(fund, clause, api.Wording(text=given.text or ""))
    return back(request, f"/app/mfn/{fund.fund}", "mfn")


@router.post("/investors/{key}/forms")
def issue(request: Request, fund: Fund, key: int, given: Annotated[Issue, posted(Issue)]) -> Response:
    forms.issue(fund, given)
    return see_other(request, f"/app/mfn/{fund.fund}/investors/{key}?done=mfn")


serve_forms(router, api.router, home=router.prefix, done="mfn", without=[api.approve_wording])
serve_forms(router, forms.router, home=router.prefix, done="mfn", without=[forms.issue])
