"""The API under /obligations and /calendar, and the pages under /app/obligations."""

from contract_assets.features.calendar.routes import api, pages

ROUTERS = (api.router, pages.router)
