"""Collects the whole schema: the core tables and each feature's own."""

from importlib import import_module
from pathlib import Path

from sqlalchemy import MetaData

from contract_assets.ledger.tables import metadata

_PACKAGE = Path(__file__).parent.parent


def whole_schema() -> MetaData:
    """The metadata of all tables. It imports each feature's tables, which registers them."""
    import_module("contract_assets.ledger.fund_tables")
    for path in _PACKAGE.glob("features/*/tables.py"):
        import_module(".".join(path.relative_to(_PACKAGE.parent).with_suffix("").parts))
    return metadata
