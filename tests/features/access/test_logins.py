"""Sessions, tokens and the throttle, on both databases."""

import getpass
import unicodedata
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import quote

import pytest

from contract_assets.features.access import tables
from contract_assets.features.access.acts import logins, tokens, users
from contract_assets.features.access.acts.logins import TRIES_AN_ACCOUNT, TRIES_AN_ADDRESS
from contract_assets.features.access.queries import tokens_of
from contract_assets.features.access.routes.login import COOKIE, way_back
from contract_assets.features.access.rules.credentials import hash_password
from contract_assets.features.access.rules.roles import Role
from contract_assets.ledger.columns import now
from contract_assets.messages.failures import Failure
from tests.features.access.accounts import PASSWORD, Site, log_in, refusal


@pytest.fixture
def site(home, monkeypatch):
    return Site(home, monkeypatch)


@pytest.fixture
def each_site(each_home, monkeypatch):
    return Site(each_home, monkeypatch)


def expire(site, table):
    site.home.execute(table.update().values(expires_at=now()))


def test_each_way_in_which_a_session_ends(each_site):
    site = each_site
    for end in (
        lambda browser: browser.post("/app/logout"),
        lambda browser: log_in(browser, "admin"),
        lambda _: expire(site, tables.sessions),
        lambda _: site.change(users.set_password, "viewer", hash_password(PASSWORD)),
        lambda _: site.change(users.remove, "viewer"),
    ):
        browser = site.browser("viewer")
        copy = site.stranger(cookie=f"{COOKIE}={browser.cookies[COOKIE]}")
        assert copy.get("/metrics").status_code == 200
        end(browser)
        assert refusal(copy.get("/metrics")) == (401, "login_required")


def test_each_way_in_which_a_token_ends(each_site):
    site = each_site
    for end in (
        lambda token: site.change(tokens.revoke, token.id),
        lambda _: expire(site, tables.tokens),
        lambda _: site.change(users.remove, "viewer"),
    ):
        program = site.program("viewer", days=1)
        assert program.get("/metrics").status_code == 200
        token = site.change(tokens_of, "viewer")[-1]
        assert token.last_used_at
        end(token)
        assert refusal(answer := program.get("/metrics")) == (401, "invalid_token")
        assert answer.headers["www-authenticate"] == "Bearer"


def test_a_new_role_holds_from_the_next_request(site):
    clients = site.browser("admin"), site.program("admin")
    site.change(users.set_role, "admin", Role.VIEWER)
    assert {refusal(client.post("/documents")) for client in clients} == {(403, "role_too_low")}


def test_the_ledger_holds_no_secret(site):
    token = site.program("admin").headers["authorization"].removeprefix("Bearer ")
    session = site.browser("admin").cookies[COOKIE]
    log_in(site.stranger(), PASSWORD)  # Typed into the wrong field.
    names = ("users", "sessions", "tokens", "login_tries")
    stored = str([tuple(row) for name in names for row in site.home.rows(getattr(tables, name))])
    assert "$argon2id$" in stored
    assert [secret for secret in (PASSWORD, token[-40:], session) if secret in stored] == []


@pytest.mark.parametrize(
    ("url", "headers", "secure"),
    [
        ("http://contracts.example", {}, False),
        ("https://contracts.example", {}, True),
        ("http://contracts.example", {"origin": "https://contracts.example"}, True),  # Through a proxy.
    ],
)
def test_the_cookie(site, url, headers, secure):
    flags = log_in(site.stranger(url=url, **headers), "viewer").headers["set-cookie"].lower().split("; ")
    assert {"httponly", "samesite=lax"} <= set(flags)
    assert ("secure" in flags) == secure


def test_a_name_and_a_password_as_another_keyboard_types_them(site):
    assert log_in(site.stranger(), " VIEWER ", unicodedata.normalize("NFD", PASSWORD)).status_code == 303


def test_an_unknown_name_is_answered_as_a_known_one_is(each_site):
    def answers(name, address):
        client = each_site.stranger(address)
        tries = [log_in(client, name, "wrong") for _ in range(TRIES_AN_ACCOUNT + 1)]
        return [(answer.status_code, answer.text.replace(f'value="{name}"', "")) for answer in tries]

    known = answers("admin", "192.0.2.1")
    assert [status for status, _ in known] == [401] * TRIES_AN_ACCOUNT + [429]
    assert answers("nobody", "192.0.2.2") == known
    assert log_in(each_site.stranger(), "a\x00'\"<b>", "\x00").status_code == 401


