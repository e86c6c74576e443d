"""The built-in analysis engine: small statistical models that run locally, with no network."""
