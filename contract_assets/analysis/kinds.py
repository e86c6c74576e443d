"""The kinds of document: a contract, or one of two kinds of fund side letter."""

from enum import StrEnum


class Kind(StrEnum):
    CONTRACT = "contract"
    ISL = "isl"  # A side letter with one investor.
    MSL = "msl"  # A master side letter, across a fund's investors.
