"""What people do with stored documents, a folder for each feature.

A feature has pure `rules`, its own `tables`, `queries` that read them, `acts` that record what a person
decides, and its `exports`, `commands` and `routes`. Its `rules` import no Dagster, SQL or web framework.

It may use another's `rules`, `queries` and `acts`, but never in a circle, except that the topics use the
search's filter. The contracts for import-linter in pyproject.toml give the order.
"""
