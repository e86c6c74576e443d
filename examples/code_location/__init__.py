"""An example of a Dagster project that builds on contract-assets. docs/build.md walks through it."""
