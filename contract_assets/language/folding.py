"""Normalises (folds) case, letters and punctuation, so that all spellings of a word compare equal.

`fold_letters`, `fold_case`, `fold_marks` and `fold` keep every character at its offset.
"""

from typing import NamedTuple

from contract_assets.language.misreadings import mend
from contract_assets.language.patterns import lazy

LETTERS = {"ё": "е", "і": "и", "ў": "у"}
_MARKS = {
    **dict.fromkeys("«»“”„‟″‹›", '"'),
    **dict.fromkeys(("<<", ">>", "''"), '""'),
    **dict.fromkeys("‘’‚‛ʼ`´", "'"),
    **dict.fromkeys("‐‑‒–—―−", "-"),
    **dict.fromkeys("\n\r\t\u00a0\u2007\u2009\u202f", " "),
}
QUOTE_MARKS = frozenset("\"'") | {mark for mark, plain in _MARKS.items() if plain in ('"', "'")}
# Belarusian spells what Russian pronounces, so the letters that differ between the two become one.
_SOUNDS = str.maketrans("оеёэяыійўцъ", "аааааииивть", "'’ʼ") | {ord("щ"): "шч"}
_CYRILLIC = lazy("[а-я]")


class Folded(NamedTuple):
    text: str
    is_noisy: bool  # Whether the text showed OCR errors.


def fold(text: str) -> Folded:
    """Fold case, letters and punctuation, and correct common OCR errors in Cyrillic text."""
    folded = fold_marks(fold_case(text))
    if folded.isascii() or not _CYRILLIC.search(folded):
        return Folded(folded, False)
    return Folded(*mend(folded))


def fold_case(text: str) -> str:
    """Convert to lower case, and replace ё, і and ў with е, и and у."""
    return fold_letters(text.replace("İ", "i").lower())  # İ is the one letter whose lower case is longer.


def fold_letters(text: str) -> str:
    """Replace ё, і and ў with е, и and у. This lets a pattern use ordinary spelling."""
    for letter, plain in LETTERS.items():
        text = text.replace(letter, plain)
    return text


def fold_marks(text: str) -> str:
    """Replace typographic quotes, apostrophes, dashes and white space with their ASCII forms."""
    for mark, plain in _MARKS.items():
        if mark[0] in text:  # Finding one character is many times faster than a pass of `replace`.
            text = text.replace(mark, plain)
    return text


def fold_sounds(word: str) -> str:
    """A phonetic key for a lower-case word, which is equal for «пастаўшчык» and «поставщик»."""
    return word.replace("дз", "д").translate(_SOUNDS).replace("ь", "")
