"""Workbooks, read as table rows with the values that their sheets display."""
