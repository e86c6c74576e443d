"""Reading a contract's family, and its text as amended."""
