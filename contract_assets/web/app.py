"""Builds the FastAPI application from the features' routes."""

import gc
import warnings
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib import import_module

from fastapi import FastAPI

from contract_assets import __version__
from contract_assets.features.access.routes import people
from contract_assets.features.access.routes.guarded_app import GuardedApp
from contract_assets.pipeline.services import Services
from contract_assets.web import errors, frame, operations
from contract_assets.web.guards import BodyLimit
from contract_assets.web.rendering import static_files

_FEATURES = (
    "inbox",
    "deletion",
    "review",
    "families",
    "search",
    "funds",
    "grid",
    "mfn",
    "negotiation",
    "calendar",
    "compliance",
    "counterparties",
    "topics",
)
_FORM_OVERHEAD = 2**16


@asynccontextmanager
async def _serving(_: FastAPI) -> AsyncIterator[None]:
    # Objects loaded at start-up live for good. Exempting them from garbage collection speeds up long pages.
    gc.freeze()
    yield
    gc.unfreeze()


def create_app(services: Services, dagster_url: str | None = None, *, login: bool = False) -> FastAPI:
    # FastAPI hides this warning of its own only while it adds a route, but our models are built later.
    warnings.filterwarnings("ignore", "The 'alias' attribute with value", module="pydantic")
    # FastAPI's own documentation pages load their scripts from a CDN.
    app = GuardedApp(
        login=login,
        title="contract-assets",
        version=__version__,
        docs_url=None,
        redoc_url=None,
        lifespan=_serving,
    )
    app.state.services, app.state.dagster_url = services, dagster_url
    for feature in _FEATURES:
        for router in import_module(f"contract_assets.features.{feature}.routes").ROUTERS:
            app.include_router(router)
    app.include_router(people.router)
    app.include_router(operations.router)
    app.include_router(frame.router)
    app.mount("/static", static_files())
    errors.install(app)
    app.add_middleware(BodyLimit, limit=services.settings.limits.file_bytes + _FORM_OVERHEAD)
    return app
