"""Turns a file's bytes into paragraphs. The file's content decides which format's reader is used."""
