"""Reads obligations, their occurrences and their history from the ledger."""
