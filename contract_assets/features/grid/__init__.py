"""The grid: contracts by terms, categories, rules, topics and questions, each cell with its words."""
