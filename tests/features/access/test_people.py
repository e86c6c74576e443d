import re

from contract_assets.features.access.queries import all_users, tokens_of
from tests.features.access.accounts import Site, log_in
from tests.web.test_api import client_of

NEW = "другой длинный пароль"


def test_an_admin_manages_users_and_tokens(each_home, monkeypatch):
    site = Site(each_home, monkeypatch)
    admin = site.browser("admin")

    def post(path, **fields):
        return admin.post(f"/app/users{path}", data=fields)

    assert post("", name="Вера", password=NEW, role="viewer").status_code == 303
    assert post("/role", name="вера", role="reviewer").status_code == 303
    assert post("/password", name="reviewer", password=NEW).status_code == 303
    assert log_in(site.stranger(), "reviewer", NEW).status_code == 303
    [secret] = re.findall(r'value="(contracts_[^"]+)"', post("/tokens", name="Вера", days="").text)
    program = site.stranger(authorization=f"Bearer {secret}")
    assert (program.get("/documents").status_code, program.get("/app/users").status_code) == (200, 403)
    assert secret not in admin.get("/app/users").text
    post("/tokens/revoke", key=site.change(tokens_of)[0].id)
    assert program.get("/documents").status_code == 401
    post("/remove", name="viewer")

    admin.headers["accept-language"] = "ru"
    for path, fields, says in (
        ("/remove", {"name": "admin"}, "должен быть администратором"),
        ("/role", {"name": "admin", "role": "viewer"}, "должен быть администратором"),
        ("", {"name": "ВЕРА", "password": NEW, "role": "admin"}, "уже есть"),
        ("", {"name": "Олег", "password": "мал", "role": "admin"}, "от 12 до 256"),
        ("/tokens", {"name": "admin", "days": "0"}, "нужно значение не меньше 1"),
    ):
        answer = post(path, **fields)
        assert (answer.status_code, says in answer.text) == (422, True), says
    left = {user.name: user.role for user in site.change(all_users)}
    assert left == {"admin": "admin", "reviewer": "reviewer", "Вера": "reviewer"}


def test_the_first_user_is_an_admin(home):
    client = client_of(home)
    assert client.post("/app/users", data={"name": "a", "password": NEW, "role": "viewer"}).status_code == 422
    added = client.post("/app/users", data={"name": "a", "password": NEW, "role": "admin"})
    assert added.url.path == "/app/login"
