"""Other sites' requests, and the headers of every answer."""

import pytest
from fastapi.testclient import TestClient
from starlette.websockets import WebSocketDisconnect

from contract_assets.features.access.acts import users
from contract_assets.features.access.rules.roles import Role
from contract_assets.messages.failures import Failure
from contract_assets.web.app import create_app
from tests.features.access.accounts import SITE, Site, log_in, refusal

OWN = "http://127.0.0.1:8000"
LINK = {"sec-fetch-site": "cross-site", "sec-fetch-dest": "document"}


@pytest.fixture
def site(home, monkeypatch):
    return Site(home, monkeypatch)


def test_on_loopback_only_our_own_pages_are_served(home):
    app = create_app(home.services)
    app.add_api_route("/new", lambda: {"error": {"code": None}}, methods=["GET", "POST", "DELETE"])
    client = TestClient(app, base_url=OWN)
    for method, headers, code in [
        ("DELETE", {}, None),
        ("GET", {"host": "[::1]:8000"}, None),
        ("GET", {"host": "LOCALHOST"}, None),
        ("GET", LINK, None),
        ("POST", {"origin": OWN, "sec-fetch-site": "same-origin"}, None),
        ("GET", {"host": "localhost.other.example"}, "wrong_host"),
        ("GET", {"host": "127.0.0.1.other.example:8000"}, "wrong_host"),
        ("GET", {"host": ""}, "wrong_host"),
        ("GET", {"x-forwarded-for": "192.0.2.1"}, "proxy_needs_login"),
        ("GET", {"origin": "https://other.example"}, "wrong_origin"),
        ("GET", {"sec-fetch-site": "cross-site", "sec-fetch-dest": "image"}, "wrong_origin"),
        ("GET", {"sec-fetch-site": "same-site", "sec-fetch-dest": "iframe"}, "wrong_origin"),
        ("POST", LINK, "wrong_origin"),
        ("POST", {"origin": "http://127.0.0.1:3000"}, "wrong_origin"),
    ]:
        assert client.request(method, "/new", headers=headers).json()["error"]["code"] == code, headers
    assert client.get("/app/login", follow_redirects=False).headers["location"] == "/app/inbox"


def test_the_first_user_turns_the_login_on_and_the_last_one_leaves_it_on(each_home, monkeypatch):
    client = TestClient(create_app(each_home.services), base_url=OWN)
    assert client.get("/documents").status_code == 200
    site = Site(each_home, monkeypatch)
    assert refusal(client.get("/documents")) == (401, "login_required")
    for role in Role:
        site.change(users.remove, role.value)
    for stranger in (client, site.stranger(), site.stranger(url=OWN)):
        assert refusal(stranger.get("/documents")) == (401, "login_required")


def test_a_server_that_cannot_look_for_users_lets_nobody_in(home, monkeypatch):
    def down():
        raise Failure.environment("ledger_unavailable", "The ledger cannot be used.")

    client = TestClient(create_app(home.services), base_url=OWN)
    monkeypatch.setattr(home.ledger, "reading", down)
    assert refusal(client.get("/openapi.json")) == (503, "ledger_unavailable")
    assert [client.get(path).status_code for path in ("/app/inbox", "/static/app.css")] == [503, 200]


def test_the_app_takes_no_websocket(home):
    app = create_app(home.services)
    app.add_api_websocket_route("/new", lambda: pytest.fail("The gate let it through."))
    with pytest.raises(WebSocketDisconnect), TestClient(app).websocket_connect("ws://127.0.0.1/new"):
        pass


def test_a_cookie_changes_nothing_unless_our_own_page_sent_it(site):
    browser = site.browser("admin")
    del browser.headers["origin"]
    for headers in (
        {},
        {"origin": "null"},
        {"origin": "https://other.contracts.example"},
        {"origin": "http://contracts.example"},
        {"sec-fetch-site": "same-site"},
    ):
        assert refusal(browser.post("/documents", headers=headers)) == (403, "wrong_origin"), headers
    assert refusal(browser.post("/documents", headers={"origin": SITE})) == (422, "invalid_request")


def test_another_site_cannot_log_a_person_in(site):
    assert refusal(log_in(site.stranger(origin="https://other.example"), "admin")) == (403, "wrong_origin")


def test_a_host_cannot_smuggle_in_a_path(site):
    assert refusal(site.stranger(host="a/static/?").get("/documents")) == (403, "wrong_host")


def test_every_kind_of_answer_has_the_security_headers(site):
    site.app.add_api_route("/crash", lambda: 1 / 0)
    viewer, stranger = site.program("viewer"), site.stranger()
    answers = [
        stranger.get("/app/login"),
        stranger.get("/app/inbox"),
        stranger.get("/documents"),
        stranger.get("/documents", headers={"origin": "null"}),
        viewer.get("/app/no-such-page"),
        viewer.get("/crash"),
    ]
    assert [answer.status_code for answer in answers] == [200, 303, 401, 403, 404, 500]
    assert {answer.headers["cache-control"] for answer in answers} == {"no-store"}
    for answer in (*answers, stranger.get("/static/app.js")):
        policy = answer.headers["content-security-policy"]
        assert {"default-src 'none'", "script-src 'self'", "frame-ancestors 'none'"} <= set(
            policy.split("; ")
        )
        assert "unsafe" not in policy
        assert answer.headers["x-content-type-options"] == "nosniff"
        assert "strict-transport-security" in answer.headers
