"""The upload API and the inbox page."""

from contract_assets.features.inbox.routes import api, pages

ROUTERS = (api.router, pages.router)
