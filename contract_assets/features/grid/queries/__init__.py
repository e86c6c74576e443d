"""Reading a grid from the ledger."""
