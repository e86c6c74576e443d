import os
import pty
import re
import sqlite3
import subprocess
import zlib
from contextlib import closing
from datetime import timedelta

import dagster as dg
import httpx
import pytest
from dagster._core.remote_origin import RegisteredCodeLocationOrigin, RemoteJobOrigin, RemoteRepositoryOrigin
from dagster._core.scheduler.instigation import InstigatorType, TickData, TickStatus
from dagster._core.test_utils import create_run_for_test
from dagster._utils.error import SerializableErrorInfo

from contract_assets.features.calendar import acts as obligations
from contract_assets.features.deletion.acts import compaction, deletion, erasure, mentions
from contract_assets.features.deletion.acts.erasure import erase
from contract_assets.features.mfn.acts import entries
from contract_assets.features.mfn.acts.elections import Election, elect
from contract_assets.features.negotiation import acts
from contract_assets.features.negotiation.queries import protocols
from contract_assets.features.negotiation.queries.earlier_versions import earlier_versions
from contract_assets.features.review.acts import review, term_edits
from contract_assets.ledger import queue, tables
from contract_assets.ledger.answers import StoredAnswers
from contract_assets.ledger.decisions import Act
from contract_assets.ledger.states import Stage
from contract_assets.messages.failures import Failure
from contract_assets.orchestration import local_runs, requests
from tests import samples
from tests.features.mfn.builders import DAY, FUND, ExampleFund
from tests.home import COMMAND
from tests.model_server import ModelServer, loading
from tests.programs import ROOT, program
from tests.servers import free_port, wait_for
from tests.serving import running

pytestmark = pytest.mark.integration

# The stems of a Cyrillic and a Latin marker, and the first as an id spells it.
STEMS = ("Потайн", "Quillwort", "potayn")
SECRET = samples.risky().replace("Берёзовый".encode(), "Потайной".encode()) + b"6. Quillworts apply.\n"
NO_TERMS = "Потайное собрание Quillworts переносится на четверг.".encode()


def has_marker(data):
    """In any case, also as JSON escapes it once or several times."""
    data = re.sub(rb"\\+u(04[0-9a-fA-F]{2})", lambda found: chr(int(found[1], 16)).encode(), data)
    text = data.decode(errors="replace").lower()
    return any(stem.lower() in text for stem in STEMS)


def marked(home):
    """The places with a marker: the home's files and their names, and the tables in a dump of Postgres."""
    found = set()
    for path in (home.folder / "home").rglob("*"):
        # By another process: closing a database's file here would drop this process's locks on it.
        data = subprocess.run(["cat", path], capture_output=True).stdout if path.is_file() else b""
        found |= {path.name.removesuffix("-wal")} if has_marker(path.name.encode() + data) else set()
    if url := os.environ.get("CONTRACTS_DATABASE_URL"):
        dump = subprocess.run([program("pg_dump"), url], capture_output=True, check=True).stdout
        found |= {part.split()[0].decode() for part in dump.split(b"\nCOPY public.") if has_marker(part)}
    with home.instance.run_storage.connect() as db:
        bodies = db.exec_driver_sql("SELECT snapshot_body FROM snapshots").scalars().all()
    return found | {"snapshots" for body in bodies if has_marker(zlib.decompress(body))}


def check(home, asset, name):
    key = dg.AssetCheckKey(dg.AssetKey(asset), name)
    return home.instance.get_latest_asset_check_evaluation_record(key).evaluation


def confirm(home, key):
    with home.ledger.writing() as db:
        review.confirm(db, key, review.Confirmation(reviewer="counsel"))


def work_on(home, key):
    act, policy = Act(key, "counsel"), home.services.settings
    StoredAnswers(home.ledger, key).put("request", "Потайной")
    with home.ledger.writing() as db:
        term_edits.correct(db, act, "party_a", "ООО «Потайной Quillwort»", policy)
        acts.decide(db, act, ["no_force_majeure"], protocols.Verdict.ACCEPTED)
        acts.reword(db, act, "3.1", "Потайная редакция.")
    confirm(home, key)
    with home.ledger.writing() as db:
        duty = obligations.add(db, key, "counsel", "Quillworts apply")
        obligations.reject(db, obligations.Actor(duty.id, "counsel"), "Потайная причина")
    earlier_versions(home.ledger, key)


