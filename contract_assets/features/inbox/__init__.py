"""Uploading documents, and the queue in which people watch them."""
