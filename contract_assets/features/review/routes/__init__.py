"""The review API, the review page and the printable report."""

from contract_assets.features.review.routes import api, pages, sources

ROUTERS = (sources.router, api.router, pages.router)
