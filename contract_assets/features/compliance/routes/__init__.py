"""The compliance API under /funds/{fund}/compliance, and its pages under /app/compliance."""

from contract_assets.features.compliance.routes import api, pages

ROUTERS = (api.router, pages.router)
