"""The cells that people have confirmed or corrected, and a model's answers to questions."""

from contract_assets.ledger.facts import fact_table
from contract_assets.ledger.tables import metadata

grid_verdicts = fact_table("grid_verdicts", metadata)
grid_answers = fact_table("grid_answers", metadata)  # By the question. `reviewer` is who asked it.
