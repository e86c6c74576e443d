"""The spreadsheets of documents, live clauses and commitments."""
