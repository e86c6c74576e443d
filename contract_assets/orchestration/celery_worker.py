"""`contracts worker`: starts a Celery worker for each queue, so that a busy queue cannot starve another."""

import importlib
import logging
import os
import socket
import sys
from collections.abc import Mapping
from contextlib import closing
from typing import Any

from celery import Task, signals  # type: ignore[import-untyped]
from dagster_celery.tasks import create_execute_job_task

from contract_assets.orchestration import celery_heartbeat, recovery
from contract_assets.orchestration.celery_config import broker_url
from contract_assets.orchestration.celery_launcher import QueueLauncher
from contract_assets.orchestration.dagster_internals import (
    EXECUTE_RUN_ARGS,
    capture_interrupts,
    load,
    unpack_value,
)
from contract_assets.orchestration.instance import open_instance
from contract_assets.orchestration.servers import Servers
from contract_assets.pipeline import liveness
from contract_assets.resources.opening import open_services
from contract_assets.settings import Settings, load_settings
from contract_assets.system.logs import log_as_json
from contract_assets.system.parent_watchdog import stop_signals

log = logging.getLogger(__name__)


def work(settings: Settings, runs_by_queue: Mapping[str, int]) -> None:
    """Serve these queues until a signal comes."""
    log_as_json(settings.log_level)
    stop = stop_signals()
    _recover_dead_runs(settings)
    commands = {
        f"{queue} worker": [f"{__name__}:serve_queue", queue, str(runs)]
        for queue, runs in runs_by_queue.items()
    }
    with closing(Servers(commands, settings)) as workers:
        while not stop.wait(0.5):
            workers.restart_the_dead()


def serve_queue() -> None:
    """The entry point of one queue's process. Its arguments are the queue and the runs to do at once."""
    queue, runs = sys.argv[1:]
    importlib.import_module("contract_assets.definitions")  # Once here, not in each run's forked process.
    log_as_json((settings := load_settings()).log_level)
    app = QueueLauncher(broker_url(settings)).celery
    create_execute_job_task(app, base=_Run)  # type: ignore[arg-type]
    signals.setup_logging.connect(_log_celery_as_json)
    signals.worker_ready.connect(lambda **_: log.info("serving the queue %s", queue), weak=False)
    worker = app.Worker(
        hostname=f"{queue}.{os.getpid()}@{socket.gethostname()}",
        queues=[queue],
        # Prefork children may not use multiprocessing. Our worker processes are plain subprocesses.
        pool_cls="prefork",
        concurrency=int(runs),
        quiet=True,
        redirect_stdouts=False,
        without_gossip=True,
        without_mingle=True,
        without_heartbeat=True,
    )
    worker.start()
    sys.exit(worker.exitcode)


class _Run(Task):  # type: ignore[misc]
    """Wraps dagster-celery's task with a heartbeat, a clean stop on a signal, and recovery afterwards."""

    def __call__(self, execute_job_args_packed: Any) -> Any:
        settings = load_settings()
        run_id = unpack_value(execute_job_args_packed, load(EXECUTE_RUN_ARGS)).run_id
        with celery_heartbeat.beating(broker_url(settings), run_id), capture_interrupts():
            try:
                return self.run(execute_job_args_packed)
            finally:
                _recover_dead_runs(settings)


def _recover_dead_runs(settings: Settings) -> None:
    """Free the claims of runs that died on this machine. The sensors run elsewhere and cannot see them."""
    if any(liveness.dead_runs(settings.home)):
        with closing(open_services(settings)) as services, open_instance(settings) as instance:
            recovery.recover_dead_runs(services, instance)


def _log_celery_as_json(**_: Any) -> None:
    logger = logging.getLogger("celery")
    logger.handlers, logger.propagate = logging.getLogger("contract_assets").handlers, False
    logger.setLevel(logging.WARNING)
