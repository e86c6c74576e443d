"""Writing changes to a contract's text into a Word file as tracked changes."""
