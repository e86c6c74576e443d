"""The names of the months, for reading and for writing. Babel supplies them, and loads when first needed."""

from datetime import date
from functools import cache
from typing import Literal

from contract_assets.language import vocabulary
from contract_assets.language.folding import fold_letters


def month_number(word: str) -> int | None:
    """The month that a folded word names in any of our languages, in full or abbreviated."""
    return _numbers("en").get(word) if word.isascii() else _numbers("ru", "be").get(word)


def month_names(language: str, context: Literal["format", "stand-alone"] = "stand-alone") -> list[str]:
    """The twelve names in order. The context "format" gives the form used in a date, such as «марта»."""
    from babel import Locale

    return [Locale(language).months[context]["wide"][month] for month in range(1, 13)]


def written_date(day: date, language: str, pattern: str = "d MMMM y") -> str:
    """A date in a CLDR pattern: by default "5 March 2026" or «5 марта 2026»."""
    from babel.dates import format_date

    return format_date(day, pattern, locale=language)


@cache
def _numbers(*languages: str) -> dict[str, int]:
    from babel import Locale

    known = {
        name: month
        for language in languages
        for context in ("format", "stand-alone")
        for width in ("wide", "abbreviated")
        for month, name in Locale(language).months[context][width].items()
    }
    spellings = known | vocabulary.meanings("dates", "months", *languages)
    return {fold_letters(name.lower().rstrip(".")): int(month) for name, month in spellings.items()}
