"""The API and the pages of the counterparties."""

from contract_assets.features.counterparties.routes import api, pages

ROUTERS = (api.router, pages.router)
