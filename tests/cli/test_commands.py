"""The commands that need no run, called in this process."""

import csv
import io
import json
import subprocess
import sys
from datetime import datetime

import openpyxl
import pytest

from contract_assets.cli.main import main
from contract_assets.ledger import tables
from tests import samples
from tests.home import lines


@pytest.fixture
def contracts(home, monkeypatch, capsys):
    def call(*arguments):
        monkeypatch.setattr(sys, "argv", ["contracts", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            main()
        return subprocess.CompletedProcess(arguments, ended.value.code, *capsys.readouterr())

    return call


def test_text_prints_and_stores_nothing(home, contracts):
    done = contracts("text", home.file("a.txt", samples.risky().decode().encode("cp1251")))
    assert (done.returncode, done.stdout.splitlines()[0]) == (0, "ДОГОВОР ПОСТАВКИ № 1")
    assert not (home.folder / "home").exists()


def test_text_states_its_failure(home, contracts):
    done = contracts("text", home.file("a.docx", samples.SOUND))
    assert (done.returncode, done.stdout, done.stderr[:20]) == (1, "", "error: unsupported: ")


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["screen", "no-such.docx"], "no-such.docx"),
        (["screen", "home/inbox"], "no files"),
        (["screen", ".", "--fund", "Фонд 2"], "fond-2"),
        (["screen", ".", "--mode", "deep"], "--mode"),
        (["show", "nothing"], "nothing"),
        (["retry"], "--failed"),
        (["export", "register.pdf"], ".xlsx"),
        (["export", "no/such/register.csv"], "no/such"),
        (["route"], "--what-if"),
        (["route", "--what-if", "--high-value-threshold", "USD=much"], "--high-value-threshold"),
    ],
)
def test_a_wrong_call_exits_with_2_and_names_its_cause(contracts, arguments, named):
    contracts("init")
    done = contracts(*arguments)
    assert (done.returncode, named in done.stderr) == (2, True), done.stderr


@pytest.mark.integration
def test_a_wrong_setting_in_a_notepad_env_file_is_named(home):
    home.file(".env", "\ufeffPRESCREEN_CONFIDENCE_THRESHOLD=high\r\n".encode())
    done = home.command("list")
    assert (done.returncode, done.stderr[:38]) == (2, "error: PRESCREEN_CONFIDENCE_THRESHOLD:")


def test_screening_the_current_folder_stores_no_settings_and_no_hidden_folder(home, contracts):
    home.file(".env.local", b"OPENAI_API_KEY=a-secret-key")
    home.file(".venv/module.py", b"import this")
    done = contracts("screen", ".", "--json")
    assert [(record["filename"], record["id"]) for record in lines(done.stdout)] == [(".env.local", None)]
    assert (home.ids(), ".venv" in done.stderr) == ([], True)


def test_list_and_show(home, contracts):
    key, _ = home.done(samples.risky(), "Поставка.txt"), home.done(samples.SOUND)
    [listed] = lines(contracts("list", "--json", "--status", "done").stdout)
    shown = json.loads(contracts("show", "postavka", "--json").stdout)
    assert (listed["id"], {**listed, "text": shown["text"]}) == (key, shown)
    assert "750 000.00 RUB" in contracts("list").stdout
    assert "Арбитражном суде" in contracts("show", key).stdout
    assert "permanent_failure" in contracts("show", "contract-").stdout
    assert "no_forum" in shown["analysis"]["checklist"]["fine"]
    assert "not checked" in contracts("show", key).stdout


def test_a_long_list_has_one_line_for_each_document(home, contracts):
    home.done(samples.SOUND, "voice.wav")
    for number in range(200):
        home.add(samples.harmless(number))
    first, *rest = contracts("list", "--limit", "0").stdout.splitlines()
    assert first.split()[::2][:2] == ["failed", "voice.wav"]
    assert "(unsupported: " in first
    assert rest[200:] == ["", "201 documents: 200 queued, 1 failed."]
    assert "newest 200 of 201" in contracts("list").stderr


def test_retry_queues_only_what_failed(home, contracts):
    good, bad = home.done(samples.risky()), home.done(samples.SOUND)
    assert contracts("retry", good, "--failed").returncode == 0
    assert (home.ids("done"), home.ids("queued")) == ([good], [bad])


