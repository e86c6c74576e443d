"""The page on which an admin manages users and API tokens."""

from collections.abc import Iterator
from typing import Annotated

from fastapi import APIRouter, Depends, Form, Request, Response

from contract_assets.features.access import queries
from contract_assets.features.access.acts import tokens, users
from contract_assets.features.access.rules.credentials import UserRefused, hash_password
from contract_assets.features.access.rules.roles import MOST_TOKEN_DAYS, Role
from contract_assets.web.dependencies import AppServices
from contract_assets.web.errors import Refusal
from contract_assets.web.rendering import render, see_other


def _refusals() -> Iterator[None]:
    try:
        yield
    except UserRefused as refused:
        raise Refusal(422, "invalid_user", refused.message) from None


router = APIRouter(prefix="/app/users", include_in_schema=False, dependencies=[Depends(_refusals)])
Typed = Annotated[str, Form(max_length=1000)]
Chosen = Annotated[Role, Form()]


@router.get("")
def page(request: Request, services: AppServices) -> Response:
    with services.ledger.reading() as db:
        found = {"users": queries.all_users(db), "tokens": queries.tokens_of(db)}
    return render(request, "access/people.html", 200, roles=list(Role), **found)


@router.post("")
def add(request: Request, services: AppServices, name: Typed, password: Typed, role: Chosen) -> Response:
    password_hash = hash_password(password)
    with services.ledger.writing() as db:
        users.add(db, name, role, password_hash)
        users.check_admin_is_left(db)
    return _back(request, "user_added")


@router.post("/role")
def set_role(request: Request, services: AppServices, name: Typed, role: Chosen) -> Response:
    with services.ledger.writing() as db:
        users.set_role(db, name, role)
        users.check_admin_is_left(db)
    is_own = request.state.user_name == name and role is not Role.ADMIN
    return see_other(request, "/app/inbox?done=role_changed") if is_own else _back(request, "role_changed")


@router.post("/password")
def set_password(request: Request, services: AppServices, name: Typed, password: Typed) -> Response:
    password_hash = hash_password(password)
    with services.ledger.writing() as db:
        users.set_password(db, name, password_hash)
    return _back(request, "password_changed")


@router.post("/remove")
def remove(request: Request, services: AppServices, name: Typed) -> Response:
    with services.ledger.writing() as db:
        users.remove(db, name)
        users.check_admin_is_left(db)
    return _back(request, "user_removed")


@router.post("/tokens")
def add_token(
    request: Request,
    services: AppServices,
    name: Typed,
    label: Typed = "",
    days: Annotated[int | None, Form(ge=1, le=MOST_TOKEN_DAYS)] = None,
) -> Response:
    """The secret is in this answer alone, never in an address."""
    with services.ledger.writing() as db:
        _, secret = tokens.add(db, name, label, days)
    return render(request, "access/new_token.html", secret=secret)


@router.post("/tokens/revoke")
def revoke_token(request: Request, services: AppServices, key: Typed) -> Response:
    with services.ledger.writing() as db:
        tokens.revoke(db, key)
    return _back(request, "token_revoked")


def _back(request: Request, done: str) -> Response:
    return see_other(request, f"/app/users?done={done}")
