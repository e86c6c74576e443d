"""Reads a fund's clauses, issued forms and MFN log from the ledger."""
