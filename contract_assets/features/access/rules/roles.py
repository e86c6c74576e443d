"""The roles, apart from the users so that the command line can name them without loading the database."""

from enum import StrEnum


class Role(StrEnum):
    """Each may do all that the one before it may."""

    VIEWER = "viewer"
    REVIEWER = "reviewer"
    ADMIN = "admin"

    def covers(self, needed: str) -> bool:
        ranks = list(Role)
        return ranks.index(self) >= ranks.index(Role(needed))
