"""The login and users' pages, and the middleware that authenticates requests to the app and to Dagster's UI."""
