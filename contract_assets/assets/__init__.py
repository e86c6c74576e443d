"""A module for each of Dagster's assets, with its checks."""
