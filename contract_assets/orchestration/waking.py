"""Dagster's daemon, with sensors that sleep until an alarm finds work for them.

The stock daemon looks at sensors every five seconds, and each tick costs some hundred times an alarm's look.
A woken sensor ticks at once, and the runs that it asks for leave the queue at once.
"""

import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import dagster as dg

from contract_assets.orchestration import dagster_internals as internals
from contract_assets.orchestration.dagster_internals import load

_STOCK_SECONDS = 5  # The pace of a sensor whose alarm keeps ringing.
_LONGEST_SLEEP_SECONDS = 300
_RELOAD_SECONDS = 240  # The definitions change only when the code server restarts, and a ping shows that.
_LARGEST_SHARE = 0.02  # Of a core, for one alarm. Only a long queue makes a look cost so much.


class Alarm(NamedTuple):
    sensor: str
    seconds: float  # Between looks.
    has_work: Callable[[], object]


class Alarms:
    """Watches the alarms, each in its own thread, since S3 or a shared folder may hang."""

    def __init__(self, alarms: Sequence[Alarm]) -> None:
        self.bell = threading.Event()
        self._alarms = alarms
        self._rang_at = {alarm.sensor: time.time() for alarm in alarms}

    def start(self) -> None:
        for alarm in self._alarms:
            threading.Thread(target=_sleep_through, args=(self.pauses(alarm),), daemon=True).start()

    def pauses(self, alarm: Alarm) -> Iterator[float]:
        """Look, and yield the seconds until the next look. An alarm that keeps ringing slows down."""
        pause = alarm.seconds
        while True:
            began = time.thread_time()
            try:
                rings = alarm.has_work()
            except Exception:  # The sensor meets the same fault, and its tick shows it.
                rings = True
            if rings:
                self._rang_at[alarm.sensor] = time.time()
                self.bell.set()
            affordable = (time.thread_time() - began) / _LARGEST_SHARE
            yield max(alarm.seconds, min(max(pause if rings else 0, affordable), _STOCK_SECONDS))
            pause = min(pause * 2, _STOCK_SECONDS) if rings else alarm.seconds

    def is_asleep(self, sensor: str, since_last_tick: float | None) -> bool | None:
        """Whether no alarm has rung since the sensor's last tick began. None if it has no alarm."""
        if sensor not in self._rang_at:
            return None
        since_ring = time.time() - self._rang_at[sensor]
        return since_last_tick is not None and since_last_tick < min(since_ring, _LONGEST_SLEEP_SECONDS)


def _sleep_through(pauses: Iterator[float]) -> None:
    for pause in pauses:
        time.sleep(pause)


def run_daemon(instance: dg.DagsterInstance, workspace: Path, alarms: Alarms) -> None:
    """Run the daemon as `dagster-daemon run` does, until Ctrl-C."""
    _let_sensors_sleep(alarms)
    internals.replace(internals.CODE_RELOAD_SECONDS, _RELOAD_SECONDS)
    with (
        suppress(KeyboardInterrupt),
        internals.capture_interrupts(),
        load(internals.DAEMON_CONTROLLER)(
            instance,
            load(internals.WORKSPACE_FILE)([str(workspace)]),
            gen_daemons=lambda _: _daemons(instance, alarms.bell),
            log_level="warning",
            log_format="json",
        ) as controller,
    ):
        alarms.start()
        controller.check_daemon_loop()


def _let_sensors_sleep(alarms: Alarms) -> None:
    stock, since_last_tick = load(internals.IS_TOO_SOON), load(internals.SINCE_LAST_TICK)

    def is_too_soon(state: Any, sensor: Any, *arguments: Any, **options: Any) -> Any:
        is_asleep = alarms.is_asleep(sensor.name, since_last_tick(state))
        return stock(state, sensor, *arguments, **options) if is_asleep is None else is_asleep

    for name in (internals.IS_TOO_SOON, internals.IS_TOO_SOON_FOR_AUTOMATION):
        internals.replace(name, is_too_soon)


def _daemons(instance: dg.DagsterInstance, bell: threading.Event) -> list[Any]:
    """The instance's daemons. Those of the sensors and of the run queue get loops that can be woken."""
    daemons = {daemon.daemon_type(): daemon for daemon in load(internals.STOCK_DAEMONS)(instance)}
    sensors, ticked = daemons["SENSOR"], threading.Event()
    ticks: dict[str, Future[Any]] = {}

    def tick(context: Any) -> Iterator[Any]:
        before = set(ticks.values())
        pools = sensors._threadpool_executor, sensors._submit_threadpool_executor
        yield from load(internals.TICK_DUE_SENSORS)(context, sensors._logger, *pools, ticks)
        for future in set(ticks.values()) - before:
            future.add_done_callback(after_tick)

    def after_tick(_: object) -> None:
        ticked.set()
        bell.set()  # The sensor's alarm may have rung again during the tick.

    sensors.core_loop = _woken_by(bell, _STOCK_SECONDS, tick)
    if queue := daemons.get("QUEUED_RUN_COORDINATOR"):
        queue.core_loop = _woken_by(ticked, queue.interval_seconds, queue.run_iteration)
    return list(daemons.values())


def _woken_by(event: threading.Event, seconds: float, work: Callable[[Any], Iterator[Any]]) -> Any:
    """A daemon's loop. Dagster stops it at a `yield`, and starts it anew after an exception."""

    def loop(context: Any, _stopping: threading.Event) -> Iterator[Any]:
        while True:
            event.clear()
            yield from work(context)
            deadline = time.monotonic() + seconds
            yield None
            while (left := deadline - time.monotonic()) > 0 and not event.wait(min(left, 1)):
                yield None

    return loop
