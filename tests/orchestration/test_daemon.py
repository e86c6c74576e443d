import json
import shutil
import signal
import sys

import dagster as dg
import httpx
import pytest

from contract_assets.ledger.states import Stage
from tests import model_server, samples
from tests.home import COMMAND
from tests.programs import ROOT
from tests.servers import free_port, wait_for
from tests.serving import running, still_running

pytestmark = pytest.mark.integration


def test_dagster_dev_takes_an_inbox_file_to_done_and_backfills_only_what_is_chosen(home):
    ids = [home.add(data) for data in (samples.risky(1), samples.harmless(), samples.risky(2))]
    home.finish(*ids)
    for name in ("workspace.yaml", "dagster.yaml"):
        shutil.copy(ROOT / name, home.folder)
    port, shown = free_port(), ["MMMMM", "MMMMM", "MMMMM", "MMMMM"]
    with running([sys.executable, "-m", "dagster", "dev", "-p", port], port, home.folder / "log") as dagster:
        dropped = home.file("home/inbox/Новый.txt", samples.risky(3))
        wait_for(lambda: list(home.partitions().values()) == shown, seconds=240, every=1)
        assert (len(home.ids("done")), dropped.exists()) == (3, False)

        assets = [{"path": [stage.value]} for stage in Stage]
        assert dagster.backfill([ids[0], ids[2]], assetSelection=assets) == "COMPLETED_SUCCESS"
        assert [len(home.attempts(key)) for key in home.ids()] == [10, 5, 10, 5]

        place = {"repositoryName": "__repository__", "repositoryLocationName": "contract_assets"}
        job = {"partitionSetName": "process_documents_partition_set", "repositorySelector": place}
        assert dagster.backfill([ids[1]], selector=job) == "COMPLETED_SUCCESS"
        assert [len(home.attempts(key)) for key in home.ids()] == [10, 10, 10, 5]
        assert list(home.partitions().values()) == shown


def test_serve_retries_a_transient_failure_by_a_run_retry_and_leaves_no_process_behind(home):
    port, dagster_port, log = free_port(), free_port(), home.folder / "log"
    with model_server.ModelServer(key="a-secret-key") as model:
        home.set(**model.variables())
        model.queue(model_server.server_error())
        with running(
            [*COMMAND, "serve", "--port", port, "--dagster-port", dagster_port], dagster_port, log
        ) as server:
            files = {"file": ("two.zip", samples.archive({f"{n}.txt": samples.risky(n) for n in (1, 2)}))}
            assert (
                httpx.post(f"http://127.0.0.1:{port}/documents", files=files, timeout=60).status_code == 202
            )
            wait_for(lambda: list(home.partitions().values()) == ["MMMMM"] * 2, seconds=240, every=1)
            assert sorted(len(home.attempts(key)) for key in home.ids()) == [5, 6]
            last = home.instance.get_runs(dg.RunsFilter(job_name="process_documents"))[0]
            assert home.instance.get_run_by_id(last.parent_run_id).is_failure

            family = server.family()
            server.process.send_signal(signal.SIGINT)
            assert server.process.wait(60) == 0
            wait_for(lambda: not still_running(family), seconds=5)
    logged = log.read_text()
    ours = [json.loads(line) for line in logged.splitlines() if '"correlation_id"' in line]
    assert {line["correlation_id"] for line in ours} == {
        home.record(key).correlation_id for key in home.ids()
    }
    assert "Could not reach user code server" not in logged and " DEBUG " not in logged
    assert "a-secret-key" not in logged
    assert "Берёзовый" not in logged