def elected_letter(home):
    """A side letter with a term that was ruled on, reworded, offered and elected."""
    fund = ExampleFund(home, "Farrowgate")
    text = (ROOT / "examples/fund/Castellane.txt").read_bytes().replace(b"yearly", b"yearly quillwort")
    home.instance.add_dynamic_partitions("documents", home.ids())
    home.finish(key := home.add(text, "Quillwort letter.txt", fund=FUND, kind="isl"))
    confirm(home, key)
    fund.do(entries.approve_wording, "Castellane:2", None)
    fund.do(entries.rule, "Farrowgate", "Castellane:2", True, "It says: a yearly quillwort report")
    fund.do(elect, fund.issue("Farrowgate").id, Election(items=(1,), received=DAY))
    return key


def test_no_byte_of_deleted_documents_stays_while_the_server_runs(each_home):
    home, port, dagster_port = each_home, free_port(), free_port()
    letter = elected_letter(home)
    serve = [*COMMAND, "serve", "--port", port, "--dagster-port", dagster_port]
    with running(serve, dagster_port, home.folder / "log") as server:
        files = {
            "Потайной договор.txt": SECRET,
            "Quillwort note.txt": NO_TERMS,
            "Потайной звук.txt": samples.SOUND,
            "other.txt": samples.risky(2),
        }
        upload = {"file": ("all.zip", samples.archive(files))}
        assert httpx.post(f"http://127.0.0.1:{port}/documents", files=upload, timeout=60).status_code == 202

        def at_rest():
            runs = home.instance.get_runs()
            return len(home.ids()) == 6 and not home.ids("queued") and all(run.is_finished for run in runs)

        wait_for(at_rest, seconds=240, every=1)
        doomed = [key for key in home.ids() if has_marker(key.encode())]
        others = [key for key in home.ids() if key not in doomed]
        [contract] = [key for key in doomed if "dogovor" in key]
        selection = [{"path": [Stage.RAW_DOCUMENT.value]}]
        assert server.backfill([contract, others[1]], assetSelection=selection) == "COMPLETED_SUCCESS"
        work_on(home, contract)
        home.materialise(others[0])  # Its checks name the note, which it has nothing else to do with.
        before = home.partitions(*others)
        holders = {"ledger.db", "event_log.db", "runs.db", "schedules.db"}
        if home.services.settings.on_postgres:
            holders = {"fund_acts", "asset_check_executions", "job_ticks", "bulk_actions", "asset_keys"}
        assert (len(doomed), letter in doomed, holders - marked(home)) == (4, True, set())

        done = home.command("delete", *doomed, "--force")
        assert (done.returncode, marked(home)) == (0, set()), done.stderr
        assert (home.ids(), home.partitions(*others)) == (others, before)
        assert sorted(home.instance.get_dynamic_partitions("documents")) == sorted(others)
        assert check(home, "raw_document", "every_file_accounted_for").passed
        shown = server.ask(
            """{ partitionBackfillsOrError { ... on PartitionBackfills { results { status numPartitions
                assetBackfillData { assetBackfillStatuses { __typename } } } } } }"""
        )
        assert [backfill["status"] for backfill in shown["results"]] == ["COMPLETED_SUCCESS"]
        home.file("home/inbox/next.txt", samples.risky(3))
        wait_for(lambda: list(home.partitions().values())[2:] == ["MMMMM"], seconds=240, every=1)
    assert marked(home) == set()


def test_what_an_earlier_deletion_left_is_cleared(home):
    key, kept = home.add(NO_TERMS, "Потайной.txt"), home.add(samples.risky())
    home.finish(kept)
    home.finish(key)
    home.materialise(kept, stages=["review_drafts"])
    for run in home.instance.get_runs():  # As the first release did it.
        if key in requests.documents_of(run):
            home.instance.delete_run(run.run_id)
    home.instance.delete_dynamic_partition("documents", key)
    with home.ledger.writing() as db:
        home.services.store.delete(deletion.delete(db, key, force=False))
    assert marked(home) >= {"ledger.db", "event_log.db"}
    runs = home.instance.get_run_ids()

    assert (home.command("delete").returncode, home.command("delete", kept, "--leftovers").returncode) == (
        2,
        2,
    )
    assert (home.command("delete", "--leftovers").returncode, marked(home)) == (0, set())
    assert (home.instance.get_run_ids(), home.partitions()) == (runs, {kept: "MMMMM"})
    latest = home.instance.get_latest_materialization_event(dg.AssetKey("extracted_text"))
    assert latest.asset_materialization.partition == kept
    assert check(home, "prescreen_results", "fields_found").passed


