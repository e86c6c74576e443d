"""Dagster's UI behind the app's login and guards."""

from dataclasses import dataclass

from fastapi import FastAPI
from starlette.datastructures import MutableHeaders, QueryParams
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.types import Message as Event

from contract_assets.features.access.routes.guarded_app import GuardedApp
from contract_assets.features.access.rules.policy import DAGSTER
from contract_assets.messages import Message
from contract_assets.pipeline.services import Services
from contract_assets.web import errors, operations
from contract_assets.web.rendering import static_files

# Dagster's own policy lets images and scripts come from anywhere, and its UI renders metadata as Markdown.
# A browser enforces both policies, so this one needs only to rule out other servers.
_NOTHING_FROM_OUTSIDE = (
    "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:; form-action 'self'; frame-ancestors 'none'"
)


def guard_dagster(dagster: ASGIApp, services: Services, *, login: bool = False) -> FastAPI:
    """Wrap Dagster's UI in the login. It gets its own login page, as the app may be on another host."""
    app = GuardedApp(login=login, policy=DAGSTER, openapi_url=None)
    app.state.services = services
    app.add_api_route("/healthz", operations.health)
    app.mount("/static", static_files())
    app.mount("/", _Confined(dagster))
    errors.install(app)
    return app


@dataclass
class _Confined:
    """Middleware that stops Dagster's pages from loading from other servers, and refuses GraphQL in a URL."""

    app: ASGIApp

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Event) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.append("Content-Security-Policy", _NOTHING_FROM_OUTSIDE)
                if scope["path"].startswith("/_next/"):  # Large scripts with no user data, so worth caching.
                    headers["Cache-Control"] = "private, no-cache"
            await send(message)

        # Dagster would run a mutation that is written in the address.
        if scope["path"].startswith("/graphql") and "query" in QueryParams(scope["query_string"]):
            raise errors.Refusal(400, "query_in_address", Message("access.query_in_address"))
        await self.app(scope, receive, with_headers)
