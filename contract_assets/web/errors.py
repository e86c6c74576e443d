"""Turns errors into responses: `{"error": {"code", "message"}}` for the API, and a page under /app."""

from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, Response
from starlette.exceptions import HTTPException

from contract_assets.language.frozen import Frozen
from contract_assets.ledger.decisions import ReviewRefused
from contract_assets.ledger.documents import NotFound
from contract_assets.messages import Message, in_language
from contract_assets.messages.failures import Failure, FailureClass, classify
from contract_assets.messages.validation import cause_of, own_cause
from contract_assets.web.rendering import is_htmx, render


class ErrorDetail(Frozen):
    code: str
    message: str


class ErrorBody(Frozen):
    error: ErrorDetail


class Refusal(HTTPException):
    """An HTTP error with a stable code of our own."""

    def __init__(self, status: int, code: str, message: Message) -> None:
        super().__init__(status, message)
        self.code = code


def error_response(status: int, code: str, message: str) -> JSONResponse:
    return JSONResponse(ErrorBody(error=ErrorDetail(code=code, message=message)).model_dump(), status)


def describe(error: Exception) -> tuple[int, str, str]:
    """An error's HTTP status, code and message."""
    match error:
        case Refusal():
            return error.status_code, error.code, error.detail
        case HTTPException():
            if error.detail == HTTPStatus.NOT_FOUND.phrase:
                return 404, "not_found", Message("web.no_page")
            russian = in_language(Message("web.refused", status=error.status_code), "ru")
            code = HTTPStatus(error.status_code).name.lower()
            return error.status_code, code, Message.bilingual(error.detail, russian)
        case RequestValidationError():
            return 422, "invalid_request", Message.joined(map(_invalid_parameter, error.errors()))
        case NotFound():
            return 404, "not_found", error.message
        case ReviewRefused():
            return 422 if error.code.startswith("invalid_") else 409, error.code, error.message
    failure = classify(error)
    if failure.failure_class is FailureClass.PERMANENT:
        return 413 if failure.code == "too_large" else 422, failure.code, failure.message
    return 503, failure.code, failure.message


def _invalid_parameter(fault: dict[str, Any]) -> Message:
    name = ".".join(map(str, fault["loc"]))
    if own := own_cause(fault):
        return Message.joined([Message.bilingual(f"{name}: ", ""), own], "")
    field = Message.bilingual(name, str(fault["loc"][-1]) if fault["loc"] else name)
    return Message("web.invalid_parameter", name=field, cause=cause_of(fault))


def error_for(request: Request, status: int, code: str, message: str) -> Response:
    """The response for an error: JSON for the API, a page for a browser, or a toast for an htmx request."""
    if not request.url.path.startswith("/app/"):
        return error_response(status, code, message)
    if not is_htmx(request):
        return render(request, "error.html", status, status=status, code=code, message=message)
    response = render(request, "error_notice.html", status, message=message)
    response.headers.update({"HX-Retarget": "#toasts", "HX-Reswap": "innerHTML", "HX-Push-Url": "false"})
    return response


def _respond(request: Request, error: Exception) -> Response:
    return error_for(request, *describe(error))


def install(app: FastAPI) -> None:
    for kind in (HTTPException, RequestValidationError, NotFound, ReviewRefused, Failure, OSError):
        app.add_exception_handler(kind, _respond)
