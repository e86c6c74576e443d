import pytest

from tests import samples
from tests.buckets import Bucket
from tests.deploy.test_workers import Redis
from tests.home import COMMAND
from tests.servers import free_port, wait_for
from tests.serving import running


@pytest.mark.integration
def test_the_inboxes_archives_are_unpacked_beside_the_sensors_and_not_on_a_worker(home, postgres, minio):
    port, dagster_port = free_port(), free_port()
    with Redis() as broker:
        home.set(CONTRACTS_DATABASE_URL=postgres.new_database(), CONTRACTS_CELERY_BROKER_URL=broker.url)
        Bucket(home, minio).put("inbox/a.zip", samples.archive({"a.txt": samples.risky(1)}))
        assert home.ids() == []
        local = home.file("home/inbox/b.zip", samples.archive({"b.txt": samples.risky(2)}))
        serve = [*COMMAND, "serve", "--port", port, "--dagster-port", dagster_port]
        with running(serve, dagster_port, home.folder / "log"):
            wait_for(lambda: len(home.ids()) == 2 and not local.exists())
        assert broker.client().llen("manual") == 0
