"""Obligations: proposing duties from confirmed clauses, reviewing them, and when they fall due."""
