"""The commands of review. Each imports what it needs when it runs, to keep start-up quick."""
