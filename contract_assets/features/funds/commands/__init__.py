"""The `contracts funds` commands. Each imports what it needs when it runs, to keep start-up quick."""
