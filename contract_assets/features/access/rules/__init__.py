"""Roles, the role that each request needs, and the rules for names and passwords."""
