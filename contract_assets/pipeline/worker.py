"""A worker process: it runs the calls that its parent sends, so that a crash affects only one document."""

import resource
import signal
import sys
from multiprocessing.connection import Connection

from contract_assets.extraction.models import NeedsOcr
from contract_assets.messages.failures import classify, trace_of
from contract_assets.system.garbage_collector import collect_rarely
from contract_assets.system.pacing import PagesRead, pacer
from contract_assets.system.parent_watchdog import die_with

_MEMORY_BYTES = 4 * 2**30


def main() -> None:
    collect_rarely()
    parent = Connection(int(sys.argv[1]))
    die_with(int(sys.argv[2]))
    _, ceiling = resource.getrlimit(resource.RLIMIT_DATA)
    if sys.platform == "linux" and ceiling == resource.RLIM_INFINITY:
        resource.setrlimit(resource.RLIMIT_DATA, (_MEMORY_BYTES, ceiling))

    def ask_parent(pages: PagesRead) -> int:
        parent.send(pages)
        return int(parent.recv())

    pacer.set(ask_parent)
    while True:
        try:
            function, arguments, seconds = parent.recv()
        except EOFError:
            return
        # The parent ends a call that overruns. The alarm is for one that hangs after the parent died.
        signal.alarm(int(seconds) + 30)
        try:
            parent.send((function(*arguments), None, None))
        except NeedsOcr as signal_:
            parent.send((None, signal_, None))
        except Exception as error:
            parent.send((None, classify(error), trace_of(error)))
        signal.alarm(0)


if __name__ == "__main__":
    main()
