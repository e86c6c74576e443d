"""The API and the pages for comparing versions and preparing a протокол разногласий."""

from contract_assets.features.negotiation.routes import (
    answer_pages,
    api,
    pages,
    protocol_api,
    protocol_pages,
    redlines,
)

ROUTERS = (
    api.router,
    pages.router,
    protocol_api.router,
    protocol_pages.router,
    answer_pages.router,
    redlines.router,
    redlines.pages,
)
