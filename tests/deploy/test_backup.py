"""The commands of docs/backup.md, run as they stand there."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import dagster as dg
import pytest

from contract_assets.ledger import claims, documents, queue, tables
from contract_assets.ledger.states import Lane, Stage
from tests import samples
from tests.programs import ROOT, program

pytestmark = pytest.mark.integration


def documented(heading):
    """The section's two blocks: the backup and the restore."""
    section = (ROOT / "docs/backup.md").read_text("utf-8").split(f"## {heading}\n")[1].split("\n## ")[0]
    return re.findall(r"```sh\n(.*?)```", section, re.DOTALL)


def run(block, backup, *programs, succeeds=True):
    folders = [Path(sys.executable).parent, *(Path(program(name)).parent for name in programs)]
    path = os.pathsep.join([*map(str, folders), os.environ["PATH"]])
    variables = {"BACKUP": str(backup), "PATH": path, "RCLONE_CONFIG": os.devnull}
    done = subprocess.run(
        ["sh", "-ec", block], env=os.environ | variables, capture_output=True, text=True, timeout=300
    )
    assert (done.returncode == 0) == succeeds, done.stdout + done.stderr


def catch_at_work(home):
    """A document and a run as they are in the middle of a stage."""
    key = home.add(samples.risky(9))
    job = home.definitions.resolve_job_def("replay_dead_letters")
    run_id = home.instance.create_run_for_job(job, status=dg.DagsterRunStatus.STARTED).run_id
    with home.ledger.writing() as db:
        queue.mark_requested(db, [key])
        assert claims.claim(db, documents.get(db, key), Stage.RAW_DOCUMENT, Lane.QUICK, run_id)
    return key, run_id


def state_of(home, ids):
    return {
        "records": [home.record(key) for key in ids],
        "attempts": [home.attempts(key) for key in ids],
        "commitments": home.rows(tables.commitments),
        "bytes": {sha256: home.services.store.get(sha256) for sha256 in home.services.store.hashes()},
        "partition keys": home.instance.get_dynamic_partitions("documents"),
        "partitions": home.partitions(*ids),
        "runs": home.instance.get_run_ids(),
    }


def survives(home, backup, lose_everything, heading, *programs):
    back_up, restore = documented(heading)
    home.import_register(samples.REGISTER)
    ids = [home.add(data) for data in (samples.risky(), samples.harmless(), samples.SOUND)]
    home.finish(*ids)
    caught, run_id = catch_at_work(home)
    before = state_of(home, ids)
    assert list(before["partitions"].values()) == ["MMMMM", "MMMMM", "MF---"]

    run(back_up, backup, *programs)  # With the databases open, as under a running server.
    home.close()
    shutil.rmtree(home.folder / "home")
    lose_everything()
    run(restore, backup, *programs)  # It ends with `contracts doctor`.

    assert state_of(home, ids) == before
    assert home.instance.get_run_by_id(run_id).is_finished
    assert (home.document(caught).status, home.document(caught).requested_at) == ("queued", None)
    home.finish(caught)
    assert home.partitions(caught) == {caught: "MMMMM"}


def test_a_home_with_sqlite_comes_back_as_it_was(home):
    waiting = home.file("home/inbox/Ещё не взят.txt", samples.risky(5))
    backup = home.folder / "Anna's копия"
    survives(home, backup, lambda: None, "A home with SQLite", "sqlite3")
    assert waiting.read_bytes() == samples.risky(5)


@pytest.mark.parametrize(
    ("heading", "variables"),
    [
        ("A home with SQLite", {"CONTRACTS_S3_BUCKET": "contracts"}),
        ("A home with SQLite", {"CONTRACTS_DATABASE_URL": "sqlite:///elsewhere.db"}),
        ("Postgres and S3", {"CONTRACTS_DATABASE_URL": "postgresql://127.0.0.1:9/contracts"}),
    ],
)
def test_a_block_that_would_miss_the_ledger_or_the_files_makes_no_backup(home, heading, variables):
    home.finish(home.add(samples.harmless()))
    home.set(**variables)
    run(documented(heading)[0], home.folder / "backup", "sqlite3", succeeds=False)
    assert not (home.folder / "backup").exists()


def test_a_missing_ledger_is_not_backed_up_as_an_empty_one(home):
    home.finish(home.add(samples.harmless()))
    home.close()
    (home.folder / "home/ledger.db").unlink()
    run(documented("A home with SQLite")[0], home.folder / "backup", "sqlite3", succeeds=False)


def test_postgres_and_s3_come_back_as_they_were(home, postgres, minio):
    bucket, key = minio.new_bucket(), "inbox/Ещё не взят.txt"
    home.set(CONTRACTS_DATABASE_URL=postgres.new_database(), S3_SERVER_SIDE_ENCRYPTION="True", **bucket)
    waiting = home.file("home/inbox/Ждёт.txt", samples.risky(6))
    minio.client().put_object(Bucket=bucket["CONTRACTS_S3_BUCKET"], Key=key, Body=samples.risky(5))
    restored = f"{bucket['CONTRACTS_S3_BUCKET']}-restored"

    def move():
        home.set(CONTRACTS_DATABASE_URL=postgres.new_database(), CONTRACTS_S3_BUCKET=restored)

    survives(home, home.folder / "backup", move, "Postgres and S3", "pg_dump", "rclone")
    back = minio.client().get_object(Bucket=restored, Key=key)
    assert (back["Body"].read(), back["ServerSideEncryption"]) == (samples.risky(5), "AES256")
    assert waiting.read_bytes() == samples.risky(6)
