"""What a contract says on a day: its own terms, people's corrections and its confirmed amendments."""
