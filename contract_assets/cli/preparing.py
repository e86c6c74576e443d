"""`contracts init`: creates the tables, the bucket and Dagster's instance, and tidies up after a restore."""

import dagster as dg

from contract_assets.cli.words import tr
from contract_assets.ledger import claims, queue
from contract_assets.ledger.columns import now
from contract_assets.orchestration.instance import open_instance
from contract_assets.orchestration.servers import sole_server
from contract_assets.pipeline.services import Services
from contract_assets.store.s3 import S3Store, s3_failures

_UNDER_WAY = [dg.DagsterRunStatus.STARTING, dg.DagsterRunStatus.STARTED, dg.DagsterRunStatus.CANCELING]


def prepare(services: Services, *, after_restore: bool) -> list[str]:
    """Create whatever is missing, and return lines that say where the ledger, store and instance are."""
    if isinstance(services.store, S3Store):
        _create_bucket(services.store)
    with open_instance(services.settings) as instance:
        if after_restore:
            with sole_server(services.settings):
                _end_all_runs(services, instance)
        return [
            tr("Ledger   {place}", place=services.ledger.place),
            tr("Store    {check}", check=services.store.check()),
            tr("Dagster  {root_directory}", root_directory=instance.root_directory),
        ]


def _create_bucket(store: S3Store) -> None:
    """Create the bucket only if it is missing: keys that may use a bucket often may not create one."""
    with s3_failures():
        try:
            store.client.list_objects_v2(Bucket=store.bucket, MaxKeys=1)
        except store.client.exceptions.NoSuchBucket:
            region = store.client.meta.region_name
            is_default = region in (None, "us-east-1", "aws-global")  # S3 refuses to be told this one.
            place = {} if is_default else {"CreateBucketConfiguration": {"LocationConstraint": region}}
            store.client.create_bucket(Bucket=store.bucket, **place)


def _end_all_runs(services: Services, instance: dg.DagsterInstance) -> None:
    """Cancel the runs that were active at the time of a backup, and release their documents."""
    for run in instance.get_runs(dg.RunsFilter(statuses=_UNDER_WAY)):
        instance.report_run_canceled(run, "The run was under way when the backup was taken.")
    with services.ledger.writing() as db:
        claims.free_expired(db, now(), services.retry_policy)
        queue.release_forgotten(db, now())
