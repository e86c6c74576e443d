"""The API and the pages."""

from contract_assets.features.negotiation.routes import (
    compare_api,
    compare_pages,
    protocol_api,
    protocol_pages,
)

ROUTERS = (compare_api.router, compare_pages.router, protocol_api.router, protocol_pages.router)
