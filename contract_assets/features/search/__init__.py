"""Finding documents and clauses: full-text search, filters, the registers, their exports and the overview."""
