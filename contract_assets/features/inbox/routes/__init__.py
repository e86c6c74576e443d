"""The API and the pages."""

from contract_assets.features.inbox.routes import api, pages

ROUTERS = (api.router, pages.router)
