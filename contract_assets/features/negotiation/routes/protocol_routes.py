"""The API's routes and the pages as one router."""

from fastapi import APIRouter

from contract_assets.features.negotiation.routes import protocol_api, protocol_pages

router = APIRouter()
router.include_router(protocol_api.router)
router.include_router(protocol_pages.router)
