"""A comment, the redline and a comparison in Chromium."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.exports.redline.settling import lines
from tests.features.negotiation.contracts import everything_in
from tests.features.review.test_browser import browser, page  # noqa: F401  # Fixtures.
from tests.programs import ROOT

pytestmark = pytest.mark.integration


def downloaded(page, name):  # noqa: F811
    assert [fault["id"] for fault in Axe().run(page).response["violations"]] == []
    with page.expect_download() as download:
        page.get_by_text(name).click()
    return download.value.path().read_bytes()


def test_a_lawyer_sends_a_redline_and_shares_a_comparison(page, home):  # noqa: F811
    files = sorted((ROOT / "examples/versions").iterdir())
    old, new = (home.done(file.read_bytes(), file.name) for file in files)
    page.goto(f"/app/documents/{new}/protocol")
    page.get_by_role("button", name="Take in").first.click()
    expect(page.get_by_text("this is a clean DOCX of its text")).to_be_visible()
    page.get_by_role("button", name="Add a comment for the other side").click()
    page.get_by_role("textbox", name="Comment for the other side").fill("Так у нас принято.")
    page.get_by_role("dialog").get_by_role("button", name="Save").click()
    expect(page.get_by_role("button", name="Edit the comment")).to_be_visible()
    assert "Так у нас принято." in everything_in(downloaded(page, "Download the redline"))

    page.goto("/app/compare")
    sides = page.get_by_label("A stored document's name")
    sides.last.press_sequentially("pdf")
    expect(page.locator("#new-names option")).to_have_count(1)
    page.get_by_role("button", name="Compare them").click()
    expect(page.locator("#toasts")).to_contain_text("Choose a document or a file")
    page.get_by_label("Or a file").first.set_input_files(files[0])
    page.get_by_role("button", name="Compare them").click()
    expect(page.get_by_text("this comparison has no address")).to_be_visible()
    of_a_file = downloaded(page, "Download as tracked changes")

    page.get_by_label("Or a file").first.set_input_files([])
    sides.first.fill(files[0].name)
    sides.first.press("Enter")
    page.wait_for_url(f"**/app/compare?old={old}&new={new}")
    assert lines(downloaded(page, "Download as tracked changes")) == lines(of_a_file)
    assert "в течение 15 календарных дней" in "".join(lines(of_a_file))
