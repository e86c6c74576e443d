"""The formats of archive, each behind the interface of `entries.py`. `archives.py` applies the limits."""
