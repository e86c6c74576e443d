"""A production set-up on this machine, and its three entrances."""

import os
import random
import subprocess
import threading
from collections import Counter
from contextlib import ExitStack, contextmanager

import httpx

from contract_assets.messages.failures import Failure
from tests import model_server
from tests.home import COMMAND
from tests.servers import Minio, Postgres, free_port, wait_for
from tests.serving import running

MODEL_TIMEOUT = 4


class SmallMinio(Minio):
    """On a disk of its own that can really be filled. Only root may mount one."""

    has_own_disk = False

    def prepare(self):
        (self.folder / "data").mkdir()
        if os.geteuid() == 0:
            mount = ["mount", "-t", "tmpfs", "-o", "size=512m", "tmpfs", self.folder / "data"]
            self.has_own_disk = subprocess.run(mount).returncode == 0

    def __exit__(self, *_):
        self.stop()
        if self.has_own_disk:
            subprocess.run(["umount", self.folder / "data"], check=True)
        super().__exit__()


class MoodyModel:
    """Times out or answers 429 or 500 for one document in five, twice at most: no dead letter is due."""

    def __init__(self, seed):
        self.seed, self.tries, self.faults = seed, Counter(), Counter()
        self.on_request, self.is_loading = None, False
        self._lock = threading.Lock()

    def __call__(self, asked):
        if self.is_loading:
            self.faults["503"] += 1
            return model_server.loading()
        with self._lock:
            hook, self.on_request = self.on_request, None
            self.tries[asked.text] += 1
        if hook:
            return hook()
        luck = random.Random(f"{self.seed}{asked.text}")
        if luck.random() > 0.2 or self.tries[asked.text] > luck.choice([1, 1, 2]):
            return None
        fault = ("429", "500", "timeout")[self.faults.total() % 3]
        self.faults[fault] += 1
        if fault == "timeout":
            return model_server.says(delay=MODEL_TIMEOUT + 1)
        return model_server.rate_limited(retry_after=1) if fault == "429" else model_server.server_error()


class Stack:
    def __init__(self, home, postgres, s3, model, servers, port):
        self.home, self.postgres, self.s3, self.model, self.servers = home, postgres, s3, model, servers
        self.url = f"http://127.0.0.1:{port}"

    def upload(self, name, data):
        """As a patient client does: again until it is accepted. Returns the status."""

        def accepted():
            status = httpx.post(
                f"{self.url}/documents", files={"file": (name, data)}, timeout=120
            ).status_code
            assert status in (200, 202, 503), status
            return status != 503 and status

        return wait_for(accepted, seconds=300, every=1, tolerate=httpx.TransportError)

    def drop_in_folder(self, name, data):
        self.home.file(f"home/inbox/{name}", data)

    def put_on_s3(self, name, data):
        place = {"Bucket": os.environ["CONTRACTS_S3_BUCKET"], "Key": f"inbox/{name}"}
        wait_for(
            lambda: self.s3.client().put_object(**place, Body=data), seconds=300, every=1, tolerate=Exception
        )

    def wait_for(self, condition, seconds=600, every=0.2):
        """For something that the ledger shows, which may be down meanwhile."""
        return wait_for(condition, seconds, every, tolerate=Failure)


@contextmanager
def started_stack(home, seed):
    with ExitStack() as stack:
        postgres, s3 = stack.enter_context(Postgres()), stack.enter_context(SmallMinio())
        model = MoodyModel(seed)
        home.set(
            **stack.enter_context(model_server.ModelServer(model)).variables(),
            **s3.new_bucket(),
            CONTRACTS_DATABASE_URL=postgres.new_database(),
            CONTRACTS_LLM_TIMEOUT_SECONDS=MODEL_TIMEOUT,
            CONTRACTS_RETRY_SECONDS=0.5,
            CONTRACTS_SWEEP_QUEUED_MINUTES=0.5,
            CONTRACTS_SWEEP_WORKING_MINUTES=0.25,
            CONTRACTS_INBOX_SETTLE_SECONDS=1,
            CONTRACTS_LOG_LEVEL="WARNING",
        )
        stack.callback(home.close)
        port, dagster_port = free_port(), free_port()
        command = [*COMMAND, "serve", "--port", port, "--dagster-port", dagster_port]
        servers = stack.enter_context(running(command, dagster_port, home.folder / "serve.log"))
        yield Stack(home, postgres, s3, model, servers, port)
