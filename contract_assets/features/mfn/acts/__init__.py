"""Records what a person decides about a fund's MFN elections, and logs each act."""
