"""`contracts user`, and when `contracts serve` asks for a login."""

import io
import sys
from types import SimpleNamespace

import httpx
import pytest
import typer

from contract_assets.cli import listening, serving
from contract_assets.cli.main import main
from contract_assets.features.access.acts import logins, tokens
from tests.features.access.accounts import PASSWORD, Site, log_in
from tests.home import lines
from tests.servers import free_port, wait_for

TYPED = f"{PASSWORD}\n".encode()
ADD = ("user", "add", "Анна", "--role", "reviewer", "--password-stdin")


@pytest.fixture
def contracts(home, monkeypatch, capsys):
    """Runs a command in this process, where no server can begin to listen."""
    monkeypatch.setattr(serving, "listen", lambda *_: pytest.fail("The server started."))

    def run(*arguments, stdin=TYPED, terminal=False):
        monkeypatch.setattr(sys, "argv", ["contracts", *arguments])
        monkeypatch.setattr(sys, "stdin", SimpleNamespace(buffer=io.BytesIO(stdin), isatty=lambda: terminal))
        with pytest.raises(SystemExit) as ended:
            main()
        out, err = capsys.readouterr()
        return SimpleNamespace(status=ended.value.code, out=out, err=err)

    return run


def test_the_life_of_a_user(each_home, contracts):
    assert contracts(*ADD, stdin=f"\ufeff{PASSWORD}\r\n".encode()).status == 0
    assert logins.log_in(each_home.ledger, "анна", PASSWORD, "here")
    contracts("user", "role", "АННА", "admin")
    (listed,) = lines(contracts("user", "list", "--json").out)
    assert (listed["name"], listed["role"], len(listed)) == ("Анна", "admin", 3)
    contracts("user", "password", "Анна", "--password-stdin", stdin=b"another long password")
    assert not logins.log_in(each_home.ledger, "анна", PASSWORD, "here")
    assert logins.log_in(each_home.ledger, "анна", "another long password", "here")

    secret = contracts("user", "token", "add", "Анна", "--label", "[b]CRM", "--days", "30").out.strip()
    assert tokens.token_user(each_home.ledger, secret).name == "Анна"
    table = contracts("user", "token", "list").out
    assert "[b]CRM" in table and secret not in table
    contracts("user", "token", "revoke", lines(contracts("user", "token", "list", "--json").out)[0]["id"])
    assert tokens.token_user(each_home.ledger, secret) is None
    contracts("user", "remove", "Анна")
    assert contracts("user", "list").out.startswith("No users.")


def test_the_password_is_asked_for_twice_and_unseen(home, contracts, monkeypatch):
    asked = {}
    monkeypatch.setattr(typer, "prompt", lambda _, **options: asked.update(options) or PASSWORD)
    assert contracts(*ADD[:-1], terminal=True).status == 0
    assert asked["hide_input"] and asked["confirmation_prompt"]
    assert logins.log_in(home.ledger, "Анна", PASSWORD, "here")


def test_a_wrong_call_names_the_remedy(contracts):
    contracts(*ADD)
    for command, stdin, told in [
        ("add анна --role admin", b"", "exists"),
        ("add <b> --role admin", b"", "A name begins"),
        ("add boris --role admin", b"", "--password-stdin"),
        ("add boris --role admin --password-stdin", b"short", "12 to 256"),
        ("add boris --role admin --password-stdin", b"first line\nsecond line", "one line"),
        ("add boris --role admin --password-stdin", PASSWORD.encode("cp1251"), "UTF-8"),
        ("add boris --role owner", b"", "reviewer"),
        ("remove boris", b"", "contracts user list"),
        ("token add boris", b"", "contracts user list"),
        ("token revoke 0000", b"", "contracts user token list"),
    ]:
        done = contracts("user", *command.split(), stdin=stdin)
        assert (done.status, told in done.err, done.out) == (2, True, ""), command


@pytest.mark.parametrize("options", [["--host", "0.0.0.0"], ["--host", "::"], ["--host", ""], ["--login"]])
def test_a_server_that_needs_users_does_not_start_without_them(contracts, options):
    done = contracts("serve", "--no-dagster", *options)
    assert (done.status, "contracts user add" in done.err) == (2, True)


def test_users_turn_the_login_on_at_every_address(home, monkeypatch):
    def needed(*hosts):
        return {listening.needs_login(home.services, host, asked=False) for host in hosts}

    assert needed("127.0.0.1", "::1", "localhost") == {False}
    Site(home, monkeypatch)
    assert needed("127.0.0.1", "::1", "localhost", "0.0.0.0", "contracts.example") == {True}


@pytest.mark.integration
def test_a_real_server_behind_a_proxy(home, monkeypatch):
    Site(home, monkeypatch)
    port = free_port()
    as_a_proxy = {"host": "contracts.example", "x-forwarded-proto": "https", "x-forwarded-for": "192.0.2.7"}
    with (
        home.start("serve", "--no-dagster", "--port", port) as server,
        httpx.Client(
            base_url=f"http://127.0.0.1:{port}", headers=as_a_proxy, trust_env=False, timeout=60
        ) as client,
    ):
        try:
            wait_for(lambda: client.get("/healthz").is_success, tolerate=httpx.TransportError)
            assert client.get("/documents").status_code == 401
            assert log_in(client, "viewer", "wrong").status_code == 401
            cookie = log_in(client, "viewer").headers["set-cookie"]
            assert "Secure" in cookie
            assert client.get("/documents", headers={"cookie": cookie.partition(";")[0]}).status_code == 200
        finally:
            server.terminate()
        assert "A login from 192.0.2.7 failed." in server.communicate(timeout=60)[1]
