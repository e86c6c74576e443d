"""The steps of a deletion. `erasure.erase` runs them in order."""
