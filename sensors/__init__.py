"""Dagster's sensors and schedules, which start runs."""
