"""Deleting a document from the app or by the API."""

from contract_assets.features.deletion.routes import api, pages

ROUTERS = (api.router, pages.router)
