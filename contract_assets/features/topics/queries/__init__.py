"""Reading topics, their verdicts and their answers."""
