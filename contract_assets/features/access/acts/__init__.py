"""Changes to users, login sessions and API tokens."""
