"""The Funds page, and the API that lists and imports the register."""

from contract_assets.features.funds.routes import api, pages

ROUTERS = (api.router, pages.router)
