"""Dagster's jobs, and the schedules that start them."""
