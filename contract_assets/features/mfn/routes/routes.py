"""All the MFN routes, for the application to include."""

from fastapi import APIRouter

from contract_assets.features.mfn.routes import actions, api, pages

router = APIRouter()
for part in (api, pages, actions):
    router.include_router(part.router)
