"""A fund's MFN book, and what people do in it."""
