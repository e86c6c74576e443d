"""The login and users' pages, and the middleware that guards the app and Dagster's UI."""
