"""Reads a contract's key terms with patterns, without a model, and decides where the document goes next."""