def test_an_instance_of_the_users_own_is_cleared_with_its_compute_logs(home):
    config = home.file("home/own/dagster.yaml", b"telemetry: {enabled: false}")
    home.set(DAGSTER_HOME=config.parent)
    key, kept = home.add(samples.SOUND, "Потайной.txt"), home.add(samples.risky())
    home.finish(key)
    home.finish(kept)  # Its check over the archive names the failed file.
    for run_id in home.instance.get_run_ids():
        home.file(f"home/own/storage/{run_id}/compute_logs/captured.err", key.encode())
    assert marked(home) >= {"index.db", "captured.err"}
    assert (home.command("delete", key).returncode, marked(home)) == (0, set())
    assert home.partitions() == {kept: "MMMMM"}


def test_a_neighbours_failure_still_shows_when_an_assets_only_result_is_deleted(home):
    key, failed = home.add(SECRET), home.add(samples.SOUND)
    home.finish(key, failed)
    assert home.command("delete", key).returncode == 0
    assert (home.partitions(), marked(home)) == ({failed: "MF---"}, set())
    assert home.command("doctor").returncode == 0


def test_a_neighbour_that_waits_for_the_model_server_does_not_hold_up_the_deletion(home, monkeypatch):
    monkeypatch.setattr(local_runs, "_PATIENCE", timedelta(0))
    with ModelServer() as server:
        home.set(**server.variables())
        server.script = loading()
        key, waiting, done = home.add(NO_TERMS), home.add(samples.risky()), home.add(samples.harmless())
        home.finish(key, waiting, done)
        assert waiting in home.ids("queued")
        deleted = home.command("delete", key)
        assert (deleted.returncode, "trying again" in deleted.stderr) == (0, False)
        assert home.partitions() == {waiting: "MMM--", done: "MMMMM"}
        server.script = None
        assert home.command("resume").returncode == 0
    assert home.partitions(waiting) == {waiting: "MMMMM"}


def test_a_waiting_run_goes_on_without_the_deleted_document(home):
    key, kept = home.add(SECRET, "Потайной.txt"), home.add(samples.risky(2))
    location = RegisteredCodeLocationOrigin("contract_assets")
    run = create_run_for_test(
        home.instance,
        job_name="process_documents",
        run_config=requests.run_config([key, kept]),
        status=dg.DagsterRunStatus.QUEUED,
        remote_job_origin=RemoteJobOrigin(
            RemoteRepositoryOrigin(location, "repository"), "process_documents"
        ),
    )
    assert (home.command("delete", key).returncode, marked(home)) == (0, set())
    alias, other = requests.documents_of(home.instance.get_run_by_id(run.run_id))
    assert (alias.startswith("deleted-"), other) == (True, kept)


def test_a_file_name_goes_from_a_failed_ticks_message(home):
    key = home.done(SECRET, "Потайной «1».txt")
    error = SerializableErrorInfo("OSError: 'inbox/Потайной «1».txt'", [], "OSError")
    failed = TickData("origin", "inbox_folder", InstigatorType.SENSOR, TickStatus.FAILURE, 1.0, error=error)
    home.instance.create_tick(failed._replace(selector_id="selector"))
    assert "schedules.db" in marked(home)
    assert (home.command("delete", key).returncode, marked(home)) == (0, set())
    [tick] = home.instance.get_ticks("origin", "selector")
    assert tick.error.message == "OSError: 'inbox/[deleted]'"


def test_a_document_that_a_sensor_has_just_asked_for_is_busy(home):
    key = home.add(SECRET)
    with home.ledger.writing() as db:
        queue.mark_requested(db, [key])
    with pytest.raises(Failure, match="busy"):
        erase(home.services, home.instance, [key], force=False)
    assert home.ids() == [key]


