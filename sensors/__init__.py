"""Dagster's sensors, which watch the inboxes, the queue, the runs and what people decide."""
