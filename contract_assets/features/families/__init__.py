"""A contract with its addenda, annexes and acts: their links, their changes and the text as amended."""
