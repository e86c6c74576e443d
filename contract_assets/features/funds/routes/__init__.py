"""The API and the pages."""

from contract_assets.features.funds.routes import api, pages

ROUTERS = (api.router, pages.router)
