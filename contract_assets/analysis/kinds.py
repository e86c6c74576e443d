"""The kinds of document, and how deep a user asks them to be taken."""

from enum import StrEnum


class Kind(StrEnum):
    CONTRACT = "contract"
    ISL = "isl"  # A side letter with one investor.
    MSL = "msl"  # A master side letter, across a fund's investors.
