"""Turns positioned words, from a PDF's text or from OCR, into paragraphs in reading order."""
