"""The review API, the review page and the printable report."""

from contract_assets.features.review.routes import api, companies, pages, sources

ROUTERS = (sources.router, api.router, companies.router, pages.router)
