"""Teaching a topic on the command line and in Chromium."""

import json
import re
import shlex

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from typer.testing import CliRunner

from contract_assets.cli.main import app
from contract_assets.ledger.documents import NotFound
from tests.features.review.test_browser import browser, page  # noqa: F401  # Fixtures.
from tests.features.topics.archive import AUDIT, fill
from tests.programs import ROOT


def run(line, typed=None):
    return CliRunner().invoke(app, ["topic", *shlex.split(line)], typed, catch_exceptions=False).stdout


def test_a_topic_is_taught_from_the_command_line(home):
    ids = fill(home, "ru")
    for key in ids[:3]:
        assert "проверку" in run(f"teach Аудит {key} 2")
    assert AUDIT["ru"][3] in run("suggest аудит")
    assert AUDIT["ru"][3] in run("ask аудит", "y\ns\nn\nq\n")
    assert run("list") == "Аудит  4 yes, 1 no\n"
    [found] = map(json.loads, run("find аудит Подрядчик --json").splitlines())
    assert (found["document_id"], found["verdict"]) == (ids[3], True)
    run(f"undo аудит {ids[3]} 2")
    assert run("show аудит").count("yes, by") == 3
    run("export аудит audit.csv")
    assert AUDIT["ru"][0] in (home.folder / "audit.csv").read_text("utf-8")
    run("forget аудит")
    with pytest.raises(NotFound, match="no topic"):
        run("find аудит")


def test_the_manuals_commands_find_the_marked_clause(home):
    home.done((ROOT / "examples/Поставка 17.docx").read_bytes(), "Поставка 17.docx")
    manual = (ROOT / "docs/topics.md").read_text("utf-8")
    taught, _, found, _ = map(run, re.findall(r"^contracts topic (.*)", manual, re.M))
    assert ("неустойку" in taught, "§ 4.1  confirmed" in found) == (True, True)
    assert (home.folder / "late.xlsx").exists()


@pytest.fixture
def archive(home):
    return fill(home, "en", (0, 1, 2, 3, 4))


@pytest.mark.integration
def test_a_lawyer_marks_clauses_and_answers_questions(archive, page):  # noqa: F811
    for key in archive[:3]:
        page.goto(f"/app/documents/{key}")
        expect(page.locator("#mark-topic")).to_be_attached()
        page.locator("#text [data-start]", has_text="audit").select_text()
        page.get_by_role("button", name="Mark as a topic").click()
        page.get_by_role("combobox", name="Topic").fill("Audit <right>")
        page.get_by_role("button", name="Teach").click()
        expect(page.locator("#document-topics > p")).to_contain_text("Audit <right> Confirmed")

    page.goto(f"/app/documents/{archive[4]}")
    expect(page.locator("#document-topics > p")).to_contain_text("% sure")
    page.get_by_role("button", name="Show the passages").click()
    expect(page.locator("#topic-passages")).to_contain_text(AUDIT["en"][4])
    page.get_by_role("button", name="Yes", exact=True).click()
    expect(page.locator("#document-topics > p")).to_contain_text("Confirmed")

    with page.expect_response("**/rank"):
        page.get_by_role("link", name="Audit <right>").click()
    expect(page.locator("progress")).to_have_count(0)
    asked = page.locator("#questions article").first
    expect(asked).to_contain_text(AUDIT["en"][3])
    asked.get_by_role("button", name="No").click()
    expect(page.locator("#teaching")).to_contain_text("Taught by 4 yes and 1 no.")
    assert [fault["id"] for fault in Axe().run(page).response["violations"]] == []
    page.get_by_role("button", name="Take back").first.click()
    expect(asked).to_contain_text(AUDIT["en"][3])
    page.get_by_role("button", name="Forget the topic").click()
    page.get_by_role("button", name="Forget for good").click()
    expect(page.locator("main")).to_contain_text("No topic is taught yet")
