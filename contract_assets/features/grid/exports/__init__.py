"""A grid as XLSX, CSV and DOCX."""
