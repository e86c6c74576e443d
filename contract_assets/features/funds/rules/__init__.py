"""Reads a register file into rows and checks them, without touching the ledger."""
