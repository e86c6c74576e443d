"""Finding and comparing versions of a document, and reading its протокол разногласий."""
