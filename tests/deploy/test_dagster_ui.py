"""Plain `contracts serve` and Dagster's real UI in Chromium, before and after the first user."""

import httpx
import psutil
import pytest
from playwright.sync_api import expect, sync_playwright

from tests.features.access.accounts import PASSWORD, Site
from tests.home import COMMAND
from tests.programs import program
from tests.servers import free_port, wait_for
from tests.serving import listening, running

pytestmark = pytest.mark.integration
FLAGS = ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
LOAD_PICTURE = """url => new Promise(done => {
    document.addEventListener("securitypolicyviolation", event => done(event.blockedURI));
    Object.assign(new Image(), {src: url, onerror: () => setTimeout(done, 5000, "not blocked")});
})"""


def log_in(page, name):
    page.get_by_label("User name").fill(name)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Log in").click()


def test_the_first_user_closes_both_ports_and_an_admin_sees_the_asset_graph(home, monkeypatch):
    port, dagster_port, log = free_port(), free_port(), home.folder / "log"
    serve = [*COMMAND, "serve", "--port", port, "--dagster-port", dagster_port]
    with running(serve, dagster_port, log) as server, sync_playwright() as playwright:
        app, dagster = f"http://127.0.0.1:{port}", server.dagster_url

        def statuses(**headers):
            query = httpx.post(f"{dagster}/graphql", json={"query": "{ version }"}, headers=headers)
            return httpx.get(f"{app}/documents", headers=headers).status_code, query.status_code

        assert f"Documents stay on this machine, in {home.folder}" in log.read_text()
        assert wait_for(lambda: listening(server.family()), tolerate=psutil.Error) == {port, dagster_port}
        assert (statuses(), statuses(host="other.example")) == ((200, 200), (403, 403))
        Site(home, monkeypatch)
        assert (statuses(), statuses(host="other.example")) == ((401, 401), (401, 403))

        page = playwright.chromium.launch(executable_path=program("chromium"), args=FLAGS).new_page()
        page.set_default_timeout(120_000)
        asked, frames, blocked = [], [], []
        page.context.on("request", lambda request: asked.append(request.url))
        page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(frame)))
        page.on("console", lambda line: "Content Security" in line.text and blocked.append(line.text))
        page.goto(f"{dagster}/asset-groups")
        log_in(page, "reviewer")
        expect(page.get_by_text("Only an admin may open Dagster.")).to_be_visible()
        log_in(page, "admin")
        expect(page.get_by_text("prescreen_results").first).to_be_visible(timeout=120_000)
        wait_for(lambda: page.wait_for_timeout(100) or any("connection_ack" in frame for frame in frames))
        assert {url.removeprefix("blob:").split("/")[2] for url in asked if not url.startswith("data:")} == {
            f"127.0.0.1:{dagster_port}"
        }
        assert blocked == []

        # A picture in a document's metadata could not be loaded from another server.
        assert page.evaluate(LOAD_PICTURE, f"{app}/static/icon.svg") == f"{app}/static/icon.svg"
        page.goto(f"{app}/app/inbox")  # One login holds for both ports.
        expect(page.get_by_role("button", name="Log out")).to_be_visible()
    assert "Traceback" not in log.read_text()
