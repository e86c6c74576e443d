"""What the program needs from the operating system. Nothing here knows about contracts."""
