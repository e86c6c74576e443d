"""The guard around Dagster's UI, with a small application in Dagster's place.

tests/deploy/test_dagster_ui.py runs the real one.
"""

import pytest
from starlette.applications import Starlette
from starlette.responses import PlainTextResponse
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocketDisconnect

from contract_assets.features.access.acts import users
from contract_assets.features.access.routes.dagster_app import guard_dagster
from contract_assets.features.access.rules.roles import Role
from tests.features.access.accounts import Site, log_in, refusal

OWN, SOCKET = "http://127.0.0.1:3000", "ws://127.0.0.1:3000/graphql"
OPENED = {"sec-fetch-mode": "navigate"}


async def echo(socket):
    await socket.accept()
    async for text in socket.iter_text():
        await socket.send_text(text)


INNER = Starlette(
    routes=[
        WebSocketRoute("/graphql", echo),
        Route("/{path:path}", lambda _: PlainTextResponse("Dagster"), methods=["GET", "POST"]),
    ]
)


@pytest.fixture
def site(home, monkeypatch):
    site = Site(home, monkeypatch)
    site.app, site.url = guard_dagster(INNER, home.services), OWN
    return site


def remove_everyone(site):
    for role in Role:
        site.change(users.remove, role.value)


def echoes(client, url=SOCKET, **headers):
    try:
        with client.websocket_connect(url, headers=headers) as socket:
            socket.send_text("hello")
            return socket.receive_text() == "hello"
    except WebSocketDisconnect:
        return False


@pytest.mark.parametrize(
    "call", ["GET /runs", "POST /graphql", "GET /download_debug/1", "GET /metrics", "HEAD /healthz"]
)
def test_only_an_admin_gets_an_answer(site, call):
    clients = [site.stranger(), site.browser("viewer"), site.program("reviewer")]
    clients += [site.browser("admin"), site.program("admin")]
    assert [client.request(*call.split()).status_code for client in clients] == [401, 403, 403, 200, 200]


def test_only_an_admin_gets_a_websocket(site):
    clients = [site.stranger(origin=OWN), site.browser("viewer"), site.program("reviewer")]
    clients += [site.browser("admin"), site.program("admin")]
    assert [echoes(client) for client in clients] == [False, False, False, True, True]
    del clients[3].headers["origin"]
    assert not echoes(clients[3])


def test_what_is_open_to_a_stranger_never_reaches_dagster(site):
    paths = ("/healthz", "/app/login", "/static/app.css", "/static/runs", "/static/%2e%2e/graphql")
    answers = [site.stranger().get(path) for path in paths]
    assert [answer.status_code for answer in answers] == [200, 200, 200, 404, 404]
    assert not echoes(site.stranger(origin=OWN), SOCKET.replace("graphql", "healthz"))


@pytest.mark.parametrize("with_users", [True, False])
def test_a_foreign_host_or_site_is_refused_with_and_without_a_login(site, with_users):
    client = site.program("admin")
    if not with_users:
        remove_everyone(site)
    assert client.post("/graphql").text == "Dagster" and echoes(client)
    for headers, code in [
        ({"host": "other.example:3000"}, "wrong_host"),
        ({"host": "localhost.other.example"}, "wrong_host"),
        ({"origin": "https://other.example"}, "wrong_origin"),
        ({"origin": "http://127.0.0.1:8000"}, "wrong_origin"),
        ({"sec-fetch-site": "cross-site"}, "wrong_origin"),
    ]:
        assert refusal(client.post("/graphql", headers=headers)) == (403, code), headers
        assert not echoes(client, **headers), headers
    link = {"sec-fetch-site": "cross-site", "sec-fetch-dest": "document"}
    assert client.get("/assets/analysis", headers=link).text == "Dagster"
    assert refusal(client.get("/graphql?query=mutation", headers=link)) == (400, "query_in_address")


def test_the_login_returns_to_dagsters_page_and_to_no_other_site(site):
    page = "/assets/analysis?view=partitions"
    for client in (site.stranger(), site.browser("reviewer")):
        form = client.get(page, headers=OPENED, follow_redirects=True).text
        assert f'name="back" value="{page}"' in form and "Only an admin may open Dagster." in form
    assert log_in(site.stranger(), "admin", back=page).headers["location"] == page
    for back in ("//other.example", "/\\other.example", "https://other.example", "/app/login"):
        assert log_in(site.stranger(), "admin", back=back).headers["location"] == "/"


@pytest.mark.parametrize("change", ["first user", "lower role", "removal"])
def test_an_open_websocket_closes_when_its_right_ends(site, change):
    client = site.program("admin")
    if change == "first user":
        remove_everyone(site)
    with client.websocket_connect(SOCKET) as socket:
        socket.send_text("before")
        assert socket.receive_text() == "before"
        if change == "first user":
            site.change(users.add, "anna", Role.ADMIN, "no hash")
        elif change == "lower role":
            site.change(users.set_role, "admin", Role.REVIEWER)
        else:
            remove_everyone(site)
        socket.send_text("after")
        with pytest.raises(WebSocketDisconnect):
            socket.receive_text()
