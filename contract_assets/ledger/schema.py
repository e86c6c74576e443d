"""The whole schema: the core's tables, and those that each feature keeps."""

from importlib import import_module

from sqlalchemy import MetaData

from contract_assets.ledger.tables import metadata

_FEATURES = (
    "tables_review",
    "tables_comparison",
    "tables_users",
    "tables_registers",
    "mfn.tables",
    "obligations.tables",
)


def whole_schema() -> MetaData:
    for module in _FEATURES:
        import_module(f"{__package__}.{module}")
    return metadata
