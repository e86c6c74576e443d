"""The API and the pages."""

from contract_assets.features.calendar.routes import api, pages

ROUTERS = (api.router, pages.router)
