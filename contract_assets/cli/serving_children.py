"""The entry points of two processes that `contracts serve` starts: Dagster's daemon and the warm process."""

import sys
from contextlib import closing
from functools import partial
from pathlib import Path

from contract_assets.orchestration.dagster_internals import capture_interrupts, configure_loggers
from contract_assets.orchestration.instance import open_instance
from contract_assets.resources.opening import open_services
from contract_assets.settings import load_settings
from contract_assets.system.garbage_collector import collect_rarely
from contract_assets.system.logs import log_as_json


def daemon() -> None:
    """Its argument is Dagster's workspace file."""
    from contract_assets.orchestration.waking import Alarms, run_daemon
    from contract_assets.sensors.alarms import alarms_of

    settings = load_settings()
    with closing(open_services(settings)) as services, open_instance(settings) as instance:
        run_daemon(instance, Path(sys.argv[1]), Alarms(alarms_of(services, instance)))


def warm_process() -> None:
    """Its argument is its socket. It ends, to be started anew, after a failed run or a change of rules."""
    from contract_assets.jobs.documents import job_around
    from contract_assets.ledger.states import Lane
    from contract_assets.orchestration import warm_runs
    from contract_assets.pipeline import liveness, tasks
    from contract_assets.pipeline.rebuilding import catch_up
    from contract_assets.pipeline.versions import stage_versions

    collect_rarely()
    settings = load_settings()
    configure_loggers(formatter="json", log_level="WARNING")
    log_as_json(settings.log_level)
    with closing(open_services(settings)) as services, open_instance(settings) as instance:
        job = job_around(services)
        services.workers[Lane.QUICK].warm_up(partial(tasks.warm_up, analyses=True, for_many=False), 1)
        with warm_runs.listening(Path(sys.argv[1])) as listener, capture_interrupts():
            while run_id := warm_runs.next_run_id(
                listener, lambda: stage_versions(settings) == services.versions
            ):
                with liveness.alive(settings.home, run_id):
                    catch_up(services.ledger, settings)
                    if not warm_runs.execute(instance, job, run_id):
                        return
