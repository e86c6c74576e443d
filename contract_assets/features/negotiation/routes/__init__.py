"""The API and the pages for comparing versions and preparing a протокол разногласий."""

from contract_assets.features.negotiation.routes import api, pages, redlines

ROUTERS = (api.router, pages.router, redlines.router, redlines.pages)
