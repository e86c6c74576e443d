"""dagster-celery's run launcher, with only what it cannot do added.

It cannot tell that a worker's machine has died, it cancels a run so that Dagster retries it, and it cannot
keep a run on this machine.
"""

import warnings
from collections.abc import Mapping
from typing import Any, Self

import dagster as dg
from dagster_celery.launcher import CeleryRunLauncher
from dagster_celery.tags import DAGSTER_CELERY_TASK_ID_TAG

from contract_assets.messages import Message
from contract_assets.messages.failures import Failure
from contract_assets.orchestration import celery_heartbeat
from contract_assets.orchestration.celery_config import (
    CELERY_QUEUE,
    MACHINE,
    MANUAL,
    QUEUES,
    broker_url,
    with_certificate_check,
)
from contract_assets.orchestration.dagster_internals import (
    CheckRunHealthResult,
    ConfigurableClassData,
    LaunchRunContext,
    WorkerStatus,
)
from contract_assets.settings import load_settings

# dagster-celery declares its task anew for every run that it launches.
warnings.filterwarnings("ignore", "Task name 'execute_job' is already registered")

_CELERY: dict[str, Any] = {
    # Redis hands an unacknowledged message to a second worker after its visibility timeout, which a run
    # of scans outlasts. So a worker takes a message only when it is free, and acknowledges it at once.
    # Trying again is Dagster's job.
    "task_acks_late": False,
    "worker_disable_prefetch": True,
    "task_ignore_result": True,  # A run's result is in Dagster's storage.
    "worker_max_tasks_per_child": 1,  # Dagster expects a process for each run.
    "broker_connection_retry_on_startup": True,
    "broker_connection_max_retries": None,
}
_ANSWER_SECONDS = 2


class QueueLauncher(CeleryRunLauncher):
    """It has no config, since the broker's URL is one of our settings."""

    def __init__(self, url: str, inst_data: ConfigurableClassData | None = None) -> None:
        url = with_certificate_check(url)
        super().__init__(default_queue=MANUAL, broker=url, config_source=_CELERY, inst_data=inst_data)
        self._url = url

    @classmethod
    def config_type(cls) -> Any:
        return {}

    @classmethod
    def from_config_value(cls, inst_data: ConfigurableClassData, config_value: Mapping[str, Any]) -> Self:
        return cls(broker_url(load_settings()), inst_data)

    def launch_run(self, context: LaunchRunContext) -> None:
        if MACHINE in context.dagster_run.tags:
            self._local_launcher().launch_run(context)
        else:
            super().launch_run(context)

    def terminate(self, run_id: str) -> bool:
        """Cancel a run. It is marked as canceling first, or Dagster would see a failure and retry it."""
        run = self._instance.get_run_by_id(run_id)
        if run and MACHINE in run.tags:
            return bool(self._local_launcher().terminate(run_id))  # type: ignore[no-untyped-call]
        if run is None or run.is_finished or DAGSTER_CELERY_TASK_ID_TAG not in run.tags:
            return False
        self._instance.report_run_canceling(run)
        return super().terminate(run_id)

    def _local_launcher(self) -> dg.DefaultRunLauncher:
        launcher = dg.DefaultRunLauncher()
        launcher.register_instance(self._instance)
        return launcher

    def check_run_worker_health(self, run: dg.DagsterRun) -> CheckRunHealthResult:
        """Fail a run whose heartbeat has expired. Runs that were sent to no queue have no heartbeat."""
        if DAGSTER_CELERY_TASK_ID_TAG in run.tags and celery_heartbeat.is_silent(self._url, run.run_id):
            message = f"The worker has been silent for {celery_heartbeat.SILENCE_SECONDS} s."
            return CheckRunHealthResult(WorkerStatus.FAILED, message)
        return CheckRunHealthResult(WorkerStatus.RUNNING)

    def get_run_worker_debug_info(
        self, run: dg.DagsterRun, include_container_logs: bool | None = True
    ) -> str | None:
        return f"Check that `contracts worker --queues {run.tags.get(CELERY_QUEUE, MANUAL)}` is running."


def check_workers(url: str) -> str:
    """For `contracts doctor`: raise a `Failure` unless every queue has a worker, busy or idle."""
    with QueueLauncher(url).celery as app:
        answers = app.control.inspect(timeout=_ANSWER_SECONDS).active_queues() or {}
    served = {queue["name"] for queues in answers.values() for queue in queues}
    if unserved := ",".join(name for name in QUEUES if name not in served):
        raise Failure.environment("no_worker", Message("orchestration.no_worker", queues=unserved))
    return Message("orchestration.all_served")
