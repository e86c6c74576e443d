"""Comparing versions, and answering a draft with a протокол разногласий or an issues list."""
