"""A watchdog that kills a child process when its parent dies, even by `kill -9`.

`python -m contract_assets.system.parent_watchdog PARENT_ID MODULE:FUNCTION ARGUMENT…` runs a program's entry
point under it.
"""

import os
import pkgutil
import signal
import sys
import threading
import time
from contextlib import suppress


def die_with(parent_id: int) -> None:
    """Kill this process's whole group once the parent is gone. The process must lead its own group."""

    def watch() -> None:
        while os.getppid() == parent_id:
            time.sleep(0.5)
        os.killpg(0, signal.SIGKILL)

    threading.Thread(target=watch, daemon=True).start()


def stop_signals() -> threading.Event:
    """An event that is set by Ctrl-C, by SIGTERM, or by SIGHUP unless `nohup` ignores that."""
    stop = threading.Event()
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, lambda *_: stop.set())
    return stop


if __name__ == "__main__":
    die_with(int(sys.argv.pop(1)))
    with suppress(KeyboardInterrupt):  # Stopped while it was still starting.
        pkgutil.resolve_name(sys.argv.pop(1))()
