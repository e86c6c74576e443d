"""Contract and side-letter intake as a Dagster asset graph."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from dagster import DynamicPartitionsDefinition

__version__ = "0.1.0"

documents: "DynamicPartitionsDefinition"  # One partition for each document. `__getattr__` below loads it.


def __getattr__(name: str) -> "DynamicPartitionsDefinition":
    """Load `documents` on first use, so that worker processes and most commands never import Dagster."""
    if name != "documents":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from importlib import import_module

    partitions: DynamicPartitionsDefinition = import_module(f"{__name__}.orchestration.graph").documents
    return partitions
