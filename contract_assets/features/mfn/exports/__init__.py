"""Writes election forms and the compendium as DOCX, and the matrix as XLSX."""
