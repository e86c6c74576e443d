"""Finds a document's clauses and risks, each tied to the words that state it."""
