import pytest
from playwright.sync_api import expect

from tests import samples
from tests.extraction.pdf_builders import printed
from tests.extraction.scanner import saved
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
