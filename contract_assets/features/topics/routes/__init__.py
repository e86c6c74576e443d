"""The API and the pages of the topics."""

from contract_assets.features.topics.routes import api, pages

ROUTERS = (api.router, pages.router)
