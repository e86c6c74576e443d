"""examples/code_location under Dagster's daemon, as docs/build.md describes it."""

import base64
import os
import re
import sys
import zlib

import dagster as dg
import pytest

from tests import samples
from tests.programs import ROOT
from tests.servers import wait_for
from tests.serving import started

# The example, with a sensor that keeps the test waiting less.
HURRIED = """
from contract_assets.sensors.automation import contract_automation
contract_automation._min_interval = 2
from examples.code_location.definitions import defs
"""


def cursors(instance):
    """The automation sensor's cursors, which Dagster compresses."""
    with instance.schedule_storage.connect() as db:
        rows = "SELECT tick_body FROM job_ticks UNION SELECT instigator_body FROM instigators"
        packed = re.findall(r'"0(eJ[\w+/=]+)"', " ".join(db.exec_driver_sql(rows).scalars()))
    return " ".join(zlib.decompress(base64.b64decode(one)).decode() for one in packed)


@pytest.mark.integration
@pytest.mark.parametrize("instance", ["ours", "stock"])
def test_each_new_document_reaches_the_users_assets_and_a_corrupt_one_fails_alone(home, instance):
    if instance == "stock":
        home.set(DAGSTER_HOME=home.file("stock/dagster.yaml", b"telemetry: {enabled: false}\n").parent)
    home.set(DAGSTER_HOME=home.instance.root_directory, CONTRACTS_INBOX_SETTLE_SECONDS=0)
    location, log = home.file("location.py", HURRIED.encode()), home.folder / "log"
    command = [sys.executable, "-c", "from dagster._daemon.cli import main; main()", "run", "-f", location]
    check = dg.AssetCheckKey(dg.AssetKey("totals_by_currency"), "every_total_has_a_currency")

    def made(asset):
        return home.instance.fetch_materializations(dg.AssetKey(asset), limit=99).records

    def is_done():
        register, totals = made("contract_register"), made("totals_by_currency")
        return (
            len(made("term_in_days")) >= 2
            and totals
            and register[0].asset_materialization.metadata["dagster/row_count"].value == 2
            and totals[0].storage_id > register[0].storage_id
            and all(run.is_finished for run in home.instance.get_runs())
        )

    with started(command, log, env=os.environ | {"PYTHONPATH": str(ROOT)}):
        wait_for(lambda: cursors(home.instance), seconds=240, every=1)
        files = {"a.txt": samples.risky(1), "b.docx": b"PK\x03\x04 cut short", "c.txt": samples.risky(2)}
        for name, data in files.items():
            home.file(f"batch/{name}", data)
        (home.folder / "batch").rename(home.folder / "home/inbox/batch")
        wait_for(is_done, seconds=400, every=1)
    good, [bad] = sorted(home.ids("done")), home.ids("failed")
    assert sorted(record.partition_key for record in made("term_in_days")) == good
    assert home.partitions() == {**dict.fromkeys(good, "MMMMM"), bad: "MF---"}
    assert home.checks("extracted_text", "every_page_read") == {
        **dict.fromkeys(good, "SUCCEEDED"),
        bad: "FAILED",
    }
    assert home.instance.get_latest_asset_check_evaluation_record(check).evaluation.passed
    assert [run.job_name for run in home.instance.get_runs() if not run.is_success] == ["failed_document"]
    assert "Warning" not in log.read_text()

    assert bad in cursors(home.instance)
    assert home.command("delete", bad).returncode == 0
    assert bad not in cursors(home.instance)


def test_the_manual_shows_the_examples_code():
    page, code = (ROOT / "docs/build.md").read_text("utf-8"), ROOT / "examples/code_location/definitions.py"
    parts = code.read_text("utf-8").split("\n\n\n")[1:]
    assert [part for part in parts if part.strip() not in page] == []
