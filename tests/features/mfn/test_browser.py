"""A round and the compliance register of the fund in `fund/`, in Chromium."""

import re
import zipfile
from pathlib import Path

import openpyxl
import pytest
from playwright.sync_api import expect

from contract_assets.features.review.acts import review
from tests.features.families.test_browser import is_accessible
from tests.features.review.test_browser import browser, page  # noqa: F401  # Fixtures.

pytestmark = pytest.mark.integration
FOLDER = Path(__file__).with_name("fund")
CODE = re.compile(r"\b[a-z]+_[a-z_]+\b|\b(?:mfn|compliance)\.[a-z]|[{}]")


def save(page, opener, within=None, **fields):  # noqa: F811
    (within or page).get_by_role("button", name=opener, exact=True).first.click()
    dialog = page.get_by_role("dialog")
    for label, value in fields.items():
        dialog.get_by_label(label).first.fill(value)
    with page.expect_navigation():
        dialog.get_by_role("button", name="Save").click()


def downloaded(page, link):  # noqa: F811
    with page.expect_download() as download:
        page.get_by_role("link", name=link).click()
    return download.value.path().open("rb")


def row(page, *words):  # noqa: F811
    return page.get_by_role("row").filter(has_text=re.compile(".*".join(words), re.DOTALL)).first


def test_a_lawyer_runs_a_round_and_ticks_what_it_made_due(page, home):  # noqa: F811
    home.import_register((FOLDER / "register-1.csv").read_bytes())
    for name in ("master", "pennywhistle", "banco", "harrowby"):
        key = home.done((FOLDER / f"first/{name}.txt").read_bytes(), f"{name}.txt", fund="larkspur")
        with home.ledger.writing() as db:
            review.confirm(db, key, review.Confirmation(reviewer="first"))
    hospital = (FOLDER / "first/hospital.txt").read_text("utf-8")
    hospital = hospital.replace("tobacco.", "tobacco. It sets no precedent.")
    hospital = hospital.replace("against the Partnership.", "against the Partnership. This stays between us.")
    page.goto(f"/app/documents/{home.done(hospital.encode(), 'hospital.txt', fund='larkspur')}")
    page.locator("[data-command=confirm]").click()
    page.get_by_role("dialog").get_by_label("It sets no precedent.").select_option(index=1)
    with page.expect_navigation():
        page.get_by_role("button", name="Confirm and stay").click()

    page.goto("/app/mfn/larkspur/proposals")
    with page.expect_navigation():
        page.get_by_role("button", name="Confirm all that were fully read").click()
    page.get_by_role("link", name="Rounds").click()
    save(page, "Open a round", **{"The forms' date": "2025-05-01"})
    expect(row(page, "18%")).to_contain_text("It comes with:")
    expect(page.locator(".mfn-question")).to_contain_text(["This stays between us."])
    assert is_accessible(page)
    with page.expect_navigation():
        page.get_by_role("button", name="Yes, offer it").click()
    page.get_by_role("button", name="Issue 4 forms").click()
    expect(row(page, "Banco")).to_contain_text("No answer in time")
    save(page, "Elects nothing", row(page, "Harrowby Life"), **{"Received on": "2025-05-10"})

    page.get_by_role("link", name="Harrowby Casualty Limited").click()
    save(page, "Void the form", Reason="Sent to the old address")
    expect(page.locator("#form-2")).to_contain_text("Sent to the old address")
    page.get_by_role("link", name="Rounds").click()
    page.get_by_role("button", name="Issue 1 form").click()
    expect(row(page, "Harrowby Casualty")).to_contain_text("Form 5")

    page.get_by_role("link", name="Banco Imaginario S.A.", exact=True).click()
    page.get_by_label("Expense Report").check()
    page.locator("#form-1 > form").get_by_label("Received on").fill("2025-05-20")
    page.get_by_role("button", name="Record the election").click()
    expect(page.locator("#form-1 h2").first).to_contain_text("Has elected")
    investor = page.url
    page.get_by_role("link", name="Rounds").click()
    save(page, "Close the round", Date="2025-06-20")
    with downloaded(page, "Download the confirmations") as file:
        assert len(zipfile.ZipFile(file).namelist()) == 4

    page.goto("/app/compliance/larkspur/duties?quarter=2025-Q3")
    expect(page.get_by_role("region", name="Litigation or an investigation")).to_contain_text(
        "Hospital Trust"
    )
    save(page, "Set the owner", row(page, "fees and expenses"), Owner="Finance")
    page.get_by_role("link", name="Owed").click()
    report = row(page, "Banco", "fees and expenses")
    save(page, "Tick", report, **{"Delivered on": "2025-08-01", "Note": "<b>Portal"})
    expect(report).to_contain_text(re.compile("Finance.*Delivered.*<b>", re.DOTALL))
    assert is_accessible(page)
    page.get_by_role("link", name="Fee and carry").click()
    save(page, "Enter the standard rates", Fee="2", Carry="20")
    expect(row(page, "Banco")).to_contain_text(re.compile(r"1\.7.*Discounts stack", re.DOTALL))
    with downloaded(page, "Download XLSX") as file:
        assert any("<b>Portal" in cells for cells in openpyxl.load_workbook(file).active.values)

    tabs = [
        f"/app/mfn/larkspur{tab}" for tab in ("", "/proposals", "/rounds", "/compendium", "/matrix", "/log")
    ]
    tabs += [f"/app/compliance/larkspur/{tab}?quarter=2025-Q3" for tab in ("owed", "duties", "fees")]
    for path in (*tabs, investor):
        for language in ("en", "ru"):
            shown = page.request.get(path, headers={"Accept-Language": language}).text().partition("<main")[2]
            assert shown
            assert CODE.findall(re.sub("<[^>]*>", " ", shown)) == [], path
