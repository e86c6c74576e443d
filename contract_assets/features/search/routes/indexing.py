"""Keeping the search index up to date for as long as the server runs."""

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
    # What is loaded by now stays for good. Walking it in every full collection slowed a long contract's page.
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
            is_busy = full_text.catch_up(ledger)
            # Finding nothing means looking at every document, which may take a fiftieth of the time.
            pause = (
                _BUSY_SECONDS if is_busy else min(max(_IDLE_SECONDS, 50 * (time.monotonic() - started)), 30)
            )
        except Failure as failure:
            _log.warning("The search index waits: %s", failure)
            pause = _IDLE_SECONDS * 10
