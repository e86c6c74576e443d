import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.features.calendar.builders import BUYER, Desk
from tests.features.review.test_browser import browser, page  # noqa: F401

pytestmark = pytest.mark.integration


def test_a_question_is_answered_and_an_occurrence_marked_done(page, home):  # noqa: F811
    def look():
        assert [violation["id"] for violation in Axe().run(page).response["violations"]] == []

    desk = Desk(home)
    page.goto("/app/obligations/list")
    page.get_by_role("row").filter(has_text="с даты поставки").get_by_role("button", name="Confirm").click()
    expect(page.locator("#toasts")).to_contain_text("Confirmed")
    look()
    page.get_by_role("link", name="Review", exact=True).click()
    page.get_by_role("button", name="Confirm").click()
    expect(page.locator("#toasts")).to_contain_text("Who must act?")
    page.fill("[name=debtor]", "Покупатель")
    page.get_by_role("button", name="Confirm").click()
    expect(page.locator("[name=debtor]")).to_have_value(BUYER)
    look()
    assert set(desk.get(desk.reconcile).edited) == {"debtor", "creditor"}
    page.goto(f"/app/obligations/list?document={desk.document}")
    expect(page.get_by_role("heading", name="became no obligation: 1")).to_be_visible()
    look()
    page.get_by_role("button", name="Confirm all without questions: 2").click()
    expect(page.get_by_text("No obligations here")).to_be_visible()
    page.goto("/app/obligations?month=2025-05")
    expect(page.locator("td.off").filter(has_text="8")).to_have_count(
        2
    )  # A moved holiday, and Sunday the 18th.
    page.goto("/app/obligations?month=2025-07")
    expect(page.locator(".month .badge")).to_contain_text(desk.get(desk.reconcile).filename)
    page.get_by_role("button", name="Mark done").first.click()
    expect(page.get_by_role("button", name="Undo")).to_be_visible()
    look()
    assert list(desk.get(desk.reconcile).done) == ["2025-06"]
