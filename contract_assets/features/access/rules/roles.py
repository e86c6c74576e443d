"""The user roles. They have their own module so that the command line starts without loading SQL."""

from enum import StrEnum

MOST_TOKEN_DAYS = 3650


class Role(StrEnum):
    """From least to most rights. Each role includes the rights of those before it."""

    VIEWER = "viewer"
    REVIEWER = "reviewer"
    ADMIN = "admin"

    def covers(self, needed: str) -> bool:
        ranks = list(Role)
        return ranks.index(self) >= ranks.index(Role(needed))
