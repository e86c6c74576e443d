"""Reads a list page's filter from the query string."""

from typing import TypeVar

from fastapi import Request
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, ValidationError

from contract_assets.web.rendering import url_with

Model = TypeVar("Model", bound=BaseModel)


def filter_in(request: Request, model: type[Model]) -> Model:
    """Validate the query's parameters as `model`. Empty values and unknown names are ignored."""
    given = {
        name: value for name, value in request.query_params.items() if value and name in model.model_fields
    }
    try:
        return model.model_validate(given)
    except ValidationError as error:
        raise RequestValidationError(error.errors()) from None


def list_query(request: Request, model: type[BaseModel]) -> str:
    """The filter by which a document was reached, such as "?kind=isl". The "next" button follows it."""
    others = {name: None for name in request.query_params if name not in model.model_fields}
    return url_with(request, "/", **others | {"offset": None, "limit": None}).removeprefix("/")
