"""The names and shape of the asset graph."""

from collections.abc import Sequence
from itertools import pairwise

import dagster as dg
from sqlalchemy.exc import IntegrityError

from contract_assets.ledger.states import Stage

PARTITIONS = "documents"
GROUP = "contracts"  # All assets share it, since Dagster's UI collapses a graph of several groups.
STEP = "intake"  # The one step in which every stage of a run's documents is done.
FAILURE_JOB = "failed_document"
READERS_JOB = "compare_readers"


class DynamicPartitionsDefinition(dg.DynamicPartitionsDefinition):
    """Lets `load_asset_value` name a document without an instance.

    It keeps the name of its base, which Dagster stores with each set of partitions and compares later.
    """

    def get_partition_keys_in_range(self, partition_key_range: dg.PartitionKeyRange) -> Sequence[str]:
        if partition_key_range.start == partition_key_range.end:
            return [partition_key_range.start]
        return super().get_partition_keys_in_range(partition_key_range)


documents = DynamicPartitionsDefinition(name=PARTITIONS)

UPSTREAM = {later: earlier for earlier, later in pairwise(Stage)}


def add_partitions(instance: dg.DagsterInstance, keys: list[str]) -> None:
    """Add document partitions. Dagster's insert can collide with another run's, so it is retried."""
    for start in range(0, len(keys), 500):
        for tries_left in reversed(range(10)):
            try:
                instance.add_dynamic_partitions(PARTITIONS, keys[start : start + 500])
                break
            except IntegrityError:
                if not tries_left:
                    raise
