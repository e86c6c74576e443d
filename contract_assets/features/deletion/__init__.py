"""Deleting documents for good, from the ledger, the store, the inboxes and Dagster's history."""
