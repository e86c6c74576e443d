"""The API and pages for the lists, exports and overview."""

from contract_assets.features.search.routes import api, pages

ROUTERS = (api.router, pages.router)
