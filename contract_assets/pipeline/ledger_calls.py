"""Shares work on the ledger out among the worker processes, each with a connection of its own."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache
from typing import NamedTuple, TypeVar

from contract_assets.ledger.database import Ledger
from contract_assets.ledger.states import Lane
from contract_assets.messages.failures import Failure, FailureClass
from contract_assets.pipeline.services import LedgerWorkers

Item = TypeVar("Item")
Result = TypeVar("Result")

WORTH_SHARING = 40  # Documents. For fewer, loading the ledger's code in each worker costs more than it saves.
PATIENCE_SECONDS = 600  # How long a worker may spend on the ledger in one call.
_AT_ONCE = 25


class Address(NamedTuple):
    url: str
    opening: str  # A worker connects anew whenever its parent has, since the file may have been replaced.


def address_of(services: LedgerWorkers) -> Address:
    return Address(services.settings.ledger_url, services.ledger.opening)


@lru_cache(maxsize=1)
def ledger_at(address: Address) -> Ledger:
    return Ledger(address.url, create=False)


def read_in_parts(
    services: LedgerWorkers, read: Callable[[Ledger, Sequence[Item]], Result], items: Sequence[Item]
) -> Iterator[Result]:
    """What a module-level function reads for each few items, in order. Only a few results wait in memory."""
    if len(items) < WORTH_SHARING:
        yield read(services.ledger, items)
        return
    workers = services.workers[Lane.QUICK]

    def read_part(part: Sequence[Item]) -> Result:
        try:
            return workers.call(PATIENCE_SECONDS, _read_here, address_of(services), read, part)
        except Failure as failure:
            if failure.failure_class is FailureClass.ENVIRONMENT:
                raise
            return read(services.ledger, part)  # The worker was killed, or met its limit of memory.

    coming: deque[Future[Result]] = deque()
    with ThreadPoolExecutor(workers.size, "reading") as threads:
        for start in range(0, len(items), _AT_ONCE):
            coming.append(threads.submit(read_part, items[start : start + _AT_ONCE]))
            if len(coming) > workers.size:
                yield coming.popleft().result()
        yield from (future.result() for future in coming)


def _read_here(
    address: Address, read: Callable[[Ledger, Sequence[Item]], Result], part: Sequence[Item]
) -> Result:
    return read(ledger_at(address), part)
