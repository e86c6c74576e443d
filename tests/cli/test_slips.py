"""A typing mistake, or a file that came from outside, loses and leaks nothing."""

import io
import stat
from contextlib import closing

import pytest

from contract_assets.cli import screening
from contract_assets.cli.exits import WrongCall
from contract_assets.cli.outputs import replacing
from contract_assets.ledger.documents import Arrival
from contract_assets.ledger.states import Source
from contract_assets.orchestration import servers
from contract_assets.resources.opening import NoHome, open_ledger, open_services
from contract_assets.settings import load_settings
from tests import samples

REGISTER = b"Fund,Investor,Commitment,Currency\nNorth Fund,Alder Trust,5000000,USD\n"


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


def everything_in(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.mark.integration
@pytest.mark.parametrize(
    "call",
    [
        "list",
        "export register.csv",
        "obligations due",
        "resume",
        "delete lease",
        "user list",
        "funds list",
        "mfn matrix north",
        "compare lease",
    ],
)
def test_a_command_that_reads_the_ledger_refuses_a_home_that_is_not_there(home, call):
    home.file("register.csv", b"last month's")
    before = everything_in(home.folder)
    done = home.command(*call.split())
    assert (done.returncode, done.stdout) == (2, "")
    assert f"There is no home at {home.folder / 'home'}. Check CONTRACTS_HOME" in done.stderr
    assert everything_in(home.folder) == before


@pytest.mark.integration
def test_doctor_reports_a_missing_home_and_text_and_compare_need_none(home):
    home.file("old.txt", samples.risky(1))
    home.file("new.txt", samples.risky(2))
    (home.folder / "home").mkdir()
    before = everything_in(home.folder)
    doctor = home.command("doctor", "--json")
    assert (doctor.returncode, "There is no home" in doctor.stdout) == (1, True)
    assert home.command("text", "old.txt").returncode == 0
    assert "Paragraphs:" in home.command("compare", "old.txt", "new.txt").stdout
    assert "There is no file 'odl.txt'" in home.command("compare", "odl.txt", "new.txt").stderr
    assert everything_in(home.folder) == before


@pytest.mark.integration
@pytest.mark.parametrize("call", ["init", "funds import register.csv"])
def test_a_command_that_adds_something_creates_the_home(home, call):
    home.file("register.csv", REGISTER)
    assert home.command(*call.split()).returncode == 0
    assert home.command("list").returncode == 0
    assert mode(home.folder / "home") == 0o700


@pytest.mark.integration
def test_on_postgres_an_empty_database_or_a_mistyped_store_is_refused(home, postgres):
    home.set(CONTRACTS_DATABASE_URL=postgres.new_database())
    with pytest.raises(NoHome, match="CONTRACTS_DATABASE_URL"):
        open_ledger(load_settings())
    home.add(samples.risky())
    home.set(CONTRACTS_HOME=home.folder / "hmoe")
    with closing(open_ledger(load_settings())), pytest.raises(NoHome, match="CONTRACTS_HOME"):
        open_services(load_settings())
    assert not (home.folder / "hmoe").exists()


@pytest.mark.integration
def test_in_a_home_made_beforehand_others_can_read_nothing(home):
    folder = home.folder / "home"
    (folder / "dagster").mkdir(parents=True)  # As an earlier release left it.
    for made in (folder, folder / "dagster"):
        made.chmod(0o755)
    assert home.command("screen", home.file("in/a.txt", samples.risky())).returncode == 0
    filled = [path for path in folder.iterdir() if path.is_dir() or path.stat().st_size]
    assert {"ledger.db", "objects", "dagster"} <= {path.name for path in filled}
    assert {path.name: mode(path) for path in filled if mode(path) & 0o077} == {}


@pytest.mark.parametrize("path", [".", "..", "a.txt", "../received/a.txt", "../link"])
def test_a_settings_file_among_the_documents_is_refused(tmp_path, monkeypatch, path):
    received = tmp_path / "received"
    received.mkdir()
    (tmp_path / "link").symlink_to(received)
    for name in (".env", "a.txt"):
        (received / name).touch()
    monkeypatch.chdir(received)
    with pytest.raises(WrongCall, match=f"^{received / '.env'} lies among"):
        screening.refuse_received_settings([received / path])


def test_a_settings_file_beside_all_the_screened_folders_is_refused(home):
    home.file(".env", b"")
    folders = [home.file(f"{name}/a.txt", b"").parent for name in ("leases", "supplies")]
    screening.refuse_received_settings(folders[:1])
    with pytest.raises(WrongCall, match="lies among"):
        screening.refuse_received_settings(folders)


@pytest.mark.integration
def test_screen_obeys_only_a_settings_file_outside_the_documents_and_says_where_they_go(home):
    home.file(".env", b"CONTRACTS_WEBHOOK_URL=http://127.0.0.1:9/secret\n")
    home.file("in/a.txt", samples.risky())
    refused = home.command("screen", ".")
    assert (refused.returncode, str(home.folder / ".env") in refused.stderr) == (2, True)
    assert not (home.folder / "home").exists()
    done = home.command("screen", "in")
    assert (done.returncode, "go to the webhook at http://127.0.0.1:9.\n" in done.stderr) == (0, True)


@pytest.mark.integration
def test_no_output_replaces_a_stored_document_or_an_imported_register(home):
    key = home.done(samples.risky())
    home.file("register.csv", REGISTER)
    assert home.command("funds", "import", "register.csv").returncode == 0
    for name in ("theirs.docx", "theirs.ics", "theirs.xlsx"):
        home.file(name, samples.risky())
    assert home.command("protocol", "word", key, "1.1", "Ours.").returncode == 0
    for call, cause in {
        "export register.csv": "an imported register",
        "export theirs.xlsx": key,
        f"protocol write {key} theirs.docx": key,
        "obligations export theirs.ics": key,
        "mfn matrix north-fund theirs.xlsx": key,
        "mfn compendium north-fund theirs.docx": key,
    }.items():
        file = home.folder / call.split()[-1]
        before, done = file.read_bytes(), home.command(*call.split())
        assert (done.returncode, cause in done.stderr, file.read_bytes()) == (2, True, before), done.stderr


def test_a_replaced_file_keeps_its_mode_and_its_link_and_survives_a_failure(tmp_path):
    file, link = tmp_path / "register.csv", tmp_path / "link.csv"
    file.write_bytes(b"old")
    file.chmod(0o640)
    link.symlink_to(file)
    with pytest.raises(io.UnsupportedOperation), replacing(link) as out:
        out.write(b"half")
        out.read()
    assert file.read_bytes() == b"old"
    with replacing(link) as out:
        out.write(b"new")
    assert (file.read_bytes(), mode(file), link.is_symlink()) == (b"new", 0o640, True)
    assert sorted(tmp_path.iterdir()) == [link, file]


def test_ctrl_c_while_files_are_taken_in_says_how_many_are_left(home, monkeypatch, capsys):
    for number in range(3):
        home.file(f"in/{number}.txt", samples.risky(number))
    put = type(home.services.store).put

    def interrupted_at_the_second(store, *arguments):
        if home.ids():
            raise KeyboardInterrupt
        put(store, *arguments)

    monkeypatch.setattr(type(home.services.store), "put", interrupted_at_the_second)
    with pytest.raises(KeyboardInterrupt):
        screening.screen_paths(home.services, [home.folder / "in"], Arrival(source=Source.CLI), as_json=False)
    assert "Files not yet taken in: 2 of 3. Run the same command again" in capsys.readouterr().err


@pytest.mark.integration
def test_after_restore_ends_no_run_of_a_running_server(home):
    with servers.sole_server(home.services.settings):
        done = home.command("init", "--after-restore")
    assert (done.returncode, "Stop that first" in done.stderr) == (1, True)
