"""Stores the original files under their SHA-256 hashes, in a folder or on S3."""
