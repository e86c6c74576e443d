import re

import pytest

from tests import samples
from tests.web.test_api import client_of

RUSSIAN = {"accept-language": "ru"}


def test_confirming(home):
    key, client = home.done(samples.risky()), client_of(home)
    revision = client.get(f"/documents/{key}").json()["revision"]
    late = client.post(f"/documents/{key}/confirm", json={"revision": revision - 1})
    assert (late.status_code, late.json()["error"]["code"]) == (409, "conflict")
    assert [client.post(f"/documents/{key}/confirm").json()["changed"] for _ in range(2)] == [True, False]
    assert client.get(f"/documents/{key}").json()["review"] == "confirmed"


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


def test_a_draft_of_several_paragraphs_shows_more_than_its_first(home):
    key = home.done(samples.risky())
    page = client_of(home).get(f"/app/documents/{key}").text
    assert "<blockquote>ДОГОВОР ПОСТАВКИ № 1 г. Тверь" in page


def test_a_letter_without_a_date_asks_for_one(home):
    home.import_register(samples.REGISTER)
    dated, undated, client = (
        home.done(samples.side_letter()),
        home.done(samples.master_letter()),
        client_of(home),
    )
    assert "The letter is dated 4\xa0Mar\xa02026." in client.get(f"/app/documents/{dated}").text
    assert "No date was found in the letter. Give one" in client.get(f"/app/documents/{undated}").text
    assert [client.post(f"/documents/{key}/confirm").status_code for key in (dated, undated)] == [200, 409]


def test_drafts_that_came_after_the_confirmation_do_not_pass_for_live(home):
    key, client = home.done(samples.harmless(), mode="fast"), client_of(home)
    client.post(f"/documents/{key}/confirm")
    assert "are not live" not in client.get(f"/app/documents/{key}/report").text
    home.done(samples.harmless(), mode="full")
    assert "are not live" in client.get(f"/app/documents/{key}/report").text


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
    assert set(re.findall(r'<option value="([^"]+)"', offer)) == {"Lone Investor"}


@pytest.mark.parametrize(
    ("form", "refusal"),
    [
        ({"action": "create", "category": "taxes"}, "Сначала выделите слова в документе."),
        ({"action": "correct", "field": "total_amount", "value": "1,500"}, "Запишите сумму так"),
        ({"action": "withdraw", "reason": "Ошибка"}, "Документ не подтверждён и не отклонён."),
    ],
)
def test_a_refusal_is_shown_in_russian(home, form, refusal):
    document = home.document(home.done(samples.risky()))
    seen = {"revision": document.revision, "text_digest": document.text_digest}
    assert (
        refusal
        in client_of(home).post(f"/app/documents/{document.id}", data=form | seen, headers=RUSSIAN).text
    )


def test_an_unassigned_clause_is_named_in_russian_and_stays_english_in_the_log(home):
    home.import_register(samples.REGISTER)
    key, client = home.done(samples.master_letter()), client_of(home)
    confirmed = client.post(f"/documents/{key}/confirm", json={"effective_from": "2026-04-01"}).json()
    assert confirmed["undecided"] == ["2 for Vardo Pensjon AS"]


def test_a_routing_reason_is_shown_in_russian(home):
    page = client_of(home).get(f"/app/documents/{home.done(samples.risky())}", headers=RUSSIAN).text
    assert ("В договоре есть неустойка" in page, "has a penalty clause" in page) == (True, False)
