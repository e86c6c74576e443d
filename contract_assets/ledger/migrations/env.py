"""Alembic's entry point. It runs the migrations inside the transaction that `Ledger` has opened."""

from alembic import context

from contract_assets.ledger.schema import whole_schema

context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=whole_schema(),
    version_table="ledger_version",  # Dagster's storage may share the database, and owns alembic_version.
)
context.run_migrations()
