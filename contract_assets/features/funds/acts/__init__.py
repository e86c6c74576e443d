"""Records what a person decides about a fund's investors and their clauses, and logs each act."""
