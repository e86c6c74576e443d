"""The web application's shell: it mounts the features' routes, and holds what their pages share."""
