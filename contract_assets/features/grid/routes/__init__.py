"""The grid's API and page."""

from contract_assets.features.grid.routes import api, pages

ROUTERS = (api.router, pages.router)
