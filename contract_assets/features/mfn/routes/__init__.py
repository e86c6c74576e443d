"""The API and the pages."""

from contract_assets.features.mfn.routes import actions, api, pages

ROUTERS = (api.router, pages.router, actions.router)