def test_an_xlsx_keeps_text_as_text_and_money_and_dates_as_such(home, contracts):
    home.done(samples.risky(), "=1+1.txt")
    assert contracts("export", "register.XLSX").returncode == 0
    titles, cells = openpyxl.load_workbook(home.folder / "register.XLSX").active.rows
    row = {title.value: cell for title, cell in zip(titles, cells, strict=True)}
    assert (row["filename"].value, row["filename"].data_type) == ("=1+1.txt", "s")
    assert (row["total_amount"].value, row["end_date"].value) == (750_000, datetime(2026, 12, 31))  # noqa: DTZ001


@pytest.mark.parametrize(
    ("options", "delimiter", "amount"), [([], ",", "750000.00"), (["--semicolons"], ";", "750000,00")]
)
def test_a_csv_is_safe_in_excel(home, contracts, options, delimiter, amount):
    for number, start in enumerate("=+-@"):
        home.done(samples.risky(number), f"{start}cmd.txt", mode="fast")
    contracts("export", "register.csv", *options)
    written = (home.folder / "register.csv").read_bytes()
    rows = list(csv.DictReader(io.StringIO(written.decode("utf-8-sig")), delimiter=delimiter))
    assert written.startswith(b"\xef\xbb\xbf")
    assert [row["filename"] for row in rows] == ["'=cmd.txt", "'+cmd.txt", "'-cmd.txt", "'@cmd.txt"]
    assert (rows[0]["party_a"], rows[0]["total_amount"]) == ("ООО «Берёзовый двор»", amount)


def test_a_jsonl_holds_whole_records(home, contracts):
    key = home.done(samples.risky())
    contracts("export", "all.jsonl")
    assert lines((home.folder / "all.jsonl").read_text()) == [home.record(key).model_dump(mode="json")]


def test_what_if_shows_other_routes_and_changes_nothing(home, contracts):
    home.done(samples.spotless())
    before = home.rows(tables.documents), home.rows(tables.prescreen_results)
    for options, decision in (
        (["--auto-approve"], "auto_approve"),
        (["--high-value-threshold", "rub=5000"], "deep_analysis"),
        (["--high-value-threshold", "USD=5000"], "manual_review"),
    ):
        [line] = lines(contracts("route", "--what-if", "--json", *options).stdout)
        assert (line["now"], line["would_be"]) == ("manual_review", decision)
    assert "1 of 1 would be routed otherwise" in contracts("route", "--what-if", "--auto-approve").stdout
    assert (home.rows(tables.documents), home.rows(tables.prescreen_results)) == before


def test_a_register_with_a_wrong_row_imports_nothing(home, contracts):
    done = contracts(
        "funds", "import", home.file("bad.csv", samples.REGISTER.replace(b"20000000", b"twenty"))
    )
    assert (done.returncode, "row 3" in done.stderr) == (1, True)
    assert home.rows(tables.funds) == []


def test_from_the_register_to_a_live_clause(home, contracts):
    assert "3 added" in contracts("funds", "import", home.file("funds.csv", samples.REGISTER)).stdout
    assert "60 000 000.00 USD" in contracts("funds", "list").stdout
    key = home.done(samples.side_letter())
    assert "Assignments: 2." in contracts("confirm", key, "--reviewer", "counsel").stdout
    assert "Nothing changed" in contracts("confirm", key).stdout
    assert "counsel" in contracts("show", key).stdout


def test_doctor_passes_a_sound_home_and_fails_a_damaged_one(home, contracts):
    key = home.done(samples.risky())
    assert contracts("doctor").returncode == 0
    home.services.store.delete(home.document(key).sha256)
    done = contracts("doctor", "--json")
    assert done.returncode == 1
    assert [(p["code"], p["subject"]) for p in json.loads(done.stdout)["problems"]] == [
        ("missing_object", key)
    ]


@pytest.mark.integration
@pytest.mark.parametrize("arguments", [["--help"], ["text", "a.txt"]])
def test_light_commands_load_nothing_heavy(home, arguments):
    home.file("a.txt", samples.risky())
    report = home.command(*arguments, PYTHONPROFILEIMPORTTIME="1").stderr
    loaded = {line.rpartition("|")[2].strip() for line in report.splitlines()}
    assert "typer" in loaded
    assert not loaded & {"dagster", "sqlalchemy", "numpy", "pymupdf", "openai", "fastapi"}
