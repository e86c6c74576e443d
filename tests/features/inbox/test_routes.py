import pytest
from playwright.sync_api import expect

from tests import samples
from tests.extraction.pdf_builders import printed
from tests.extraction.scanner import saved
from tests.features.families.test_browser import is_accessible
from tests.features.review.test_browser import browser, page  # noqa: F401
from tests.pipeline.test_joining import PAGES
from tests.web.test_api import client_of, upload


def test_an_upload_is_accepted_once(each_home):
    client = client_of(each_home)
    first, again = upload(client, samples.risky(), mode="full"), upload(client, samples.risky(), "copy.txt")
    assert (first.status_code, first.json()["status"], first.json()["mode"]) == (202, "queued", "full")
    assert (again.status_code, again.json()["duplicate"], again.json()["id"]) == (
        200,
        True,
        first.json()["id"],
    )
    in_fund = upload(client, samples.risky(), path="/funds/alpha/upload", kind="isl")
    assert (in_fund.status_code, in_fund.json()["fund"], in_fund.json()["kind"]) == (202, "alpha", "isl")


def test_an_archive_gives_a_record_for_each_file(home):
    answer = upload(client_of(home), samples.archive({"a.txt": samples.risky(1), "b.txt": samples.risky(2)}))
    assert [record["filename"] for record in answer.json()["items"]] == ["a.txt", "b.txt"]


def test_a_duplicate_links_to_its_original(home):
    key = home.done(samples.risky(), "first.txt")
    answer = client_of(home).post("/app/inbox/uploads", files={"file": ("copy.txt", samples.risky())})
    assert f'href="/app/documents/{key}">Open the original, first.txt' in answer.text


def test_a_receipt_says_what_came_of_another_kind(home):
    key, client = home.done(samples.risky()), client_of(home)
    assert upload(client, samples.risky(), kind="contract").json()["duplicate_note"] is None
    client.post(f"/documents/{key}/reject")
    assert "stays contract" in upload(client, samples.risky(), kind="isl").json()["duplicate_note"]
    client.post(f"/documents/{key}/withdraw", json={"reason": "A slip"})
    sent = client.post("/app/inbox/uploads", files={"file": ("a.txt", samples.risky())}, data={"kind": "isl"})
    assert ("changed from contract to side letter" in sent.text, home.document(key).kind) == (True, "isl")


def test_a_dismissed_failure_shows_again_only_if_it_fails_again(each_home):
    failed, done = each_home.done(samples.SOUND), each_home.done(samples.risky())
    client = client_of(each_home)

    def failures():
        return [record["id"] for record in client.get("/documents?view=failed").json()["items"]]

    assert client.post(f"/documents/{done}/dismiss").json()["error"]["code"] == "not_failed"
    assert (client.post(f"/documents/{failed}/dismiss").json()["status"], failures()) == ("failed", [])
    client.post(f"/documents/{failed}/retry")
    each_home.run(failed)
    assert failures() == [failed]


def test_a_funds_documents_include_a_letter_that_came_with_no_fund(home):
    home.import_register(samples.REGISTER)
    key, client = home.done(samples.master_letter()), client_of(home)
    home.done(samples.risky())
    client.post(f"/documents/{key}/confirm", json={"effective_from": "2026-03-01"})
    [fund] = {clause["fund"] for clause in client.get("/clauses").json()["items"]}
    assert [record["id"] for record in client.get(f"/documents?fund={fund}").json()["items"]] == [key]


@pytest.mark.integration
def test_a_file_fails_and_is_dismissed_and_deleted_in_russian(home, page):  # noqa: F811
    page.goto("/app/language/ru")
    expect(page.get_by_role("search")).to_be_hidden()
    page.set_input_files("#upload [type=file]", {"name": "Звук.wav", "mimeType": "", "buffer": samples.SOUND})
    expect(page.locator("#receipts")).to_contain_text("Принят")
    expect(page.get_by_role("search")).to_be_visible()
    home.run(*home.ids())
    expect(page.locator("#receipts .badge.bad")).to_have_text("Ошибка")
    page.reload()
    expect(page.locator("#receipts")).to_contain_text("Формат не поддерживается")
    page.get_by_role("button", name="Убрать").click()
    expect(page.locator("#view-failed .badge")).to_have_text("0")
    assert is_accessible(page)
    page.get_by_role("link", name="Удалить…").click()
    expect(page.locator("h1")).to_have_text("Удалить Звук.wav безвозвратно?")
    assert is_accessible(page)
    page.get_by_role("button", name="Удалить безвозвратно").click()
    page.get_by_role("link", name="Вернуться во входящие").click()
    expect(page.locator("#queue")).to_contain_text("Документов пока нет")
    expect(page.locator("#receipts li")).to_have_count(0)
    assert "Звук" not in page.evaluate("JSON.stringify(sessionStorage)")


@pytest.mark.integration
def test_the_page_joins_dropped_pictures_and_ticked_ones(home, page):  # noqa: F811
    files = [{"name": name, "mimeType": "image/jpeg", "buffer": data} for name, data in PAGES.items()]
    page.goto("/app/inbox")
    page.get_by_label("photos of one document").check()
    page.set_input_files("#upload [type=file]", files)
    expect(page.locator("#queue tbody a")).to_have_text(["p1 - p10.pdf"])
    expect(page.get_by_label("photos of one document")).not_to_be_checked()

    for number in (1, 2):
        scan = printed([f"Договор поставки, лист {number}"], (400, 100), 150)
        home.done(saved(scan), f"лист {number}.png")
    page.reload()
    for box in page.locator("#queue [name=page]").all():
        box.check()
    with page.expect_response("**/app/inbox*"):  # The ticks outlast a refresh of the list.
        page.evaluate("htmx.trigger(document.body, 'queue-changed')")
    page.get_by_role("button", name="Join the ticked pictures").click()
    expect(page.locator("#queue tbody a")).to_have_text(["лист 1 - лист 2.pdf", "p1 - p10.pdf"])
