"""The logic of MFN elections as pure functions: reading clauses, deciding eligibility, redacting forms."""
