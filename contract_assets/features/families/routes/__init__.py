"""The API and the pages of a contract's family and of its text as amended."""

from contract_assets.features.families.routes import api, pages

ROUTERS = (api.router, pages.router)
