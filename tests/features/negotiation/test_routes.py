import re

import pytest
from fastapi.testclient import TestClient

from contract_assets.web.app import create_app
from tests import samples
from tests.features.access.accounts import Site
from tests.features.negotiation.contracts import HARSH, words_of

SCRIPT = "<script>alert(1)</script>"


@pytest.fixture
def client(home):
    return TestClient(create_app(home.services), base_url="http://127.0.0.1:8000")


def test_a_document_is_compared_with_its_earlier_version_or_a_template(home, client):
    old, new = home.done(samples.risky()), home.done(HARSH + SCRIPT.encode())
    assert client.get(f"/documents/{new}/versions").json()["items"][0]["document_id"] == old
    stored = client.get("/compare", params={"old": old, "new": new}).json()
    template = client.post(
        "/compare", data={"new": new}, files={"old_file": ("t.txt", samples.risky())}
    ).json()
    assert template["clauses"] == stored["clauses"]
    assert (template["old"]["document_id"], len(home.ids())) == (None, 2)

    assert f"/app/documents/{new}/earlier" in client.get(f"/app/documents/{new}").text
    assert f"/app/compare?old={old}&amp;new={new}" in client.get(f"/app/documents/{new}/earlier").text
    assert "% of the wording is shared, not counting" in client.get(f"/app/documents/{new}/earlier").text
    page = client.get("/app/compare", params={"old": old, "new": new}).text
    assert "<del>0,1</del><ins>0,5</ins>" in page
    assert "<del>0,1</del>" in client.get("/app/compare", params={"new": new}).text
    assert ("Unconfirmed" in page, SCRIPT in page) == (True, False)
    linked = re.findall(rf"/app/documents/{new}\?span=(\d+)-(\d+)", page)
    assert any("0,5%" in home.record(new).text[int(start) : int(end)] for start, end in linked)
    posted = client.post("/app/compare", data={"new": new}, files={"old_file": ("t.txt", samples.risky())})
    assert "<del>0,1</del><ins>0,5</ins>" in posted.text


def test_a_viewer_gets_a_form_that_the_server_takes(home, monkeypatch):
    versions = {"old": home.done(samples.risky()), "new": home.done(HARSH)}
    viewer = Site(home, monkeypatch).browser("viewer")
    form = re.search(r'<form [^>]*action="/app/compare"[^>]*>', viewer.get("/app/compare").text)[0]
    if "post" in form:
        assert "<del>0,1</del>" in viewer.post("/app/compare", data=versions).text
    else:
        assert "<del>0,1</del>" in viewer.get("/app/compare", params=versions).text


def test_what_cannot_be_compared_is_refused(home, client):
    key = home.done(HARSH)
    answers = [
        client.post("/compare", data={"new": key}),
        client.post("/compare", data={"new": key}, files={"old_file": ("a.wav", samples.SOUND)}),
        client.get("/compare", params={"old": "nothing", "new": key}),
        client.get("/compare", params={"old": home.add(samples.harmless(), "waiting.txt"), "new": key}),
        client.get(f"/documents/{key}/redlines"),
        client.get(f"/documents/{key}/protocol.docx"),
    ]
    assert [answer.status_code for answer in answers] == [422, 422, 404, 409, 409, 409]


def test_a_letters_redlines_link_to_both_wordings(home, client):
    home.import_register(samples.REGISTER)
    first, new = (home.done(samples.side_letter().replace(b"0.25", rate)) for rate in (b"0.25", b"0.40"))
    assert client.post(f"/documents/{first}/confirm").status_code == 200
    page = client.get(f"/app/documents/{new}/redlines").text
    for part in ("<del>0.25</del><ins>0.40</ins>", f"{first}?span=", f"{new}?span=", "Unconfirmed"):
        assert part in page


def test_a_protocol_is_made_through_the_api(home, client):
    address = f"/documents/{home.done(HARSH)}"
    seen = client.get(f"{address}/protocol").json()["revision"]
    verdict = {"verdict": "accepted", "revision": seen}
    (row,) = client.put(f"{address}/findings/high_penalty_rate", json=verdict).json()["rows"]
    assert client.put(f"{address}/findings/no_force_majeure", json=verdict).status_code == 409
    client.put(f"{address}/protocol/rows/{row['key']}", json={"wording": "Исключить."})
    assert words_of(client.get(f"{address}/protocol.docx").content)[1][1][3] == "Исключить."


def test_a_protocol_is_made_on_its_page(home, client):
    key = home.done(HARSH)
    address = f"/app/documents/{key}/protocol"

    def post(path, **fields):
        return client.post(f"{address}/{path}", data={"revision": home.document(key).revision, **fields}).text

    finding = re.search(r'name="finding" value="(\w+)"', client.get(address).text)[1]
    assert "Download DOCX" in post("findings", finding=finding, verdict="accepted")
    assert "Download DOCX" not in post("findings", finding=finding, verdict="open")
    page = post("rows", row="2.2", wording=SCRIPT)
    assert ("&lt;script&gt;alert" in page, SCRIPT in page) == (True, False)
    assert "No rows yet" in post("rows", row="2.2", reset="true")
    assert "Decided a finding" in client.get(f"/app/documents/{key}").text
    assert "Протокол пока пуст" in client.get(address, headers={"accept-language": "ru"}).text


def test_a_refusal_is_shown_in_russian(home, client):
    key = home.done(HARSH)
    form = {"revision": home.document(key).revision, "row": "3.1", "wording": " "}
    answer = client.post(f"/app/documents/{key}/protocol/rows", data=form, headers={"accept-language": "ru"})
    assert "В редакции должно быть от 1 до 20000 символов." in answer.text
