"""Every route, with no credentials and with too low a role."""

import re

import pytest
from fastapi import routing

from contract_assets.features.access.rules.policy import role_needed
from contract_assets.ledger import tables
from tests import samples
from tests.features.access.accounts import SITE, Site, refusal

OPEN = {("GET", "/healthz"), ("GET", "/app/login"), ("POST", "/app/login")}


@pytest.fixture
def site(home, monkeypatch):
    return Site(home, monkeypatch)


def routes_of(app):
    """Each method and path, with the name of its function. Those that OpenAPI leaves out are here too."""
    routes = list(routing.iter_route_contexts(app.routes))
    assert [route.path for route in routes if not route.methods] == ["/static"]
    return {
        (method, re.sub(r"\{[^}]*\}", "1", route.path)): route.name
        for route in routes
        for method in route.methods or ()
    }


def is_page(path):
    return path in ("/", "/app") or path.startswith("/app/")


def test_every_route_refuses_a_stranger_and_too_low_a_role(site):
    routes = routes_of(site.app)
    assert {*OPEN, ("POST", "/documents"), ("GET", "/openapi.json"), ("GET", "/app")} <= set(routes)
    stranger = site.stranger()
    viewers, reviewers = ([site.browser(name), site.program(name)] for name in ("viewer", "reviewer"))
    for (method, path), function in routes.items():
        if (method, path) in OPEN:
            continue
        answer = stranger.request(method, path)
        if is_page(path):
            assert answer.status_code == 303, (method, path)
            assert answer.headers["location"].partition("?")[0] == "/app/login"
        else:
            assert answer.status_code == 401, (method, path)
        if method in ("GET", "HEAD") or path == "/app/logout":
            continue
        # Judged by the function's name, so that a route whose path the policy misses fails here.
        for_admins = method == "DELETE" or re.search("delete|purge|import", function)
        for client in viewers + (reviewers if for_admins else []):
            answer = client.request(method, path)
            assert (answer.status_code, "role_too_low" in answer.text) == (403, True), (method, path)


@pytest.mark.parametrize(
    ("method", "path", "role"),
    [
        ("GET", "/static/app.css", None),
        ("HEAD", "/healthz", None),
        ("GET", "/metrics", "viewer"),
        ("GET", "/staticky", "viewer"),
        ("GET", "/app/login/more", "viewer"),
        ("GET", "/app/funds/import", "viewer"),
        ("POST", "/healthz", "reviewer"),
        ("OPTIONS", "/documents", "reviewer"),
        ("POST", "/funds/alpha/upload", "reviewer"),
        ("POST", "/funds/imported/upload", "reviewer"),
        ("POST", "/funds", "admin"),
        ("POST", "/app/funds/import", "admin"),
        ("POST", "/funds/alpha/import", "admin"),
        ("POST", "/app/documents/1/delete", "admin"),
        ("POST", "/app/documents/1/delete\n", "admin"),  # The router takes this for the same path.
        ("DELETE", "/documents/1", "admin"),
        ("GET", "/app/documents/1/delete", "admin"),
        ("GET", "/app/users", "admin"),
        ("GET", "/app/users\n", "admin"),
        ("POST", "/app/users/tokens", "admin"),
    ],
)
def test_the_role_that_a_request_needs(method, path, role):
    assert role_needed(method, path) == role


@pytest.mark.parametrize(("method", "allowed"), [("GET", 3), ("PUT", 2), ("DELETE", 1)])
def test_a_new_route_is_guarded_with_no_line_of_its_own(site, method, allowed):
    site.app.add_api_route("/new", lambda: "done", methods=[method])
    statuses = [
        site.program(name).request(method, "/new").status_code for name in ("admin", "reviewer", "viewer")
    ]
    assert statuses == [200] * allowed + [403] * (3 - allowed)
    assert refusal(site.stranger().request(method, "/new")) == (401, "login_required")


def test_what_is_open_answers_a_stranger(site):
    for path in ("/healthz", "/static/app.css", "/app/login"):
        assert site.stranger().get(path).status_code == 200
    assert site.stranger().get("/static/%2e%2e/app.py").status_code == 404


def test_a_decision_is_recorded_under_the_name_of_who_logged_in(site):
    key = site.home.done(samples.risky())
    assert site.browser("Reviewer").post(f"/documents/{key}/confirm").status_code == 200
    assert {row.confirmed_by for row in site.home.rows(tables.clauses)} == {"reviewer"}


def test_a_name_in_the_body_is_not_believed(site):
    key = site.home.done(samples.risky())
    site.program("reviewer").post(f"/documents/{key}/confirm", json={"reviewer": "admin"})
    assert "admin" not in {row.confirmed_by for row in site.home.rows(tables.clauses)}


def test_htmx_is_sent_to_the_login_and_back_to_the_whole_page(site):
    headers = {"hx-request": "true", "hx-current-url": f"{SITE}/app/inbox?q=1"}
    answer = site.stranger().post("/app/part", headers=headers)
    assert answer.headers["hx-redirect"] == "/app/login?back=%2Fapp%2Finbox%3Fq%3D1"


def test_a_download_opened_in_a_browser_leads_to_the_login(site):
    answer = site.stranger().get("/documents", headers={"sec-fetch-mode": "navigate"})
    assert answer.headers["location"] == "/app/login"


def test_openapi_describes_the_bearer_scheme(site):
    schema = site.program("viewer").get("/openapi.json").json()
    upload = schema["paths"]["/documents"]["post"]
    assert schema["components"]["securitySchemes"]["token"]["scheme"] == "bearer"
    assert (upload["security"], upload["x-role"]) == ([{"token": []}], "reviewer")
    assert "security" not in schema["paths"]["/healthz"]["get"]
    assert "ErrorBody" in schema["components"]["schemas"]
