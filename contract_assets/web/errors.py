"""Every error as `{"error": {"code", "message"}}` with a stable code, or under /app as a page."""

from http import HTTPStatus

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, Response
from starlette.exceptions import HTTPException

from contract_assets.language.frozen import Frozen
from contract_assets.ledger.decisions import ReviewRefused
from contract_assets.ledger.documents import NotFound
from contract_assets.messages.failures import Failure, FailureClass, classify
from contract_assets.web.rendering import is_htmx, render


class ErrorDetail(Frozen):
    code: str
    message: str


class ErrorBody(Frozen):
    error: ErrorDetail


class Refusal(HTTPException):
    def __init__(self, status: int, code: str, message: str) -> None:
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
            return error.status_code, HTTPStatus(error.status_code).name.lower(), error.detail
        case RequestValidationError():
            faults = (f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}." for fault in error.errors())
            return 422, "invalid_request", " ".join(faults)
        case NotFound():
            return 404, "not_found", str(error)
        case ReviewRefused():
            return 422 if error.code.startswith("invalid_") else 409, error.code, error.message
    failure = classify(error)
    if failure.failure_class is FailureClass.PERMANENT:
        return 413 if failure.code == "too_large" else 422, failure.code, failure.message
    return 503, failure.code, failure.message


def error_for(request: Request, status: int, code: str, message: str) -> Response:
    """JSON for a program, a page for a person, and for htmx a notice that leaves the page as it is."""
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
