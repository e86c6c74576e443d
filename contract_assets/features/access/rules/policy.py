"""The role that a request needs, from its method and path alone, in the app and in Dagster's UI."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from contract_assets.features.access.rules.roles import Role

LOGIN, LOGOUT = "/app/login", "/app/logout"
READING = ("GET", "HEAD")

# "/app/documents/1f/delete". A form cannot send DELETE, so a page says it in the path.
_DELETES = r"/(?:delete|purge)(?:/|$)"
# "/funds/import", "/app/funds/import/preview", or a post to "/funds" itself.
_IMPORTS_THE_REGISTER = r"/funds/?$|/funds/(?:[^/]+/)?import(?:/|$)"
# "/funds/alder/register/merge".
_TIDIES_THE_REGISTER = r"/funds/[^/]+/register/"
_FOR_ADMINS = re.compile(f"{_DELETES}|{_IMPORTS_THE_REGISTER}|{_TIDIES_THE_REGISTER}")
_READ_BY_ADMINS = re.compile(r"^/app/users(?:/|$)|^/app/documents/[^/]+/delete$")


def role_needed(method: str, path: str) -> Role | None:
    """The least role that may make this request to the app, or None if it needs no login."""
    if _READ_BY_ADMINS.search(path):
        return Role.ADMIN
    if method in READING:
        return None if path in (LOGIN, "/healthz") or path.startswith("/static/") else Role.VIEWER
    if (method, path) == ("POST", LOGIN):
        return None
    if (method, path) == ("POST", LOGOUT):
        return Role.VIEWER
    return Role.ADMIN if method == "DELETE" or _FOR_ADMINS.search(path) else Role.REVIEWER


def _role_in_dagster(method: str, path: str) -> Role | None:
    """Dagster shows every document and starts runs, so everything but the login page is for admins."""
    is_way_in = method != "HEAD" and role_needed(method, path) is None
    return None if is_way_in else Role.ADMIN


@dataclass(frozen=True)
class Policy:
    """The access rules of one server. The app and Dagster's UI share a login but have different rules."""

    role_needed: Callable[[str, str], Role | None]
    start: str  # Where a login leads when no page was asked for.
    own_page: re.Pattern[str]  # The pages that a login may lead back to.
    loopback_only: bool = False  # Refuse any Host header but loopback, even with the login on.
    has_websockets: bool = False
    for_admins: bool = False  # Show the login page, not an error, to a user who is not an admin.


_REST_OF_ADDRESS = r"[^\x00-\x20\\]{0,2000}"
APP = Policy(role_needed, "/app/inbox", re.compile(rf"/app/(?!login|logout)[a-z]{_REST_OF_ADDRESS}"))
DAGSTER = Policy(
    _role_in_dagster,
    "/",
    re.compile(rf"/(?!app/)[a-z]{_REST_OF_ADDRESS}"),
    loopback_only=True,
    has_websockets=True,
    for_admins=True,
)
