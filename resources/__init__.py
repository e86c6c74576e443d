"""Dagster's resources for the ledger, the store, OCR and the model, and the code that opens them."""
