"""The work behind the assets: ingesting files and running documents through the stages. It has no Dagster."""
