"""The commands `compare`, `versions`, `redline` and `protocol`, and their terminal output."""
