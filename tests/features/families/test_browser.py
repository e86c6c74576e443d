"""The tutorial's family in Chromium."""

import docx
import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.features.review.test_browser import browser, page  # noqa: F401  # Fixtures.
from tests.programs import ROOT

pytestmark = pytest.mark.integration


def confirm(page, says):  # noqa: F811
    page.get_by_role("button", name="Confirm C").click()
    expect(page.locator("#summary")).to_contain_text(says)
    page.get_by_role("button", name="Confirm and stay").click()
    expect(page.locator("#family-summary")).not_to_contain_text("not applied")


def is_accessible(page):  # noqa: F811
    return [fault["id"] for fault in Axe().run(page).response["violations"]] == []


def test_a_lawyer_confirms_two_addenda_and_reads_the_contract_as_amended(page, home):  # noqa: F811
    names = ("family/ДС 1.txt", "family/ДС 3.txt", "family/Акт 1.txt", "Поставка 17.docx")
    first, third, _, base = (home.done((ROOT / "examples" / name).read_bytes(), name) for name in names)
    page.goto(f"/app/documents/{first}")
    expect(page.locator("#family-summary")).to_contain_text("4 changes, not applied yet")
    confirm(page, "Clause 2.3: deleted")

    page.goto(f"/app/documents/{third}")
    page.get_by_role("link", name="Settle the link").click()
    expect(page.locator(f"#member-{first} + li")).to_have_text("Addendum No. 2 is not stored")
    expect(page.locator(".timeline h2").nth(1)).to_have_text("Act of 2026-04-28")
    assert is_accessible(page)
    page.locator(f"#member-{third}").get_by_role("button", name="Link to this contract").click()
    expect(page.locator("#toasts")).to_contain_text("The document is linked")
    page.get_by_role("link", name="Back to the document").click()
    confirm(page, "Clause 6.3: added")

    page.goto(f"/app/documents/{base}")
    page.locator("#family-summary").get_by_role("link", name="Family").click()
    for day, says in (("2026-08-01", "1,830,000"), ("2027-08-01", "Renewed until 30 Jun 2028")):
        page.get_by_label("As of").fill(day)
        page.get_by_role("button", name="Show").click()
        expect(page.locator("#in-force")).to_contain_text(says)
    page.get_by_role("link", name="Text as amended").click()
    expect(page.locator(".conformed > div", has_text="3.3.")).to_contain_text("not applied")
    assert is_accessible(page)
    with page.expect_download() as download:
        page.get_by_role("link", name="Download DOCX").click()
    with download.value.path().open("rb") as file:
        assert any("2 440 000" in paragraph.text for paragraph in docx.Document(file).paragraphs)
