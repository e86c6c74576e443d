"""Dagster's jobs for processing documents and unpacking archives."""
