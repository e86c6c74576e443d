import html
import re

from fastapi.testclient import TestClient

from contract_assets.features.mfn.rules.grounds import Ground
from contract_assets.messages import catalogue
from contract_assets.web.app import create_app
from tests.every import every
from tests.features.mfn.builders import ExampleFund, everything_in

API, PAGES = "/funds/wrenfield/mfn", "/app/mfn/wrenfield"
RUSSIAN = {"Accept-Language": "ru"}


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
    log = client.get(f"{PAGES}/log", headers=RUSSIAN).text
    assert every(
        words in log for words in ("С условиями продавца", "01.06.2026", "Инвесторов любого размера")
    )
    assert re.findall(r"with.terms|same_or_smaller|carved.out", log, re.IGNORECASE) == []
    post(re.search(r'hx-post="([^"]+/undo/transfer/\d+)"', client.get(f"{PAGES}/log").text)[1])
    assert ">By transfer<" not in client.get(f"{PAGES}/matrix?on=2026-06-01").text


def test_every_ground_has_a_reason():
    assert {f"ground_{ground}" for ground in Ground} <= catalogue("mfn").keys()


def test_reasons_and_refusals_show_in_russian(home):
    _, client = ExampleFund(home, "Farrowgate", "Castellane", "Aldermoor"), client_of(home)
    client.post(f"{API}/proposals/accept")
    own = re.search(r'href="([^"]+)">Aldermoor', client.get(PAGES).text)[1]
    page = client.get(f"{own}?on=2026-04-01", headers=RUSSIAN).text
    assert re.search(r"Размер обязательства позволяет: \d+\s000\s000 USD", page)
    early = {"investor": "Farrowgate", "clause": "Farrowgate:2", "on": "2020-01-31"}
    assert "На 31.01.2020 положение" in client.post(f"{PAGES}/amendments", data=early, headers=RUSSIAN).text
    assert client.post(f"{API}/amendments", json=early).json()["error"]["message"] == (
        "Farrowgate Foundation:2 does not apply to Farrowgate Foundation on 2020-01-31."
    )
    unknown = client.post(f"{PAGES}/undo/transfer/9", headers=RUSSIAN | {"HX-Request": "true"})
    assert "В фонде нет передачи доли 9." in unknown.text
    assert client.post(f"{PAGES}/clauses/Castellane:2/wording", data={"text": ""}).status_code == 422
