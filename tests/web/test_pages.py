import re
from pathlib import Path

from fastapi.testclient import TestClient

from contract_assets import web
from contract_assets.exports import sheets
from contract_assets.features.search.queries.listing import SORTS
from contract_assets.web.app import create_app
from contract_assets.web.field_words import FieldTranslator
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
    assert client.post(f"/documents/{keys[2]}/confirm").json()["changed"]
    pages = [*LISTS, *(f"inbox?sort={sort}&q=пеня&type=&severity=" for sort in SORTS), "clauses?q=reports"]
    for page in pages + [f"documents/{key}{part}" for key in keys for part in ("", "/report")]:
        answer = client.get(f"/app/{page}", headers={"accept-language": "ru"})
        assert (page, answer.status_code, "<img src=x" in answer.text) == (page, 200, False)


def test_every_text_of_the_templates_has_its_russian():
    templates = "".join(path.read_text("utf-8") for path in Path(web.__file__).parent.parent.rglob("*.html"))
    asked = {text for _, text in re.findall(r"""\b_\((["'])((?:(?!\1).)+)\1[,)]""", templates)}
    assert len(asked) > 100
    assert asked - catalogue().keys() == set()
    assert FieldTranslator("ru").message("The total amount is unknown") == "Неизвестно: сумма"


def test_a_duplicate_links_to_its_original(home):
    key = home.done(samples.risky(), "first.txt")
    answer = client_of(home).post("/app/inbox/uploads", files={"file": ("copy.txt", samples.risky())})
    assert f'href="/app/documents/{key}">Open the original, first.txt' in answer.text


def test_the_api_edits_under_the_servers_name_and_counts_corrections(home):
    key, client = home.done(samples.risky()), client_of(home)
    draft = f"/documents/{key}/drafts/{home.record(key).drafts[0].id}"
    changed = client.patch(draft, json={"spans": [{"start": 0, "end": 7}], "state": "rejected"}).json()
    assert (changed["drafts"][0]["spans"][0]["quote"], changed["drafts"][0]["state"]) == (
        "ДОГОВОР",
        "rejected",
    )
    for body, code in (
        ({"reviewer": "someone else"}, "invalid_request"),
        ({"spans": [{"start": 0, "end": 10**6}]}, "invalid_span"),
        ({"category": "none"}, "invalid_category"),
        ({"state": "accepted", "revision": 0}, "conflict"),
    ):
        assert client.patch(draft, json=body).json()["error"]["code"] == code
    client.put(f"/documents/{key}/terms/currency", json={"value": "byn"})
    assert client.get("/overview").json()["corrections"]["currency"] == 1
    assert ",BYN," in client.get("/exports/documents?format=csv").text
    assert client.post(f"/documents/{key}/terms/currency/restore").json()["corrections"] == []


def test_an_original_is_an_attachment_and_a_page_is_a_picture(home):
    data = samples.pdf(samples.side_letter().decode())
    key, client = home.done(data, "письмо.pdf"), client_of(home)
    original = client.get(f"/documents/{key}/original")
    assert (original.content, original.headers["content-disposition"][:11]) == (data, "attachment;")
    assert client.get(f"/documents/{key}/pages/1").content[:4] == b"\x89PNG"
    assert client.get(f"/documents/{key}/pages/2").json()["error"]["code"] == "no_such_page"


def test_a_viewer_is_offered_no_change_and_only_an_admin_the_import(home, monkeypatch):
    site = Site(home, monkeypatch)
    waiting, failed, confirmed = map(home.done, (samples.harmless(), samples.SOUND, samples.risky()))
    site.program("reviewer").post(f"/documents/{confirmed}/confirm")
    offers = [
        ("inbox", 'id="upload"'),
        ("inbox", "/retry"),
        (f"documents/{waiting}", 'data-command="confirm"'),
        (f"documents/{waiting}", 'data-command="analyse"'),
        (f"documents/{waiting}", "data-open "),
        (f"documents/{waiting}", "data-correctable"),
        (f"documents/{failed}", 'data-command="retry"'),
        (f"documents/{confirmed}", 'data-command="withdraw"'),
        ("funds", 'data-opens="import"'),
    ]
    for role, offered in (("viewer", []), ("reviewer", offers[:-1]), ("admin", offers)):
        client = site.browser(role)
        assert [(page, mark) for page, mark in offers if mark in client.get(f"/app/{page}").text] == offered


