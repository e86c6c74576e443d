"""Searching, filtering and counting the documents and the live clauses."""
