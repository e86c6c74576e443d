"""Reading a page's filter from its address, where a form leaves empty values and other pages their own."""

from typing import TypeVar

from fastapi import Request
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, ValidationError

Model = TypeVar("Model", bound=BaseModel)


def filter_in(request: Request, model: type[Model]) -> Model:
    given = {
        name: value for name, value in request.query_params.items() if value and name in model.model_fields
    }
    try:
        return model.model_validate(given)
    except ValidationError as error:
        raise RequestValidationError(error.errors()) from None
