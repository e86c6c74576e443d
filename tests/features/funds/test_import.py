"""An import shows what it did, and stops for a likely slip, in the ledger and through each way in."""

import os
import pty
import re
import subprocess
from hashlib import sha256

import pytest
from playwright.sync_api import expect

from contract_assets.features.funds.acts.importing import Unconfirmed
from contract_assets.ledger import funds, tables
from tests.cli.test_commands import contracts  # noqa: F401
from tests.features.review.test_browser import browser, page  # noqa: F401
from tests.home import COMMAND
from tests.web.test_pages import client_of

HEADER = "Fund;Slug;Investor;Commitment\n"
FIRST = (
    f"{HEADER}Elm Fund II;elm;Hazel County Pension Fund;40000000\nElm Fund II;elm;Oak Bank plc;5000000\n"
).encode()
SLIP = f"{HEADER}Elm Fund II;elm;Oak Bank plc;5000\n".encode()
RAISE = b"USD millions\nFund;Investor;Commitment;Notes\nElm Fund II;Oak Bank plc;7.5;<b>\nTotal;;7.5\n"


def amounts(home):
    with home.ledger.reading() as db:
        held = [it for slug in funds.names(db) for it in funds.commitments_of(db, slug)]
    return [it.amount for it in sorted(held, key=lambda it: it.id)]


def is_remembered(home, data):
    with home.ledger.reading() as db:
        return funds.was_imported(db, sha256(data).hexdigest())


@pytest.mark.parametrize(
    ("rows", "asked"),
    [
        ("Elm Fund II;elm;Hazel Conuty Pension Fund;40000000", "resembles “Hazel County Pension Fund”"),
        ("Elm Fund II;elm;Hazel County Pension Fnd;40000000", "resembles “Hazel County Pension Fund”"),
        ("Elm Fund II;elm;Hazel County;40000000", "resembles “Hazel County Pension Fund”"),
        ("Elm Fund II;elm;HCPF;40000000", "resembles “Hazel County Pension Fund”"),
        ("Elm Fund II;elm;Oak Bank;5000000", "resembles “Oak Bank plc”"),
        ("Elm Fund II;elm;Oak Bank Ltd;5000000", "resembles “Oak Bank plc”"),
        ("Elm Fund II;elm;Rowan Trust;1\nElm Fund II;elm;Rowan Trust Ltd;1", "resembles “Rowan Trust”"),
        ("Elm Fund II, L.P.;;Yew;1", "The fund “Elm Fund II, L.P.” resembles"),
        ("Elm Fund II;elm-2;Yew;1", "The fund “Elm Fund II” resembles"),
        ("Elm Fund III;elm;Yew;1", "would be renamed “Elm Fund III”"),
        ("Elm Fund II;elm;Oak Bank plc;5000", "from 5 000 000 to 5 000."),
        ("Elm Fund II;elm;Oak Bank plc;4000000000", "from 5 000 000 to 4 000 000 000."),
    ],
)
def test_a_likely_slip_writes_nothing(home, rows, asked):
    home.import_register(FIRST)
    before, data = home.rows(tables.funds), (HEADER + rows).encode()
    with pytest.raises(Unconfirmed) as stop:
        home.import_register(data)
    (question,) = stop.value.questions
    assert asked in question.message
    assert (home.rows(tables.funds), amounts(home)) == (before, [40_000_000, 5_000_000])
    assert not is_remembered(home, data)


@pytest.mark.parametrize(
    "rows",
    [
        "Elm Fund II;elm;Oak Bank plc;50000000",
        "Elm Fund II;elm;Rowan County Pension Fund;1",
        "Elm Fund II;elm;Oak Bank Feeder plc;1",
        "Elm Fund II;elm;Yew Partners I LP;1\nElm Fund II;elm;Yew Partners II LP;1",
        "Elm Fund III;;Oak Bank;1",
        "Elm;;Yew;1",
    ],
)
def test_an_ordinary_change_asks_nothing_and_renames_nothing(home, rows):
    home.import_register(FIRST)
    done = home.import_register((HEADER + rows).encode())
    assert done.added + done.changed == len(rows.splitlines())
    assert tuple(home.rows(tables.funds)[0]) == ("elm", "Elm Fund II")


def test_an_imported_file_is_remembered(each_home):
    assert not is_remembered(each_home, FIRST)
    each_home.import_register(FIRST)
    each_home.import_register(FIRST)
    assert is_remembered(each_home, FIRST)