def test_a_document_that_could_not_be_deleted_gets_its_history_back(home, monkeypatch):
    home.finish(key := home.add(SECRET))

    def store_is_down(*_):
        raise Failure.environment("store_unavailable", "Down.")

    monkeypatch.setattr(erasure, "erase_from_inboxes", store_is_down)
    with pytest.raises(Failure, match="store_unavailable"):
        erase(home.services, home.instance, [key], force=False)
    home.finish(key)
    assert home.partitions() == {key: "MMMMM"}


def test_an_interrupted_deletion_is_finished_by_the_next(home, monkeypatch):
    key, other, kept = (
        home.done(SECRET, "Потайной.txt"),
        home.done(samples.risky(2)),
        home.done(samples.harmless()),
    )
    home.instance.report_runless_asset_event(
        dg.AssetObservation("raw_document", partition=kept, metadata={"like": key})
    )
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(erasure, "_clear_mentions", lambda *_: 1 / 0)
        erase(home.services, home.instance, [key], force=False)
    erase(home.services, home.instance, [other], force=False)
    erasure.compact(home.services, home.instance)
    assert (home.ids(), marked(home)) == ([kept], set())


def test_an_id_is_not_found_inside_another():
    ids, kept = mentions.Ids(["lease-0123456789ab"]), f"new-lease-0123456789ab lease-0123456789ab{'c' * 52}"
    assert not ids.are_in(kept)
    assert "lease" not in ids.replaced_in(r'"lease-0123456789ab", "Failed:\nlease-0123456789ab."')


def test_a_reader_that_keeps_deleted_words_in_the_file_is_reported(home, monkeypatch):
    key, file = home.done(SECRET), home.folder / "home/ledger.db"
    monkeypatch.setattr(compaction, "_PATIENCE_SECONDS", 0)
    with closing(sqlite3.connect(file, isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM documents").fetchall()
        erase(home.services, home.instance, [key], force=False)
        with pytest.raises(Failure, match="not_compacted"):
            erasure.compact(home.services, home.instance)
    assert marked(home) == {"ledger.db"}
    erasure.compact(home.services, home.instance)
    assert marked(home) == set()


def test_live_clauses_need_force_and_another_funds_copy_keeps_its_bytes(each_home):
    key, twin = each_home.done(samples.risky(), fund="alpha"), each_home.done(samples.risky(), fund="beta")
    confirm(each_home, key)
    refused = each_home.command("delete", twin, key, "--yes")
    assert (refused.returncode, "has_live_clauses" in refused.stderr, len(each_home.ids())) == (1, True, 2)
    done = each_home.command("delete", key, "--force")
    assert (done.returncode, f"also taken in as: {twin}." in done.stdout) == (0, True)
    assert ("Postgres keeps" in done.stdout) == each_home.services.settings.on_postgres
    assert (each_home.ids(), each_home.rows(tables.clauses)) == ([twin], [])
    assert each_home.services.store.get(each_home.document(twin).sha256) == samples.risky()


def test_a_mails_attachments_stay_and_are_named(home):
    home.finish(mail := home.add(samples.mail({"inside.txt": samples.harmless()}), "mail.eml"))
    [inside] = home.record(mail).attachments
    assert (
        f"attachments are documents of their own, and stay: {inside}." in home.command("delete", mail).stdout
    )
    assert home.partitions() == {inside: "MMMMM"}


@pytest.mark.parametrize(
    ("typed", "options", "is_asked", "is_deleted"),
    [("\n", [], True, False), ("y\n", [], True, True), ("n\n", ["--yes"], False, True)],
)
def test_a_terminal_is_shown_the_documents_and_asked(home, typed, options, is_asked, is_deleted):
    key = home.done(samples.harmless(), "Аренда.txt", mode="fast")
    confirm(home, key)
    keyboard, terminal = pty.openpty()
    os.write(keyboard, typed.encode())
    process = home.start("delete", "a", "--force", *options, stdin=terminal)
    _, said = process.communicate(timeout=300)
    os.close(keyboard)
    os.close(terminal)
    assert (f"{key}  Аренда.txt  a confirmation\nDelete this document" in said) == is_asked
    assert (process.returncode, home.ids()) == ((0, []) if is_deleted else (1, [key]))
