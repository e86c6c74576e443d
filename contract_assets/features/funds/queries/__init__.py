"""Reads the register, the holdings and the log for the command line, the API and the pages."""
