"""The login page, and logging out."""

import ipaddress
import logging
from math import ceil
from typing import Annotated, Literal
from urllib.parse import urlencode

from fastapi import APIRouter, Form, Request, Response
from fastapi.responses import RedirectResponse

from contract_assets.features.access.acts import logins
from contract_assets.features.access.rules.policy import APP, LOGIN, LOGOUT, Policy
from contract_assets.web.dependencies import AppServices
from contract_assets.web.frame import choose_language
from contract_assets.web.guards import is_https
from contract_assets.web.rendering import render, see_other

COOKIE = "contracts_session"
_log = logging.getLogger(__name__)

router = APIRouter(include_in_schema=False)
Typed = Annotated[str, Form()]


def way_back(address: str, policy: Policy = APP) -> str:
    """The address to return to after a login, or "" if it is not our page. This stops open redirects."""
    return address if policy.own_page.fullmatch(address) else ""


@router.get(LOGIN)
def login_page(request: Request, back: str = "", language: Literal["en", "ru"] | None = None) -> Response:
    policy = request.app.state.policy
    if request.state.user_role:  # This server asks for no login.
        return RedirectResponse(policy.start, 303)
    if language:
        return choose_language(language, f"{LOGIN}?{urlencode({'back': way_back(back, policy)})}")
    return _form(request, 200, back)


@router.post(LOGIN)
def log_in(
    request: Request, services: AppServices, name: Typed = "", password: Typed = "", back: Typed = ""
) -> Response:
    policy = request.app.state.policy
    if request.state.user_role:
        return RedirectResponse(policy.start, 303)
    address = _address_of(request)
    try:
        secret = logins.log_in(services.ledger, name, password, address)
    except logins.Throttled as throttled:
        _log.warning("A login from %s was throttled.", address)
        response = _form(request, 429, back, name, minutes=ceil(throttled.seconds / 60))
        response.headers["Retry-After"] = str(throttled.seconds)
        return response
    if secret is None:
        _log.warning("A login from %s failed.", address)
        return _form(request, 401, back, name)
    if earlier := request.cookies.get(COOKIE):
        logins.log_out(services.ledger, earlier)
    response = RedirectResponse(way_back(back, policy) or policy.start, 303)
    _set_cookie(request, response, secret, int(logins.SESSION_LIFE.total_seconds()))
    return response


@router.post(LOGOUT)
def log_out(request: Request, services: AppServices) -> Response:
    logins.log_out(services.ledger, request.cookies.get(COOKIE, ""))
    response = see_other(request, LOGIN)
    _set_cookie(request, response, "", 0)
    return response


def _form(request: Request, status: int, back: str, name: str = "", minutes: int = 0) -> Response:
    policy = request.app.state.policy
    notices = {"wrong": status == 401, "minutes": minutes, "for_admins": policy.for_admins}
    return render(request, "access/login.html", status, back=way_back(back, policy), name=name, **notices)


def _set_cookie(request: Request, response: Response, secret: str, seconds: int) -> None:
    # Lax, not Strict: a link in a mail should open the document, not the login.
    response.set_cookie(COOKIE, secret, seconds, httponly=True, samesite="lax", secure=is_https(request))


def _address_of(request: Request) -> str:
    """The client's address, for counting failed logins. For IPv6 it is the /64 that one subscriber has."""
    try:
        address = ipaddress.ip_address(request.client.host if request.client else "")
    except ValueError:
        return "an unknown address"
    if isinstance(address, ipaddress.IPv6Address):
        return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
    return str(address)
