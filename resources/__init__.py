"""Opens the ledger and the store, and provides them to Dagster as a resource."""
