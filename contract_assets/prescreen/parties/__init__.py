"""Finds the parties. `*_names` propose names, `*_context` describe them, and `choice` ranks them."""
