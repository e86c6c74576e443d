"""The API's routes and the pages as one router."""

from fastapi import APIRouter

from contract_assets.features.negotiation.routes import compare_api, compare_pages

router = APIRouter()
router.include_router(compare_api.router)
router.include_router(compare_pages.router)
