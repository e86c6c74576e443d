"""The API and the pages."""

from contract_assets.features.review.routes import api, pages, sources

ROUTERS = (sources.router, api.router, pages.router)
