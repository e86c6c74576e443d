"""The manual's three questions, on the command line and in Chromium."""

import json
import re
import shlex

import openpyxl
import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from typer.testing import CliRunner

from contract_assets.cli.exits import WrongCall
from contract_assets.cli.main import app
from tests.features.review.test_browser import browser, page  # noqa: F401  # Fixtures.
from tests.features.search.archive import LIPA, PENALTY, fill
from tests.programs import ROOT


def run(line):
    return CliRunner().invoke(app, shlex.split(line), catch_exceptions=False).stdout


def test_the_manuals_commands_answer(home):
    ids, manual = fill(home), (ROOT / "docs/search.md").read_text("utf-8")
    ending, uncapped, phrase, *_, companies = map(run, re.findall(r"^contracts (?!screen)(.*)", manual, re.M))
    assert [line.split()[0] for line in ending.splitlines()] == [ids["museum"], ids["renewing"]]
    assert (uncapped.split()[0], PENALTY in uncapped) == (ids["museum"], True)
    assert "долга [за каждый день просрочки]." in phrase
    assert f"{LIPA}  3 contracts  1 900 900.00 RUB" in companies
    assert openpyxl.load_workbook("penalties.xlsx").sheetnames == ["Register", "Findings"]
    assert run("views") == ""

    [record] = map(json.loads, run("find фанера --json --renews --where amount_to=6000").splitlines())
    assert (record["id"], record["passages"][0]["hits"][0]["quote"]) == (ids["renewing"], "фанера")
    assert "      1  expired" in run("find --counts")
    assert "The contract ends  museum.txt" in run("counterparties Ольха")
    for line, says in {
        "find --rule uncaped_penalty": "Did you mean uncapped_penalty",
        "find --ends-to soon": "ends_to: ",
        "find --where colour=red": "There is no filter",
        f"find {'a' * 501}": "500 characters",
    }.items():
        with pytest.raises(WrongCall, match=says):
            run(line)


@pytest.fixture
def archive(home):
    return fill(home)


@pytest.mark.integration
def test_a_lawyer_asks_three_questions_and_saves_a_view(archive, page):  # noqa: F811
    listed = page.locator("tbody td.wide > a")
    page.goto("/app/contracts")
    page.get_by_role("link", name="Ending in 90 days").click()
    expect(listed).to_have_text(["museum.txt", "renewing.txt"])
    page.locator("#counts").get_by_role("link", name="Renewed 1").click()
    expect(listed).to_have_text(["renewing.txt"])
    page.get_by_role("button", name="Save this view").click()
    page.get_by_label("The view’s name").fill("Renewing <soon>")
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator("#toasts")).to_contain_text("The view is saved")

    page.get_by_role("link", name="Our penalty is uncapped").click()
    expect(page.locator(".passages")).to_contain_text(PENALTY)
    expect(page.locator("#counts [aria-current]")).to_have_count(1)
    assert [fault["id"] for fault in Axe().run(page).response["violations"]] == []
    page.get_by_role("link", name="Renewing <soon>").click()
    expect(listed).to_have_text(["renewing.txt"])
    page.get_by_role("button", name="Forget the view").click()
    expect(listed).to_have_count(4)

    page.get_by_role("searchbox").fill('"сухой склад"')
    page.keyboard.press("Enter")
    expect(listed).to_have_text(["plywood.txt"])
    page.locator(".passages mark").first.click()
    expect(page).to_have_url(re.compile(rf"{archive['plywood']}\?span="))
    page.go_back()
    page.locator("td.parties").get_by_role("link", name=LIPA).click()
    expect(page.locator("#sums")).to_contain_text("1,900,900")
    assert [fault["id"] for fault in Axe().run(page).response["violations"]] == []
