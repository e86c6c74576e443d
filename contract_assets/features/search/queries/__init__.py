"""Reading from the ledger."""
