"""The manual's grid, on the command line and in Chromium."""

import re

import openpyxl
import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from contract_assets.cli.exits import WrongCall
from tests.features.grid.test_cells import STORAGE, screened
from tests.features.review.test_browser import browser, page  # noqa: F401  # Fixtures.
from tests.features.search.test_how_to import run
from tests.model_server import ModelServer, says
from tests.programs import ROOT


def test_the_manuals_commands_make_and_check_a_grid(home):
    screened(home, "postavka-17.txt")
    lines = re.findall(r"^contracts (?!screen)(.*)", (ROOT / "docs/grid.md").read_text("utf-8"), re.M)
    offered, _, _, confirmed, corrected, reset = map(run, lines)
    assert "rule:uncapped_penalty" in offered
    assert openpyxl.load_workbook("diligence.xlsx")["Answers"]["B2"].value == 1_830_000.5
    assert (home.folder / "ending.docx").exists()
    assert "Confirmed by" in confirmed
    assert (corrected.split("\n")[0], reset) == ("Insurance: By a separate policy", "Insurance: Not found\n")
    for line, remedy in {
        "grid a.pdf": "must end in",
        "grid a.csv --column penalti": "Did you mean",
        "cell postavka-17 penalty --confirm --reset": "Give one of",
    }.items():
        with pytest.raises(WrongCall, match=remedy):
            run(line)


@pytest.fixture
def key(home):
    key = screened(home)
    screened(home, "other.txt", number=2)
    with ModelServer() as server:
        server.script = says(lambda asked: {"answer": asked.source(STORAGE, value="<i>The buyer</i>")})
        home.set(**server.variables())
        yield key


@pytest.mark.integration
def test_a_lawyer_builds_a_grid_checks_cells_and_asks_a_question(key, page):  # noqa: F811
    page.goto("/app/contracts?sort=oldest")
    page.get_by_role("link", name="Grid", exact=True).click()
    page.get_by_label("Add a column").select_option("category:insurance")
    page.get_by_label("Or a question for the model").fill("Who pays for storage")
    page.get_by_role("button", name="Show the grid").click()
    page.get_by_role("button", name="Ask the model").click()
    expect(page.locator("tbody td:last-child strong")).to_have_text(["<i>The buyer</i>"] * 2)

    cells = page.locator("tbody tr").first.locator("td")
    cells.nth(2).get_by_role("button").click()
    page.get_by_role("button", name="This is right").click()
    expect(cells.nth(2)).to_contain_text("Confirmed")
    expect(cells.nth(2).get_by_role("button")).to_be_focused()
    cells.nth(5).get_by_role("button").click()
    page.get_by_label("The right answer").fill("Stored at our cost")
    page.get_by_label("The words that say so").fill("Other words")
    page.get_by_role("button", name="Correct the cell").click()
    expect(page.locator("dialog")).to_contain_text("does not have these words")
    page.get_by_label("The words that say so").fill(STORAGE)
    page.get_by_role("button", name="Correct the cell").click()
    expect(cells.nth(5)).to_contain_text("Corrected")
    assert [fault["id"] for fault in Axe().run(page).response["violations"]] == []

    page.get_by_role("link", name="Remove the column").first.click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Export CSV").click()
    assert "Stored at our cost" in download.value.path().read_text("utf-8")
    cells.nth(4).get_by_role("link", name=STORAGE).click()
    expect(page).to_have_url(re.compile(rf"{key}\?span="))
