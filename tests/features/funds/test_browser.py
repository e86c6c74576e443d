"""A fund's letters and holdings in Chromium."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.features.funds.builders import FENLAND, MASTER, QUARRY, held, letter, register, run
from tests.features.review.test_browser import browser, page  # noqa: F401

pytestmark = pytest.mark.integration


def test_letters_are_confirmed_moved_and_followed_through_a_transfer(page, home):  # noqa: F811
    dialog = page.locator("dialog[open]")

    def look():
        assert [violation["id"] for violation in Axe().run(page).response["violations"]] == []

    def save(button="Save"):
        with page.expect_navigation():
            dialog.get_by_role("button", name=button, exact=True).click()

    home.import_register(register())
    page.goto(f"/app/documents/{home.done(MASTER)}")
    page.locator(".draft", has_text="not a bank").click()
    page.keyboard.press("o")
    dialog.locator("[name=excluded_types][value=bank]").uncheck()
    dialog.locator("[name=excluded_types][value=public_pension]").check()
    dialog.get_by_role("button", name="Save").click()
    expect(page.locator(".draft", has_text="not a public pension")).to_contain_text(QUARRY)
    page.get_by_role("button", name="Traits").click()
    dialog.locator("[name=personal]").check()
    dialog.get_by_role("button", name="Save").click()
    expect(page.locator(".draft", has_text="not a public pension")).to_contain_text("never passes to a buyer")
    page.locator("[data-command=confirm]").click()
    expect(dialog.locator(".recipients")).to_have_text([QUARRY, QUARRY])
    save("Confirm and stay")

    run(f"confirm {home.done(letter(QUARRY), 'first.txt')}")
    page.goto(f"/app/documents/{home.done(letter(FENLAND, 60, 'June 1, 2026'))}")
    page.locator("[data-command=confirm]").click()
    dialog.locator("[name=investor]").select_option(QUARRY)
    expect(dialog).to_contain_text(f"addressed to {FENLAND}, but goes to {QUARRY}")
    dialog.locator("[name=restating]").select_option(index=1)
    look()
    save("Confirm and stay")
    page.locator("#review-head summary").click()
    page.get_by_role("button", name="Change the investor or the date").click()
    dialog.locator("[name=investor]").select_option(FENLAND)
    expect(dialog.locator(".recipients")).to_have_text([FENLAND, FENLAND])
    save()
    assert held(FENLAND) == ["Fenland:1", "Fenland:2"]

    page.goto("/app/funds?on=2026-09-01")
    page.get_by_role("link", name=QUARRY).click()
    page.get_by_role("button", name="Record a transfer").click()
    dialog.locator("[name=buyer]").fill(FENLAND)
    dialog.locator("[name=amount]").fill("35000000")
    dialog.locator("[name=with_terms]").select_option("false")
    save()
    expect(page.locator("#other-periods")).to_contain_text("stopped meeting the condition")
    look()
    page.on("dialog", lambda asked: asked.accept())
    page.get_by_role("button", name="Take back").click()
    expect(page.locator("#held")).to_contain_text("at least 50,000,000 USD")
