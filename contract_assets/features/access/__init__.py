"""Users, their roles, logins and API tokens, and the guard in front of every request."""
