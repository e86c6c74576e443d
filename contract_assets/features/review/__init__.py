"""Reviewing one document: correcting terms, editing drafts, and confirming them as live clauses."""
