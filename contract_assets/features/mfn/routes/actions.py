"""Serves the API's POST routes under /app/mfn too, where they take an HTML form and redirect to the page."""

import inspect
from collections.abc import Callable
from typing import Annotated, Any, TypeVar, get_origin
from urllib.parse import parse_qsl, urlencode, urlsplit

from fastapi import APIRouter, Depends, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.routing import APIRoute
from pydantic import BaseModel, ValidationError

from contract_assets.features.mfn.acts.elections import Issue
from contract_assets.features.mfn.routes import api
from contract_assets.features.mfn.routes.opening import Fund
from contract_assets.web.rendering import see_other

router = APIRouter(prefix="/app/mfn/{fund}", include_in_schema=False)
Model = TypeVar("Model", bound=BaseModel)


def _posted(model: type[Model]) -> Any:
    """A dependency that reads a form into a model. Empty fields count as not given."""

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


def _for_forms(act: Callable[..., object]) -> Callable[..., Response]:
    """Wraps an API route so that FastAPI reads its body, the parameter `given`, from a form."""

    def post(request: Request, **arguments: Any) -> Response:
        act(**arguments)
        return _back(request, arguments["fund"])

    request = inspect.signature(post).parameters["request"]
    parameters = [
        p.replace(default=_posted(p.annotation)) if p.name == "given" else p
        for p in inspect.signature(act).parameters.values()
    ]
    post.__dict__["__signature__"] = inspect.Signature([request, *parameters])
    return post


@router.post("/clauses/{clause}/wording")
def wording(
    request: Request, fund: Fund, clause: str, given: Annotated[api.Wording, _posted(api.Wording)]
) -> Response:
    # An emptied field must be refused. To the API, no text means "approve the redacted wording".
    api.approve_wording(fund, clause, api.Wording(text=given.text or ""))
    return _back(request, fund)


@router.post("/investors/{key}/forms")
def issue(request: Request, fund: Fund, key: int, given: Annotated[Issue, _posted(Issue)]) -> Response:
    api.issue(fund, given)
    return see_other(request, f"/app/mfn/{fund.fund}/investors/{key}?done=mfn")


for route in api.router.routes:
    if (
        isinstance(route, APIRoute)
        and route.methods == {"POST"}
        and route.endpoint not in (api.approve_wording, api.issue)
    ):
        router.post(route.path.removeprefix(api.router.prefix), name=route.name)(_for_forms(route.endpoint))
