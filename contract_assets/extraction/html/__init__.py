"""Reads a web page as a browser shows it, with list numbers and tables. Nothing is run or fetched."""
