"""Uploading documents, and the queue that shows their progress."""
