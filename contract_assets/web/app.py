"""Putting the web application together."""

import warnings

from fastapi import FastAPI

from contract_assets import __version__
from contract_assets.features.access.routes.guarded_app import GuardedApp
from contract_assets.features.calendar.routes import api as obligations_api
from contract_assets.features.calendar.routes import pages as obligations_pages
from contract_assets.features.funds.routes import api, pages
from contract_assets.features.inbox.routes import api as documents_api
from contract_assets.features.inbox.routes import pages as inbox_pages
from contract_assets.features.mfn.routes import routes as mfn_routes
from contract_assets.features.negotiation.routes import compare_routes, protocol_routes
from contract_assets.features.review.routes import api as review_api
from contract_assets.features.review.routes import pages as review_pages
from contract_assets.features.review.routes import sources
from contract_assets.features.search.routes import api as registers_api
from contract_assets.features.search.routes import pages as register_pages
from contract_assets.features.search.routes.indexing import keeping_index
from contract_assets.pipeline.services import Services
from contract_assets.web import errors, frame, operations
from contract_assets.web.guards import BodyLimit
from contract_assets.web.rendering import static_files

_FORM_OVERHEAD = 2**16


def create_app(services: Services, dagster_url: str | None = None, *, login: bool = False) -> FastAPI:
    # FastAPI causes this warning, and hides it only while it makes a route. Our models are built later.
    warnings.filterwarnings("ignore", "The 'alias' attribute with value", module="pydantic")
    # FastAPI's own documentation pages load their scripts from a CDN.
    app = GuardedApp(
        login=login,
        title="contract-assets",
        version=__version__,
        docs_url=None,
        redoc_url=None,
        lifespan=keeping_index,
    )
    app.state.services, app.state.dagster_url = services, dagster_url
    app.include_router(documents_api.router)
    app.include_router(sources.router)
    app.include_router(review_api.router)
    app.include_router(registers_api.router)
    app.include_router(api.router)
    app.include_router(pages.router)
    app.include_router(operations.router)
    app.include_router(inbox_pages.router)
    app.include_router(review_pages.router)
    app.include_router(register_pages.router)
    app.include_router(mfn_routes.router)
    app.include_router(compare_routes.router)
    app.include_router(protocol_routes.router)
    app.include_router(obligations_api.router)
    app.include_router(obligations_pages.router)
    app.include_router(frame.router)
    app.mount("/static", static_files())
    errors.install(app)
    app.add_middleware(BodyLimit, limit=services.settings.limits.file_bytes + _FORM_OVERHEAD)
    return app
