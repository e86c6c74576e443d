"""Serves an API's POST routes to the pages too, where they take an HTML form and redirect to the page."""

import inspect
from collections.abc import Callable, Collection
from typing import Any, TypeVar, get_origin
from urllib.parse import parse_qsl, urlencode, urlsplit

from fastapi import APIRouter, Depends, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.routing import APIRoute
from pydantic import BaseModel, ValidationError

from contract_assets.web.rendering import see_other

Model = TypeVar("Model", bound=BaseModel)


def posted(model: type[Model]) -> Any:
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


def back(request: Request, home: str, done: str, start: str = "") -> Response:
    """Returns to the page under `home` that posted the form, or else to `start`, and shows `done.DONE`."""
    came = urlsplit(request.headers.get("hx-current-url", ""))
    path = came.path if came.path.startswith(f"{home}/") else home + start
    return see_other(request, f"{path}?{urlencode({**dict(parse_qsl(came.query)), 'done': done})}")


def serve_forms(
    pages: APIRouter,
    api: APIRouter,
    *,
    home: str,
    done: str,
    start: str = "",
    without: Collection[object] = (),
) -> None:
    """Adds each POST route of `api` under `home`, such as /app/mfn/{fund}. Its body is called `given`."""

    def for_forms(act: Callable[..., object]) -> Callable[..., Response]:
        def post(request: Request, **arguments: Any) -> Response:
            act(**arguments)
            return back(request, home.format_map(request.path_params), done, start)

        request = inspect.signature(post).parameters["request"]
        parameters = [
            p.replace(default=posted(p.annotation)) if p.name == "given" else p
            for p in inspect.signature(act).parameters.values()
        ]
        post.__dict__["__signature__"] = inspect.Signature([request, *parameters])
        return post

    for route in api.routes:
        if isinstance(route, APIRoute) and route.methods == {"POST"} and route.endpoint not in without:
            path = home.removeprefix(pages.prefix) + route.path.removeprefix(api.prefix)
            pages.post(path, name=route.name)(for_forms(route.endpoint))