def test_the_command_prints_the_unit_the_skipped_parts_and_each_value(home, contracts):  # noqa: F811
    first = contracts("funds", "import", home.file("a.csv", FIRST)).stdout
    assert "elm, Oak Bank plc (new): amount none → 5 000 000" in first
    assert contracts("funds", "import", home.file("b.csv", RAISE)).stdout.splitlines() == [
        "Unit: millions, USD (from 'USD millions').",
        "Skipped columns: 'Notes'.",
        "Skipped row 4: Total, 7.5",
        "elm, Oak Bank plc: amount 5 000 000 → 7 500 000; currency none → USD",
        "Funds: elm. Commitments: 0 added, 1 changed, 0 as before.",
    ]
    assert is_remembered(home, RAISE)


def test_the_command_stops_until_it_is_told_yes(home, contracts):  # noqa: F811
    home.import_register(FIRST)
    stopped = contracts("funds", "import", file := home.file("b.csv", SLIP))
    assert (stopped.returncode, "--yes" in stopped.stderr, amounts(home)[1]) == (1, True, 5_000_000)
    assert (contracts("funds", "import", file, "--yes").returncode, amounts(home)[1]) == (0, 5000)


@pytest.mark.integration
@pytest.mark.parametrize(("typed", "status", "amount"), [(b"\n", 1, 5_000_000), (b"y\n", 0, 5000)])
def test_a_terminal_is_asked(home, typed, status, amount):
    home.import_register(FIRST)
    keyboard, terminal = pty.openpty()
    os.write(keyboard, typed)
    command = [*COMMAND, "funds", "import", home.file("b.csv", SLIP)]
    done = subprocess.run(command, stdin=terminal, capture_output=True, text=True, check=False)
    os.close(keyboard)
    os.close(terminal)
    assert "from 5 000 000 to 5 000" in done.stderr
    assert (done.returncode, amounts(home)[1]) == (status, amount)


def test_the_api_stops_until_it_is_confirmed(home):
    home.import_register(FIRST)
    client, files = client_of(home), {"file": ("b.csv", SLIP)}
    stopped = client.post("/funds/import", files=files)
    assert (stopped.status_code, stopped.json()["error"]["code"]) == (409, "needs_confirmation")
    done = client.post("/funds/import?confirm=true", files=files).json()
    assert done["changes"] == [
        {"fund": "elm", "investor": "Oak Bank plc", "field": "amount", "old": "5000000", "new": "5000"}
    ]
    assert (done["sheets"][0]["scale"], is_remembered(home, SLIP)) == (1, True)


def test_the_page_confirms_only_the_file_that_it_asked_about(home):
    home.import_register(FIRST)
    client = client_of(home)

    def post(data, **form):
        headers = {"accept-language": "ru"}
        return client.post("/app/funds/import", files={"file": ("b.csv", data)}, data=form, headers=headers)

    stopped = post(SLIP)
    assert (stopped.status_code, "изменится с 5 000 000 на 5 000" in stopped.text) == (409, True)
    token = re.search(r'name="confirm" value="(\w+)"', stopped.text)[1]
    assert post(SLIP.replace(b"5000", b"6000"), confirm=token).status_code == 409
    assert "Единица: как написано" in post(SLIP, confirm=token).text
    assert (amounts(home)[1], is_remembered(home, SLIP)) == (5000, True)


def test_the_page_gives_a_files_faults_in_russian(home):
    files = {"file": ("b.csv", f"{HEADER}Elm;elm;Oak;much\n".encode())}
    refused = client_of(home).post("/app/funds/import", files=files, headers={"accept-language": "ru"})
    assert "строка 2: Значение «much» в столбце «Обязательство» не является суммой." in refused.text


@pytest.mark.integration
def test_the_dialog_asks_and_then_imports(home, page):  # noqa: F811
    home.import_register(FIRST)
    page.goto("/app/funds")
    page.get_by_role("button", name="Import a register").click()
    page.set_input_files("#import [type=file]", {"name": "b.csv", "mimeType": "text/csv", "buffer": SLIP})
    page.get_by_role("button", name="Import", exact=True).click()
    expect(page.locator("#import")).to_contain_text("would change from 5 000 000 to 5 000")
    assert amounts(home)[1] == 5_000_000
    page.get_by_role("button", name="Import as it is").click()
    expect(page.locator("#funds")).to_contain_text("1 changed")
    expect(page.locator("#import-questions")).to_be_empty()
    assert amounts(home)[1] == 5000
