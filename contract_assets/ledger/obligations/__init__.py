"""Obligations: the machine's proposals, people's acts, and the calendar."""
