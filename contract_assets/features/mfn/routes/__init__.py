"""The MFN API under /funds/{fund}/mfn, and its pages under /app/mfn."""

from contract_assets.features.mfn.routes import actions, api, forms, pages

ROUTERS = (api.router, forms.router, pages.router, actions.router)
