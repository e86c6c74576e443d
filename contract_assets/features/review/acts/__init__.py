"""Recording what a person decides."""
