"""What the MFN pages' forms post. Each act is the API's own, and leads back to its page."""

from typing import Annotated, Any, Literal, TypeVar, get_origin
from urllib.parse import parse_qsl, urlencode, urlsplit

from fastapi import APIRouter, Depends, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, ValidationError

from contract_assets.features.mfn.acts.changes import NewAmendment, NewTransfer
from contract_assets.features.mfn.acts.elections import Election, Issue
from contract_assets.features.mfn.routes import api
from contract_assets.features.mfn.routes.opening import Fund
from contract_assets.features.mfn.rules.models import Parameters
from contract_assets.web.rendering import see_other

router = APIRouter(prefix="/app/mfn/{fund}", include_in_schema=False)
Model = TypeVar("Model", bound=BaseModel)


def _posted(model: type[Model]) -> Any:
    """A form as a model. A browser sends an empty field, where a program would leave it out."""

    async def read(request: Request) -> Model:
        form, given = await request.form(), dict[str, object]()
        for name, field in model.model_fields.items():
            if values := [value for value in form.getlist(name) if value != ""]:
                given[name] = values if get_origin(field.annotation) is tuple else values[-1]
        try:
            return model.model_validate(given)
        except ValidationError as error:
            raise RequestValidationError(error.errors()) from None

    return Depends(read)


def _back(request: Request, fund: Fund) -> Response:
    home, came = f"/app/mfn/{fund.fund}", urlsplit(request.headers.get("hx-current-url", ""))
    path = came.path if came.path.startswith(f"{home}/") else home
    return see_other(request, f"{path}?{urlencode({**dict(parse_qsl(came.query)), 'done': 'mfn'})}")


@router.post("/rates")
def set_rate(request: Request, fund: Fund, given: Annotated[api.Rate, _posted(api.Rate)]) -> Response:
    api.set_rate(fund, given)
    return _back(request, fund)


@router.post("/proposals/accept")
def accept(request: Request, fund: Fund) -> Response:
    api.accept(fund)
    return _back(request, fund)


@router.post("/clauses/{clause}/parameters")
def parameters(
    request: Request, fund: Fund, clause: str, given: Annotated[Parameters, _posted(Parameters)]
) -> Response:
    api.confirm_parameters(fund, clause, given)
    return _back(request, fund)


@router.post("/clauses/{clause}/statuses")
def statuses(
    request: Request, fund: Fund, clause: str, given: Annotated[api.Statuses, _posted(api.Statuses)]
) -> Response:
    api.confirm_statuses(fund, clause, given)
    return _back(request, fund)


@router.post("/clauses/{clause}/wording")
def wording(
    request: Request, fund: Fund, clause: str, given: Annotated[api.Wording, _posted(api.Wording)]
) -> Response:
    api.approve_wording(
        fund, clause, api.Wording(text=given.text or "")
    )  # An emptied field approves nothing.
    return _back(request, fund)


@router.post("/decisions")
def decide(request: Request, fund: Fund, given: Annotated[api.Decision, _posted(api.Decision)]) -> Response:
    api.decide(fund, given)
    return _back(request, fund)


@router.post("/investors/{key}/forms")
def issue(request: Request, fund: Fund, key: int, given: Annotated[Issue, _posted(Issue)]) -> Response:
    api.issue(fund, given)
    return see_other(request, f"/app/mfn/{fund.fund}/investors/{key}?done=mfn")


@router.post("/forms/{form}/elections")
def elect(request: Request, fund: Fund, form: int, given: Annotated[Election, _posted(Election)]) -> Response:
    api.elect(fund, form, given)
    return _back(request, fund)


@router.post("/forms/{form}/elections/{item}/retract")
def retract(request: Request, fund: Fund, form: int, item: int) -> Response:
    api.retract(fund, form, item)
    return _back(request, fund)


@router.post("/amendments")
def amend(request: Request, fund: Fund, given: Annotated[NewAmendment, _posted(NewAmendment)]) -> Response:
    api.amend(fund, given)
    return _back(request, fund)


@router.post("/transfers")
def transfer(request: Request, fund: Fund, given: Annotated[NewTransfer, _posted(NewTransfer)]) -> Response:
    api.transfer(fund, given)
    return _back(request, fund)


@router.post("/undo/{kind}/{number}")
def undo(request: Request, fund: Fund, kind: Literal["amendment", "transfer"], number: int) -> Response:
    api.undo(fund, kind, number)
    return _back(request, fund)
