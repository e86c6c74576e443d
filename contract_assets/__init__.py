"""Contract and side-letter intake as a Dagster asset graph."""

from importlib import import_module
from typing import Any

__version__ = "0.1.0"


def __getattr__(name: str) -> Any:
    """`documents`, the partitions definition. It loads on first use, so that workers never import Dagster."""
    if name != "documents":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return import_module(f"{__name__}.orchestration.graph").documents
