"""Finding documents and clauses: search, filters, saved views, the registers' exports and the overview."""
