"""Finds the contract that a document names as its base."""
