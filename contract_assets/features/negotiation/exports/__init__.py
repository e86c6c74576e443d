"""The Word file for the counterparty: a протокол разногласий, or in English an issues list."""
