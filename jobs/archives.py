"""The jobs that unpack the inboxes' archives. The ledger lists them, so Dagster sees no file names."""

import socket
from collections import Counter
from collections.abc import Callable, Iterator, Sequence

import dagster as dg
from filelock import FileLock

from contract_assets.orchestration.celery_config import MACHINE
from contract_assets.orchestration.nameless_errors import without_names
from contract_assets.pipeline import liveness
from contract_assets.pipeline.folder_inbox import unpack_folder_archives
from contract_assets.pipeline.receipts import Receipt, Refused
from contract_assets.pipeline.services import Services


@dg.op
def unpack_from_folder(
    context: dg.OpExecutionContext, contracts_pipeline: dg.ResourceParam[Services]
) -> None:
    if context.run.tags.get(MACHINE) not in (None, socket.gethostname()):
        raise dg.Failure(
            "The inbox folder is on another machine. Have the run launcher start this job where the "
            "sensors run, or put archives in the S3 inbox."
        )
    _unpack(context, contracts_pipeline, unpack_folder_archives)


@dg.op
def unpack_from_s3(context: dg.OpExecutionContext, contracts_pipeline: dg.ResourceParam[Services]) -> None:
    from contract_assets.pipeline.s3_inbox import unpack_s3_archives

    _unpack(context, contracts_pipeline, unpack_s3_archives)


@dg.job(
    description="Takes in the files of the zip archives that wait in the inbox folder.",
    executor_def=dg.in_process_executor,
)
def unpack_inbox_folder() -> None:
    unpack_from_folder()


@dg.job(
    description="Takes in the files of the zip archives that wait in the S3 inbox.",
    executor_def=dg.in_process_executor,
)
def unpack_s3_inbox() -> None:
    unpack_from_s3()


def summary_of(receipts: Sequence[Receipt]) -> str:
    """A log line about ingested files, with counts and error codes but no file names."""
    refused = Counter(receipt.failure.code for receipt in receipts if isinstance(receipt, Refused))
    summary = f"Files taken in: {len(receipts) - refused.total()}."
    if refused:
        counts = ", ".join(f"{number} {code}" for code, number in refused.items())
        summary += f" Refused: {counts}. `contracts doctor` names them."
    return summary


def _unpack(
    context: dg.OpExecutionContext, services: Services, unpack: Callable[[Services], Iterator[list[Receipt]]]
) -> None:
    def work() -> None:
        for receipts in unpack(services):
            context.log.info(summary_of(receipts))

    home = services.settings.home
    # The lock makes a run that was started by hand wait for the sensor's.
    with liveness.alive(home, context.run.run_id), FileLock(home / f"{context.job_name}.lock"):
        without_names(work)
