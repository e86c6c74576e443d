"""Aligning and comparing two texts, and building the rows of a протокол разногласий."""
