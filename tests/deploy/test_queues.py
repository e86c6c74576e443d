import dagster as dg
import pytest

from tests import samples
from tests.buckets import Bucket
from tests.deploy.test_workers import runs, worker
from tests.home import COMMAND
from tests.programs import program
from tests.servers import Redis, free_port, wait_for
from tests.serving import running


@pytest.mark.integration
def test_zips_are_unpacked_beside_the_sensors_and_workers_do_the_bulk_and_ocr_queues(home, postgres, minio):
    program("tesseract")
    port, dagster_port = free_port(), free_port()
    with Redis() as broker:
        home.set(
            CONTRACTS_DATABASE_URL=postgres.new_database(),
            CONTRACTS_CELERY_BROKER_URL=broker.url,
            CONTRACTS_WORKERS=1,
        )
        Bucket(home, minio).put("inbox/a.zip", samples.archive({"a.txt": samples.risky(1)}))
        typed = [home.add(samples.harmless(number)) for number in range(21)]
        scan = home.add(samples.scan("The Supplier delivers the goods within ten days."), "scan.pdf")
        local = home.file("home/inbox/b.zip", samples.archive({"b.txt": samples.risky(2)}))
        serve = [*COMMAND, "serve", "--port", port, "--dagster-port", dagster_port]
        with running(serve, dagster_port, home.folder / "log"):
            wait_for(lambda: len(home.ids()) == 24 and not local.exists())
            wait_for(lambda: broker.client().llen("bulk") == 1)
            assert (broker.client().llen("manual"), home.ids("queued")) == (0, home.ids())

            with worker(home, "worker", "bulk,ocr"):
                (ocr,) = wait_for(lambda: runs(home, "ocr", dg.DagsterRunStatus.SUCCESS), 300)
                (bulk,) = wait_for(lambda: runs(home, "bulk", dg.DagsterRunStatus.SUCCESS), 300)
    assert set(home.partitions(*typed, scan).values()) == {"MMMMM"}
    assert {attempt.run_id for key in typed for attempt in home.attempts(key)} == {bulk.run_id}
    assert [attempt.run_id for attempt in home.attempts(scan)] == [bulk.run_id, *[ocr.run_id] * 4]
