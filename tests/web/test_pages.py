import re
from pathlib import Path

from fastapi.testclient import TestClient

from contract_assets import web
from contract_assets.features.search.queries.filters import SORTS
from contract_assets.web.app import create_app
from contract_assets.web.language import catalogue
from tests import samples
from tests.features.access.accounts import Site

LISTS = ("inbox", "contracts", "clauses", "funds", "overview")


def client_of(home):
    return TestClient(create_app(home.services), base_url="http://127.0.0.1:8000")


def test_every_page_answers_empty_and_full_and_keeps_a_name_as_text(each_home):
    client = client_of(each_home)
    assert {client.get(f"/app/{page}").status_code for page in LISTS} == {200}
    assert client.post("/app/funds/import", files={"file": ("r.csv", samples.REGISTER)}).status_code == 200
    contents = (samples.risky(), samples.harmless(), samples.master_letter(), samples.SOUND)
    keys = [each_home.done(data, "<img src=x>.txt") for data in contents] + [each_home.add(samples.risky(2))]
    assert client.post(f"/documents/{keys[2]}/confirm", json={"effective_from": "2026-03-01"}).json()[
        "changed"
    ]
    pages = [*LISTS, *(f"inbox?sort={sort}&q=пеня&type=&severity=" for sort in SORTS), "clauses?q=reports"]
    for page in pages + [f"documents/{key}{part}" for key in keys for part in ("", "/report")]:
        answer = client.get(f"/app/{page}", headers={"accept-language": "ru"})
        assert (page, answer.status_code, "<img src=x" in answer.text) == (page, 200, False)


def test_every_text_of_the_templates_has_its_russian():
    templates = "".join(path.read_text("utf-8") for path in Path(web.__file__).parent.parent.rglob("*.html"))
    asked = {text for _, text in re.findall(r"""\b_\((["'])((?:(?!\1).)+)\1[,)]""", templates)}
    assert len(asked) > 100
    assert asked - catalogue().keys() == set()


def test_a_viewer_is_offered_no_change_and_only_an_admin_the_import(home, monkeypatch):
    site = Site(home, monkeypatch)
    waiting = home.done(samples.harmless(), mode="fast")
    failed, confirmed = map(home.done, (samples.SOUND, samples.risky()))
    site.program("reviewer").post(f"/documents/{confirmed}/confirm")
    site.program("reviewer").put(f"/documents/{confirmed}/terms/our_side", json={"value": "party_a"})
    offers = [
        ("inbox", 'id="upload"'),
        ("inbox", "/retry"),
        (f"documents/{waiting}", 'data-command="confirm"'),
        (f"documents/{waiting}", 'data-command="analyse"'),
        (f"documents/{waiting}", "data-open "),
        (f"documents/{waiting}", "data-correctable"),
        (f"documents/{waiting}", 'data-field="our_side"'),
        (f"documents/{waiting}", 'data-value="swap"'),
        (f"documents/{waiting}", 'data-command="roles"'),
        (f"documents/{waiting}", 'data-command="kind"'),
        (f"documents/{confirmed}", 'data-command="forget"'),
        (f"documents/{failed}", 'data-command="retry"'),
        (f"documents/{confirmed}", 'data-command="withdraw"'),
        ("funds", 'data-opens="import"'),
    ]
    for role, offered in (("viewer", []), ("reviewer", offers[:-1]), ("admin", offers)):
        client = site.browser(role)
        assert [(page, mark) for page, mark in offers if mark in client.get(f"/app/{page}").text] == offered
