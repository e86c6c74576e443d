"""Reads and writes the names of months. Only writing needs Babel, which is slow to load."""

from datetime import date
from typing import Literal

from contract_assets.language import vocabulary
from contract_assets.language.folding import fold_letters

_NUMBERS = {fold_letters(name): int(month) for name, month in vocabulary.meanings("dates", "months").items()}


def month_number(word: str) -> int | None:
    """The month that a folded word names in any of our languages, in full or abbreviated."""
    return _NUMBERS.get(word)


def month_names(language: str, context: Literal["format", "stand-alone"] = "stand-alone") -> list[str]:
    """The twelve names in order. The context "format" gives the form used in a date, such as «марта»."""
    from babel import Locale

    return [Locale(language).months[context]["wide"][month] for month in range(1, 13)]


def written_date(day: date, language: str, pattern: str = "d MMMM y") -> str:
    """A date in a CLDR pattern: by default "5 March 2026" or «5 марта 2026»."""
    from babel.dates import format_date

    return format_date(day, pattern, locale=language)
