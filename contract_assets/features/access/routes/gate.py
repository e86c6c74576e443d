"""Middleware that authenticates each request, and refuses it if the user's role is too low."""

from dataclasses import dataclass
from functools import partial
from urllib.parse import urlencode

from fastapi import Request, Response
from starlette.concurrency import run_in_threadpool
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from contract_assets.features.access.acts.tokens import token_user
from contract_assets.features.access.queries import User, has_users, session_user
from contract_assets.features.access.routes.login import COOKIE, way_back
from contract_assets.features.access.routes.watched_socket import WatchedSocket
from contract_assets.features.access.rules.policy import LOGIN, READING, Policy
from contract_assets.features.access.rules.roles import Role
from contract_assets.messages import Message
from contract_assets.messages.failures import Failure
from contract_assets.web.errors import describe, error_for, error_response
from contract_assets.web.guards import BodyLimit, site_objection
from contract_assets.web.rendering import is_htmx, see_other

_ANONYMOUS_BODY_BYTES = 2**14  # Enough for the login form.


@dataclass
class Gate:
    """Admits a request and sets `request.state.user_name` and `user_role`: None and admin with no login."""

    app: ASGIApp
    policy: Policy

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        answer = self.app
        if scope["type"] == "http":
            answer = await self._choose(Request(scope))
        elif scope["type"] == "websocket":
            # A copy, since a mounted application puts itself in the scope as `app`.
            is_allowed = partial(self._allows_socket, HTTPConnection(dict(scope)))
            answer = WatchedSocket(self.app, is_allowed) if await is_allowed() else WebSocketClose()
        await answer(scope, receive, send)

    async def _choose(self, request: Request) -> ASGIApp:
        request.state.user_name, request.state.user_role = None, None
        # The path that the router will match. `request.url` is built with the Host header, and may differ.
        path = request.scope["path"]
        try:
            login = await _login_is_on(request)
        except Failure as failure:  # There may be users, so only the error page's own files are served.
            return self.app if path.startswith("/static/") else answer_failure(request, failure)
        if objection := site_objection(request, login=login, loopback_only=self.policy.loopback_only):
            return error_response(403, *objection)
        if not login:
            request.state.user_role = Role.ADMIN
            return self.app
        needed = self.policy.role_needed(request.method, path)
        if needed is None:
            return BodyLimit(self.app, _ANONYMOUS_BODY_BYTES, Message("access.form_too_large"))
        return await self._admit(request, needed)

    async def _admit(self, request: Request, needed: Role) -> ASGIApp:
        try:
            user = await run_in_threadpool(_sender, request)
        except Failure as failure:
            return answer_failure(request, failure)
        if user is None:
            return _ask_for_credentials(request, self.policy)
        request.state.user_name, request.state.user_role = user.name, user.role
        if not user.role.covers(needed):
            if self.policy.for_admins and _is_opened_in_a_browser(request):
                return _ask_for_credentials(request, self.policy)
            return error_for(request, 403, "role_too_low", Message(f"access.needs_{needed}"))
        if request.method not in READING and not _passes_csrf_check(request):
            return error_for(request, 403, "wrong_origin", Message("access.no_origin"))
        return self.app

    async def _allows_socket(self, socket: HTTPConnection) -> bool:
        if not self.policy.has_websockets:
            return False
        try:
            login = await _login_is_on(socket)
            if site_objection(socket, login=login, loopback_only=self.policy.loopback_only):
                return False
            if not login:
                return True
            user = await run_in_threadpool(_sender, socket)
        except Failure:
            return False
        return user is not None and user.role.covers(Role.ADMIN) and _passes_csrf_check(socket)


async def _login_is_on(request: HTTPConnection) -> bool:
    """Whether a login is required: from the first user on, until a restart, even if all are removed."""
    state = request.app.state
    if not state.login and await run_in_threadpool(has_users, state.services.ledger):
        state.login = True
    return bool(state.login)


def answer_failure(request: Request, failure: Exception) -> Response:
    """The response for a failure. Its details, such as the database's address, are only for users."""
    status, code, message = describe(failure)
    if request.state.user_role is None:
        message = Message("access.ledger_down")
    return error_for(request, status, code, message)


def _bearer(request: HTTPConnection) -> str | None:
    """The request's bearer token, if any. Other schemes are ignored, since a proxy may use them."""
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def _sender(request: HTTPConnection) -> User | None:
    ledger = request.app.state.services.ledger
    if (token := _bearer(request)) is not None:
        return token_user(ledger, token)
    secret = request.cookies.get(COOKIE)
    return session_user(ledger, secret) if secret else None


def _passes_csrf_check(request: HTTPConnection) -> bool:
    """Whether a change comes with an API token, or with a header that names the page that sent it.

    A browser sends the cookie by itself, so that is not enough. `site_objection` checks the headers' values.
    """
    return _bearer(request) is not None or "origin" in request.headers or "sec-fetch-site" in request.headers


def _ask_for_credentials(request: Request, policy: Policy) -> Response:
    path = request.scope["path"]
    if _bearer(request) is not None:
        response = error_response(401, "invalid_token", Message("access.invalid_token"))
    elif path in ("/", "/app") or path.startswith("/app/") or _is_opened_in_a_browser(request):
        back = way_back(_page_of(request), policy)
        return see_other(request, LOGIN + (f"?{urlencode({'back': back})}" if back else ""))
    else:
        response = error_response(401, "login_required", Message("access.login_required"))
    response.headers["WWW-Authenticate"] = "Bearer"
    return response


def _is_opened_in_a_browser(request: Request) -> bool:
    """Whether a person's browser made the request, also when it follows a link to an API download."""
    return is_htmx(request) or request.headers.get("sec-fetch-mode") == "navigate"


def _page_of(request: Request) -> str:
    """The page to return to after the login: never a fragment of one, or the address that a form posts to."""
    if is_htmx(request):
        url = request.headers.get("hx-current-url", "")
    else:
        url = str(request.url) if request.method in READING else request.headers.get("referer", "")
    return "/" + url.partition("://")[2].partition("/")[2]
