"""What a document amends, which stored contract that is, what it changes, and the contract as amended."""