def test_a_draft_of_several_paragraphs_shows_more_than_its_first(home):
    key = home.done(samples.risky())
    page = client_of(home).get(f"/app/documents/{key}").text
    assert "<blockquote>ДОГОВОР ПОСТАВКИ № 1 г. Тверь" in page


def test_risks_say_that_they_do_not_know_of_a_correction(home):
    key, client = home.done(samples.risky()), client_of(home)
    pages, notice = (f"/app/documents/{key}", f"/app/documents/{key}/report"), "corrections: total amount."
    assert [notice in client.get(page).text for page in pages] == [False, False]
    client.put(f"/documents/{key}/terms/total_amount", json={"value": 5})
    assert [notice in client.get(page).text for page in pages] == [True, True]


def test_a_letter_without_a_date_says_so_before_and_after_its_confirmation(home):
    home.import_register(samples.REGISTER)
    dated, undated, client = (
        home.done(samples.side_letter()),
        home.done(samples.master_letter()),
        client_of(home),
    )
    assert "The letter is dated 4\xa0Mar\xa02026." in client.get(f"/app/documents/{dated}").text
    assert "No date was found in the letter. Give one" in client.get(f"/app/documents/{undated}").text
    for key in (dated, undated):
        client.post(f"/documents/{key}/confirm")
        assert ("No date was found" in client.get(f"/app/documents/{key}").text) == (key == undated)


def test_drafts_that_came_after_the_confirmation_do_not_pass_for_live(home):
    key, client = home.done(samples.harmless()), client_of(home)
    client.post(f"/documents/{key}/confirm")
    assert "are not live" not in client.get(f"/app/documents/{key}/report").text
    home.done(samples.harmless(), mode="full")
    assert "are not live" in client.get(f"/app/documents/{key}/report").text


def test_a_bar_of_the_overview_leads_to_the_documents_that_it_counts(home):
    contract, _, client = home.done(samples.harmless()), home.done(samples.side_letter()), client_of(home)
    [link] = re.findall(r'href="([^"]*routing=manual_review[^"]*)"', client.get("/app/overview").text)
    assert re.findall(r'id="open-([^"]+)"', client.get(link.replace("&amp;", "&")).text) == [contract]


def test_a_term_is_one_value_and_keeps_its_words_if_it_is_left_as_it_was(home):
    key, client = home.done(samples.risky()), client_of(home)
    assert client.put(f"/documents/{key}/terms/party_a", json={"value": ["a", "b"]}).status_code == 422
    client.put(f"/documents/{key}/terms/total_amount", json={"value": "750 000"})
    record = home.record(key)
    assert record.terms.evidence["total_amount"] == record.prescreen.evidence["total_amount"]


def test_markup_in_a_text_stays_text_in_its_paragraph_and_its_draft(home):
    key = home.done(samples.risky().replace("фанеру".encode(), b"<img src=x>"))
    page = client_of(home).get(f"/app/documents/{key}").text
    assert ("<img src=x" in page, page.count("&lt;img src=x&gt;") >= 2) == (False, True)


def test_the_investors_on_offer_follow_the_chosen_fund(home):
    home.import_register(samples.REGISTER + b"Other Fund,Lone Investor,5,USD\n")
    key = home.done(samples.side_letter())
    offer = client_of(home).get(f"/app/documents/{key}/investors?fund=other-fund").text
    assert re.findall(r'<option value="([^"]+)"', offer) == ["Lone Investor"]


def test_more_rows_than_excel_holds_are_refused_and_not_dropped(home, monkeypatch):
    home.import_register(samples.REGISTER)
    monkeypatch.setattr(sheets, "_MOST_ROWS", 2)
    assert client_of(home).get("/exports/commitments").json()["error"]["code"] == "too_large"
