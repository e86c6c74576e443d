"""The reference pages say what the code does."""

import re
import shlex
import shutil
from decimal import Decimal

import pytest
import typer.main

from contract_assets.cli.main import app
from contract_assets.ledger import tables
from contract_assets.ledger.records import Record
from contract_assets.ledger.shortfalls import Check
from contract_assets.settings import NAMES, Settings
from tests.programs import ROOT

PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").glob("*.md"))]


def page(name):
    return (ROOT / "docs" / name).read_text("utf-8")


def first_cells(text):
    return {
        name
        for cell in re.findall(r"^\| (`.*?`) \|", text, re.MULTILINE)
        for name in re.findall(r"`(.*?)`", cell)
    }


def commands(group, prefix="contracts"):
    for name, command in group.commands.items():
        if hasattr(command, "commands"):
            yield from commands(command, f"{prefix} {name}")
        else:
            yield f"{prefix} {name}", command


def follow(home, name):
    """Run a page's commands, but for the server, which would not end. Returns all that they print."""
    for folder in ("examples", "docs"):
        shutil.copytree(ROOT / folder, home.folder / folder)
    printed = ""
    for line in re.findall(r"^contracts (?!serve$)(.*)", page(name), re.MULTILINE):
        done = home.command(*shlex.split(line))
        assert done.returncode == 0, (line, done.stderr)
        printed += done.stdout + done.stderr
    return printed


def test_every_setting_is_listed_with_its_default():
    text = page("settings.md")
    assert first_cells(text) == set(NAMES)
    defaults = dict(re.findall(r"^\| `(\w+)` \| `(.*?)` \|", text, re.MULTILINE))
    for field in Settings.model_fields.values():
        if isinstance(field.default, int | float | Decimal | str):
            assert defaults[field.alias].lower() == str(field.default).lower(), field.alias


def test_every_command_is_in_the_reference():
    reference, manual = page("commands.md"), "".join(path.read_text("utf-8") for path in PAGES)
    for name, _ in commands(typer.main.get_command(app)):
        group, last = " ".join(name.split()[:2]), name.split()[-1]
        assert name in reference or (f"`{group} …`" in reference and re.search(rf"\b{last}\b", manual)), name


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_the_commands_and_options_that_a_page_shows_exist(path):
    known = dict(commands(typer.main.get_command(app)))
    for call in re.findall(
        r"(?:`|^(?:\$ )?(?:\.venv/bin/)?)(contracts [a-z][^`\n#]*)", path.read_text("utf-8"), re.MULTILINE
    ):
        call = call.removesuffix(" …")
        names = [
            name for name in known if f"{call} ".startswith(f"{name} ") or name.startswith(f"{call.strip()} ")
        ]
        assert names, call
        options = {
            option for name in names for p in known[name].params for option in (*p.opts, *p.secondary_opts)
        }
        assert set(re.findall(r"--[a-z-]+", call.partition(" | ")[0])) <= options | {"--help"}, call


def test_every_field_of_the_record_and_every_check_is_listed():
    assert set(Record.model_fields) <= first_cells(page("record.md"))
    assert set(Check) <= first_cells(page("dagster.md"))


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", path.read_text("utf-8")):
        linked = path.parent / target if target else path
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text("utf-8"), re.MULTILINE)
            assert anchor in [
                re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings
            ]


@pytest.mark.integration
def test_the_tutorial_works_as_written(home):
    printed = follow(home, "tutorial.md")
    assert "warning" not in printed
    assert "Renewed until 2028-06-30" in printed
    assert "размере … от" in printed  # A quote shows where an addendum's words stand.
    assert home.rows(tables.clauses)
    assert (home.folder / "register.xlsx").exists()


@pytest.mark.integration
def test_the_side_letters_page_works_as_written(home):
    assert "Norrvik" in follow(home, "side-letters.md").rpartition("northbridge-master")[2]
    assert len({row.commitment_id for row in home.rows(tables.assignments)}) == 3