def test_an_account_is_locked_from_every_address_for_a_while(site):
    for unlock in (
        lambda: expire(site, tables.login_tries),
        lambda: site.change(users.set_password, "admin", hash_password(PASSWORD)),
    ):
        for number in range(TRIES_AN_ACCOUNT):
            log_in(site.stranger(f"192.0.2.{number}"), "Admin", "wrong")
        locked = log_in(site.stranger("192.0.2.99"), "admin")
        assert (locked.status_code, "15 minutes" in locked.text) == (429, True)
        assert 0 < int(locked.headers["retry-after"]) <= 900
        assert log_in(site.stranger(), "viewer").status_code == 303
        unlock()
        assert log_in(site.stranger(), "admin").status_code == 303


def test_an_address_is_locked_whatever_names_it_tries(site):
    for number in range(TRIES_AN_ADDRESS):
        client = site.stranger(f"2001:db8::{number}")
        assert log_in(client, "viewer").status_code == 303  # Neither counts nor clears the count.
        assert log_in(client, f"name{number}", "wrong").status_code == 401
    assert log_in(site.stranger("2001:db8::ffff"), "admin").status_code == 429
    assert log_in(site.stranger("2001:db8:1::1"), "admin").status_code == 303


def test_tries_sent_all_at_once_are_limited_too(each_site):
    def is_checked(number):
        try:
            return logins.log_in(each_site.home.ledger, "admin", "wrong", str(number)) is None
        except logins.Throttled:
            return False

    with ThreadPoolExecutor(8) as pool:
        assert sum(pool.map(is_checked, range(24))) == TRIES_AN_ACCOUNT


def test_a_password_changed_during_its_check_begins_no_session(site, monkeypatch):
    def slow_check(*_):
        site.change(users.set_password, "admin", hash_password("another long password"))
        return True

    monkeypatch.setattr(logins, "password_matches", slow_check)
    assert log_in(site.stranger(), "admin").status_code == 401


@pytest.mark.parametrize(
    "back",
    ["//other.example", "https://other.example/app/a", "/\\other.example", "/app/a\r\nX: y", "/app/logout"],
)
def test_the_way_back_leads_only_to_our_pages(back):
    assert way_back(back) == ""


def test_the_login_returns_to_the_page_that_was_asked_for(site):
    client, page = site.stranger(), "/app/inbox?q=" + quote("аренда")
    assert f'name="back" value="{page}"' in client.get(page, follow_redirects=True).text
    assert log_in(client, "viewer", back=page).headers["location"] == page
    assert log_in(client, "viewer", back="//other.example").headers["location"] == "/app/inbox"


def test_the_login_page_speaks_russian(site):
    assert "Имя пользователя" in site.stranger().get("/app/login?language=ru", follow_redirects=True).text


def test_the_frame_names_who_is_logged_in_and_nobody_else(site, monkeypatch):
    monkeypatch.setattr(getpass, "getuser", lambda: "the-operator")
    assert "the-operator" not in site.stranger().get("/app/login").text
    page = site.browser("viewer").get("/app/no-such-page").text
    assert ">viewer · viewer<" in page and 'action="/app/logout"' in page


def test_a_stranger_cannot_send_much(site):
    assert log_in(site.stranger(), "admin", "x" * 20_000).status_code == 413


def test_nobody_gets_in_while_the_ledger_is_down(site, monkeypatch):
    def down():
        raise Failure.environment("ledger_unavailable", "The ledger at db.internal cannot be used.")

    program = site.program("admin")
    monkeypatch.setattr(site.home.ledger, "reading", down)
    monkeypatch.setattr(site.home.ledger, "writing", down)
    assert refusal(program.get("/openapi.json")) == (503, "ledger_unavailable")
    for answer in (program.get("/metrics"), program.get("/healthz"), log_in(site.stranger(), "admin")):
        assert (answer.status_code, "db.internal" in answer.text) == (503, False)
