"""A server that asks for a login, and people to log in to it."""

from argon2 import PasswordHasher, profiles
from fastapi.testclient import TestClient

from contract_assets.features.access.acts import tokens, users
from contract_assets.features.access.rules import credentials
from contract_assets.features.access.rules.credentials import hash_password
from contract_assets.features.access.rules.roles import Role
from contract_assets.web.app import create_app

PASSWORD = "мой длинный пароль"
SITE = "https://contracts.example"  # The test client calls the app in this process, and opens no socket.


class Site:
    """Its users are named for their roles: viewer, reviewer and admin."""

    url = SITE

    def __init__(self, home, monkeypatch):
        monkeypatch.setattr(credentials, "HASHER", PasswordHasher.from_parameters(profiles.CHEAPEST))
        self.home, self.app = home, create_app(home.services, login=True)
        for role in Role:
            self.change(users.add, role.value, role, hash_password(PASSWORD))

    def change(self, function, *arguments):
        with self.home.ledger.writing() as db:
            return function(db, *arguments)

    def stranger(self, address="192.0.2.1", url=None, **headers):
        options = {"follow_redirects": False, "raise_server_exceptions": False, "client": (address, 1)}
        return TestClient(self.app, base_url=url or self.url, headers=headers, **options)

    def browser(self, name):
        client = self.stranger(origin=self.url)
        assert log_in(client, name).status_code == 303
        return client

    def program(self, name, days=None):
        return self.stranger(authorization=f"Bearer {self.change(tokens.add, name, '', days)[1]}")


def log_in(client, name, password=PASSWORD, **fields):
    return client.post("/app/login", data={"name": name, "password": password, **fields})


def refusal(answer):
    return answer.status_code, answer.json()["error"]["code"]
