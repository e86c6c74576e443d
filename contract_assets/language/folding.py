"""Folds the spellings of a word into one, so that words can be compared and searched for.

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
    is_noisy: bool  # Whether it had to be mended, as text from OCR does.


def fold(text: str) -> Folded:
    """Lower case, е for ё, и for і, у for ў, plain quotes, dashes and spaces, and misreadings mended."""
    folded = fold_marks(fold_case(text))
    if folded.isascii() or not _CYRILLIC.search(folded):
        return Folded(folded, False)
    return Folded(*mend(folded))


def fold_case(text: str) -> str:
    """Lower case, with е for ё, и for і and у for ў."""
    return fold_letters(text.replace("İ", "i").lower())  # İ is the one letter whose lower case is longer.


def fold_letters(text: str) -> str:
    """Only the small ё, і and ў. This lets a pattern be written in ordinary Russian or Belarusian."""
    for letter, plain in LETTERS.items():
        text = text.replace(letter, plain)
    return text


def fold_marks(text: str) -> str:
    """Plain quotes, apostrophes and hyphens for typographic ones, and a space for other white space."""
    for mark, plain in _MARKS.items():
        text = text.replace(mark, plain)
    return text


def fold_sounds(word: str) -> str:
    """A small-lettered word as it sounds, so that «пастаўшчык» and «поставщик» are one word."""
    return word.replace("дз", "д").translate(_SOUNDS).replace("ь", "")
