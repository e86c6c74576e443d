"""OCR: finds the words and their positions in the picture of a page, with Tesseract."""
