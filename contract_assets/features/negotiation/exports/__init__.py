"""The files that it writes."""
