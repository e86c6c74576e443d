"""Reads plain text, inferring paragraphs, headings, tables and page breaks from the shape of its lines."""
