"""The MFN API under /funds/{fund}/mfn, and its pages under /app/mfn."""

from contract_assets.features.mfn.routes import actions, api, pages

ROUTERS = (api.router, pages.router, actions.router)
