import html
import re

from fastapi.testclient import TestClient

from contract_assets.features.mfn.rules.answers import REASONS
from contract_assets.web.app import create_app
from contract_assets.web.language import catalogue
from tests.features.mfn.builders import ExampleFund, everything_in

API, PAGES = "/funds/wrenfield/mfn", "/app/mfn/wrenfield"


def client_of(home):
    return TestClient(create_app(home.services), base_url="http://127.0.0.1:8000")


def test_a_program_goes_from_proposals_to_an_election(home):
    fund, client = ExampleFund(home, "Farrowgate", "Castellane"), client_of(home)
    asked = {"investor": "Farrowgate", "on": "2026-04-01"}
    assert [it["confirmed"] for it in client.get(f"{API}/proposals").json()] == [False, False]
    assert client.post(f"{API}/proposals/accept").json() == {"confirmed": 2, "left": []}
    [case] = [it for it in client.get(f"{API}/eligibility", params=asked).json() if it["outcome"] == "yes"]
    assert case["term"]["document_id"] == fund.ids["Castellane"]
    assert client.post(f"{API}/forms", json=asked | {"seen": "unseen"}).status_code == 409
    code = client.get(f"{API}/preview", params=asked).json()["code"]
    form = client.post(f"{API}/forms", json=asked | {"seen": code}).json()["id"]
    file = client.get(f"{API}/forms/{form}.docx")
    assert "yearly report" in everything_in(file.content)
    assert "astellane" not in everything_in(file.content) + str(file.headers)
    election = {"items": [1], "received": "2026-04-01"}
    assert client.post(f"{API}/forms/{form}/elections", json=election).json() == {"assignments": 1}
    assert "election" in [it["origin"] for it in client.get(f"{API}/applied", params=asked).json()["clauses"]]
    assert "election" in client.get(f"{API}/matrix?on=2026-04-01").json()["rows"]["Farrowgate Foundation"]
    for path in ("", "/compendium", "/compendium.docx", "/matrix.xlsx", "/forms", "/log"):
        assert client.get(API + path).status_code == 200, path
    for path in ("/funds/other/mfn", f"{API}/forms/9.docx", f"{API}/applied?investor=Nobody"):
        assert client.get(path).json()["error"]["code"] == "not_found"
    assert client.post(f"{API}/rates", json={"currency": "EUR", "rate": -1, "base": "USD"}).status_code == 422


def test_a_person_does_the_same_in_the_pages(home):
    fund, client = ExampleFund(home, "Farrowgate", "Castellane", "Brightwater Life"), client_of(home)

    def post(path, **fields):
        answer = client.post(path, data=fields)
        assert (answer.status_code, "done=mfn" in str(answer.url)) == (200, True), answer.text

    page = client.get(f"{PAGES}/proposals").text
    assert "Unconfirmed" in page
    assert f"/app/documents/{fund.ids['Farrowgate']}?span=" in page
    post(f"{PAGES}/clauses/Farrowgate:1/parameters", size="any", only=["esg", "regulatory"], days="")
    post(f"{PAGES}/proposals/accept")
    post(f"{PAGES}/rates", currency="EUR", rate="1.1", base="USD")
    post(f"{PAGES}/clauses/Castellane:2/statuses")
    post(f"{PAGES}/clauses/Castellane:2/wording", text="A <b>yearly</b> report.")
    post(f"{PAGES}/decisions", investor="Farrowgate", clause="Life:2", allowed="false", reason="Not for it")
    own = re.search(r'href="([^"]+)">Farrowgate', client.get("/app/mfn").text)[1]
    assert "Give the deadline" in client.get(f"{own}/preview?on=2026-04-01&deadline=").text
    page = client.get(f"{own}/preview?on=2026-04-01&deadline=2026-04-30").text
    assert "&lt;b&gt;yearly" in page
    post(
        f"{own}/forms",
        **{n: html.unescape(v) for n, v in re.findall(r'"hidden" name="(\w+)" value="(.*?)"', page)},
    )
    post(f"{PAGES}/forms/1/elections", items=["1"], received="2026-04-02", effective_from="")
    post(f"{PAGES}/amendments", investor="Farrowgate", clause="Farrowgate:2", on="2026-05-01", replacement="")
    post(
        f"{PAGES}/transfers",
        seller="Farrowgate",
        buyer="Halvard",
        on="2026-06-01",
        amount="",
        with_terms="true",
    )
    page = client.get(f"{own}?on=2026-04-02").text
    assert (">Elected<" in page, "Not for it" in page) == (True, True)
    assert ">By transfer<" in client.get(f"{PAGES}/matrix?on=2026-06-01").text
    tabs = [PAGES + tab for tab in ("", "/proposals", "/compendium", "/matrix", "/log")]
    for path in (*tabs, own, f"{own}/preview"):
        answer = client.get(f"{path}?on=2026-04-02", headers={"Accept-Language": "ru"})
        assert (answer.status_code, re.findall(r"mfn\.(?!css)\w+", answer.text)) == (200, []), path
    post(re.search(r'hx-post="([^"]+/undo/transfer/\d+)"', client.get(f"{PAGES}/log").text)[1])
    assert ">By transfer<" not in client.get(f"{PAGES}/matrix?on=2026-06-01").text


def test_the_pages_give_the_same_reasons_as_the_api():
    assert {ground: catalogue()[f"mfn.ground.{ground}"]["en"] for ground in REASONS} == REASONS
