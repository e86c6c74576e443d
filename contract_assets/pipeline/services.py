"""The pipeline's dependencies in one object: the settings, the ledger, the store and the worker processes."""

from dataclasses import dataclass
from functools import cached_property

from contract_assets.ledger.claims import RetryPolicy
from contract_assets.ledger.database import Ledger
from contract_assets.ledger.states import Lane, Stage
from contract_assets.pipeline.versions import stage_versions
from contract_assets.pipeline.workers import Workers
from contract_assets.settings import Settings
from contract_assets.store.port import Store
from contract_assets.system.cores import usable_cores
from contract_assets.system.pacing import parallel_work

_MOST_ON_POSTGRES = 16  # It takes many writers at once, but each worker keeps a connection.


@dataclass
class WorkerPools:
    """Worker processes without a ledger or a store, for commands that read files and save nothing."""

    settings: Settings

    @cached_property
    def workers(self) -> dict[Lane, Workers]:
        """The process pool of each lane. A process starts when it is first needed."""
        quick = min(usable_cores(), _MOST_ON_POSTGRES) if self.settings.on_postgres else parallel_work()
        sizes = {Lane.QUICK: quick, Lane.OCR: parallel_work()}
        return {lane: Workers(self.settings.workers or size) for lane, size in sizes.items()}

    def stop_workers(self) -> None:
        for pool in self.workers.values():
            pool.stop()

    def close(self) -> None:
        self.stop_workers()


@dataclass
class LedgerWorkers(WorkerPools):
    ledger: Ledger


@dataclass
class Services(LedgerWorkers):
    store: Store

    @cached_property
    def versions(self) -> dict[Stage, str]:
        return stage_versions(self.settings)

    @property
    def retry_policy(self) -> RetryPolicy:
        return RetryPolicy(self.settings.max_attempts, self.settings.retry_seconds)

    def close(self) -> None:
        super().close()
        self.ledger.close()
