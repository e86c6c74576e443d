"""Protects every request: checks its Host, origin and size, and adds security headers to the response."""

import re
from dataclasses import dataclass

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import HTTPConnection, Request
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.types import Message as Event

from contract_assets.messages import Message
from contract_assets.pipeline.ingest import too_large
from contract_assets.web.errors import Refusal

_PORT = r"(?::[0-9]{1,5})?"
_LOOPBACK_HOST = re.compile(rf"(?:localhost|127(?:\.[0-9]{{1,3}}){{3}}|\[::1\]){_PORT}")  # "localhost:8000"
_ANY_HOST = re.compile(rf"(?:[a-z0-9._-]+|\[[0-9a-f:.]+\]){_PORT}")  # "contracts.example", "[::1]:8000"
_PROXY_HEADERS = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-forwarded-proto", "x-real-ip")

_FROM_US_ALONE = ("script-src", "style-src", "img-src", "font-src", "connect-src", "form-action")
_FROM_NOWHERE = ("default-src", "base-uri", "frame-ancestors")
_CONTENT_POLICY = "; ".join(
    [*(f"{name} 'none'" for name in _FROM_NOWHERE), *(f"{name} 'self'" for name in _FROM_US_ALONE)]
)
_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    "Referrer-Policy": "same-origin",  # Under no-referrer, our own forms would send `Origin: null`.
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Permissions-Policy": "camera=(), microphone=(), geolocation=()",
}


def is_https(request: Request) -> bool:
    """Whether the browser used HTTPS. Its Origin header shows that even if a proxy hides the scheme."""
    return request.scope["scheme"] == "https" or request.headers.get("origin", "").startswith("https://")


@dataclass
class SecurityHeaders:
    """Middleware that adds the content security policy and the other security headers."""

    app: ASGIApp

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Event) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                headers.setdefault("Content-Security-Policy", _CONTENT_POLICY)  # Dagster sets its own.
                if not scope["path"].startswith("/static/"):
                    headers.setdefault("Cache-Control", "no-store")
                if scope["scheme"] == "https":
                    headers["Strict-Transport-Security"] = "max-age=31536000"
            await send(message)

        await self.app(scope, receive, with_headers)


def site_objection(
    request: HTTPConnection, *, login: bool, loopback_only: bool
) -> tuple[str, Message] | None:
    """The code and message with which to refuse a request for its Host or origin, or None to accept it.

    This stops cross-site requests and DNS rebinding. With the login on, any host name is accepted, because
    the browser sends our cookie only to our own name.
    """
    host = request.headers.get("host", "").lower()
    if loopback_only and not _LOOPBACK_HOST.fullmatch(host):
        return "wrong_host", Message("web.loopback_only")
    if not login and any(name in request.headers for name in _PROXY_HEADERS):
        return "proxy_needs_login", Message("web.proxy_needs_login")
    if not login and not _LOOPBACK_HOST.fullmatch(host):
        return "wrong_host", Message("web.host_needs_login")
    if not _ANY_HOST.fullmatch(host):
        return "wrong_host", Message("web.invalid_host")
    if _is_from_another_site(request, host):
        return "wrong_origin", Message("web.wrong_origin")
    return None


def _is_from_another_site(request: HTTPConnection, host: str) -> bool:
    headers = request.headers
    own = [f"https://{host.removesuffix(':443')}"]
    if request.scope["scheme"] not in ("https", "wss"):
        own.append(f"http://{host.removesuffix(':80')}")
    if headers.get("origin", own[0]).lower() not in own:
        return True
    # "same-site" is refused too, since it includes other ports of this host.
    is_foreign = headers.get("sec-fetch-site", "none") not in ("same-origin", "none")
    follows_a_link = request.scope.get("method") == "GET" and headers.get("sec-fetch-dest") == "document"
    return is_foreign and not follows_a_link


@dataclass
class BodyLimit:
    """Middleware that refuses a body over the limit. It counts bytes, since Content-Length may be absent."""

    app: ASGIApp
    limit: int
    message: Message | None = None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        received = 0
        declared = Headers(scope=scope).get("content-length", "") if scope["type"] == "http" else ""

        async def counted() -> Event:
            nonlocal received
            self._check(int(declared) if declared.isdecimal() else 0)
            message = await receive()
            received += len(message.get("body", b""))
            self._check(received)
            return message

        await self.app(scope, counted, send)

    def _check(self, size: int) -> None:
        if size > self.limit:
            raise Refusal(413, "too_large", self.message or too_large(self.limit).message)
