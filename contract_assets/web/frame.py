"""The routes that belong to no feature: the redirect to the start page, and the choice of language."""

import re
from typing import Literal

from fastapi import APIRouter
from fastapi.responses import RedirectResponse

from contract_assets.web.language import COOKIE

router = APIRouter(include_in_schema=False)
_YEAR = 365 * 24 * 3600


@router.get("/")
@router.get("/app")
def start() -> RedirectResponse:
    return RedirectResponse("/app/inbox")


@router.get("/app/language/{language}")
def choose_language(language: Literal["en", "ru"], back: str = "") -> RedirectResponse:
    """Save the choice in a cookie, and go back to the page that the person was on."""
    response = RedirectResponse(back if re.match(r"/app/[a-z]", back) else "/app/inbox", 303)
    response.set_cookie(COOKIE, language, max_age=_YEAR, httponly=True, samesite="lax")
    return response
