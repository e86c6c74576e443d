"""A background thread that keeps the search index up to date while the server runs."""

import gc
import logging
import threading
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI

from contract_assets.features.search.queries import full_text
from contract_assets.ledger.database import Ledger
from contract_assets.messages.failures import Failure

_IDLE_SECONDS = 3
_BUSY_SECONDS = 0.05  # Between batches, so that pages and the pipeline get their turn.
_log = logging.getLogger(__name__)


@asynccontextmanager
async def keeping_index(app: FastAPI) -> AsyncIterator[None]:
    # Objects loaded at start-up live for good. Exempting them from garbage collection speeds up long pages.
    gc.freeze()
    stop = threading.Event()
    thread = threading.Thread(target=_keep, args=(app.state.services.ledger, stop), daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join(5)
        gc.unfreeze()


def _keep(ledger: Ledger, stop: threading.Event) -> None:
    pause = 0.0
    while not stop.wait(pause):
        try:
            started = time.monotonic()
            is_busy = full_text.INDEX.catch_up(ledger)
            # An idle check scans every document, so wait 50 times as long as it took, up to 30 seconds.
            idle = min(max(_IDLE_SECONDS, 50 * (time.monotonic() - started)), 30)
            pause = _BUSY_SECONDS if is_busy else idle
        except Failure as failure:
            _log.warning("The search index waits: %s", failure)
            pause = _IDLE_SECONDS * 10
