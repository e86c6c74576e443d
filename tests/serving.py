"""Dagster's real servers, under `contracts serve` or `dagster dev`, as a test drives them."""

import os
import signal
import subprocess
from contextlib import contextmanager, suppress

import httpx
import psutil

from tests.servers import wait_for


class Running:
    def __init__(self, process, dagster_port, token=None):
        self.process, self.dagster_url = process, f"http://127.0.0.1:{dagster_port}"
        self._headers = {"Authorization": f"Bearer {token}"} if token else {}

    def ask(self, query, **variables):
        """What Dagster's UI would ask its server."""
        answer = httpx.post(
            f"{self.dagster_url}/graphql",
            json={"query": query, "variables": variables},
            headers=self._headers,
            timeout=60,
        )
        assert "errors" not in answer.json(), answer.text
        return next(iter(answer.json()["data"].values()))

    def wait_until_loaded(self):
        wait_for(lambda: self.ask("{ assetNodes { id } }"), seconds=240, every=1, tolerate=httpx.HTTPError)

    def launch_backfill(self, keys, **selection):
        """As the UI does."""
        return self.ask(
            """mutation($params: LaunchBackfillParams!) { launchPartitionBackfill(backfillParams: $params) {
                ... on LaunchBackfillSuccess { backfillId } ... on PythonError { message } } }""",
            params={"partitionNames": keys, **selection},
        )

    def backfill(self, keys, **selection):
        """Launch one, and return its final status."""
        launched = self.launch_backfill(keys, **selection)
        query = """query($id: String!) { partitionBackfillOrError(backfillId: $id) {
            ... on PartitionBackfill { status } } }"""

        def ended():
            status = self.ask(query, id=launched["backfillId"])["status"]
            return status != "REQUESTED" and status

        return wait_for(ended, seconds=300, every=1)

    def family(self):
        return family_of(self.process)


def family_of(process):
    return [psutil.Process(process.pid), *psutil.Process(process.pid).children(recursive=True)]


def listening(processes):
    """The TCP ports on which these processes listen."""
    sockets = (socket for process in processes for socket in process.net_connections())
    return {socket.laddr.port for socket in sockets if socket.status == psutil.CONN_LISTEN}


def still_running(processes):
    alive = []
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            alive += [process] if process.is_running() and process.status() != "zombie" else []
    return alive


@contextmanager
def running(command, dagster_port, log, **options):
    with started(command, log, **options) as process:
        servers = Running(process, dagster_port)
        servers.wait_until_loaded()
        yield servers


@contextmanager
def started(command, log, **options):
    with log.open("ab") as output:
        process = subprocess.Popen(
            list(map(str, command)), stdout=output, stderr=output, process_group=0, **options
        )
    try:
        yield process
    finally:
        if process.poll() is None:
            family = family_of(process)
            os.killpg(process.pid, signal.SIGINT)
            with suppress(subprocess.TimeoutExpired):
                process.wait(30)
            for member in still_running(family):
                member.kill()
        print(log.read_text(errors="replace")[-6000:])
