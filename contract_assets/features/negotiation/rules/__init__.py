"""Pure functions and values: no Dagster, SQL or web."""
