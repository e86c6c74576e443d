"""Folds a text to the one spelling that patterns are written in, keeping every character at its offset."""

from typing import NamedTuple

from contract_assets.language.misreadings import mend
from contract_assets.language.patterns import lazy

_LETTERS = {"ё": "е", "і": "и", "ў": "у"}
_MARKS = {
    **dict.fromkeys("«»“”„‟″‹›", '"'),
    **dict.fromkeys(("<<", ">>", "''"), '""'),
    **dict.fromkeys("‘’‚ʼ`´", "'"),
    **dict.fromkeys("‐‑‒–—―−", "-"),
    **dict.fromkeys("\n\r\t\u00a0\u2007\u2009\u202f", " "),
}
_CYRILLIC = lazy("[а-я]")


class Folded(NamedTuple):
    text: str
    is_noisy: bool  # Whether it had to be mended, as text from OCR does.


def fold(text: str) -> Folded:
    """Lower case, е for ё, и for і, у for ў, plain quotes, dashes and spaces, and misreadings mended."""
    # İ is the one letter whose lower case is two characters.
    folded = fold_letters(text.replace("İ", "i").lower())
    for mark, plain in _MARKS.items():
        folded = folded.replace(mark, plain)
    if folded.isascii() or not _CYRILLIC.search(folded):
        return Folded(folded, False)
    return Folded(*mend(folded))


def fold_letters(text: str) -> str:
    """The part of folding that lets a pattern be written in ordinary Russian or Belarusian spelling."""
    for letter, plain in _LETTERS.items():
        text = text.replace(letter, plain)
    return text
