"""Finding out who sent a request, and turning it away unless their role is enough."""

from dataclasses import dataclass
from functools import partial
from urllib.parse import urlencode

from fastapi import Request, Response
from starlette.concurrency import run_in_threadpool
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from contract_assets.features.access.acts import logins, tokens, users
from contract_assets.features.access.acts.users import User
from contract_assets.features.access.routes.login import COOKIE, way_back
from contract_assets.features.access.routes.watched_socket import WatchedSocket
from contract_assets.features.access.rules.policy import LOGIN, READING, Policy
from contract_assets.features.access.rules.roles import Role
from contract_assets.messages.failures import Failure
from contract_assets.web.errors import describe, error_for, error_response
from contract_assets.web.guards import BodyLimit, site_objection
from contract_assets.web.rendering import is_htmx, see_other

_STRANGERS_BYTES = 2**14  # Enough for the login form.


@dataclass
class Gate:
    """Sets `request.state.user_name` and `user_role`. With no login, they are None and admin."""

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
            return BodyLimit(self.app, _STRANGERS_BYTES, "The form is too large.")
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
            return error_for(request, 403, "role_too_low", f"This needs the {needed} role. Ask an admin.")
        if request.method not in READING and not _is_deliberate(request):
            return error_for(request, 403, "wrong_origin", "A change needs an Origin header or an API token.")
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
        return user is not None and user.role.covers(Role.ADMIN) and _is_deliberate(socket)


async def _login_is_on(request: HTTPConnection) -> bool:
    """The first user turns it on. It then stays on, so that removing the last user opens nothing."""
    state = request.app.state
    if not state.login and await run_in_threadpool(users.exist, state.services.ledger):
        state.login = True
    return bool(state.login)


def answer_failure(request: Request, failure: Exception) -> Response:
    """A stranger gets the code alone, since the message says where the database is."""
    status, code, message = describe(failure)
    if request.state.user_role is None:
        message = "The ledger does not answer. Try again later."
    return error_for(request, status, code, message)


def _bearer(request: HTTPConnection) -> str | None:
    """Other schemes are ignored: a proxy in front may ask for a password of its own."""
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def _sender(request: HTTPConnection) -> User | None:
    ledger = request.app.state.services.ledger
    if (token := _bearer(request)) is not None:
        return tokens.token_user(ledger, token)
    secret = request.cookies.get(COOKIE)
    return logins.session_user(ledger, secret) if secret else None


def _is_deliberate(request: HTTPConnection) -> bool:
    """A browser adds the cookie by itself, so without a token it must say whose page sent the change.

    `site_objection` has judged what these headers say.
    """
    return _bearer(request) is not None or "origin" in request.headers or "sec-fetch-site" in request.headers


def _ask_for_credentials(request: Request, policy: Policy) -> Response:
    path = request.scope["path"]
    if _bearer(request) is not None:
        response = error_response(401, "invalid_token", "The API token is wrong, expired or revoked.")
    elif path in ("/", "/app") or path.startswith("/app/") or _is_opened_in_a_browser(request):
        back = way_back(_page_of(request), policy)
        return see_other(request, LOGIN + (f"?{urlencode({'back': back})}" if back else ""))
    else:
        response = error_response(401, "login_required", "Send an API token: `Authorization: Bearer TOKEN`.")
    response.headers["WWW-Authenticate"] = "Bearer"
    return response


def _is_opened_in_a_browser(request: Request) -> bool:
    """Pages link to downloads in the API."""
    return is_htmx(request) or request.headers.get("sec-fetch-mode") == "navigate"


def _page_of(request: Request) -> str:
    """The page to return to after the login: never a fragment of one, or the address that a form posts to."""
    if is_htmx(request):
        url = request.headers.get("hx-current-url", "")
    else:
        url = str(request.url) if request.method in READING else request.headers.get("referer", "")
    return "/" + url.partition("://")[2].partition("/")[2]
