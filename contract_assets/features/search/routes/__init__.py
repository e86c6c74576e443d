"""The API and the pages."""

from contract_assets.features.search.routes import api, pages

ROUTERS = (api.router, pages.router)
