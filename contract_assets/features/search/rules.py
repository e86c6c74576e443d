"""Reducing words to stems, so that a search ignores case and Russian or English endings."""

import re
import unicodedata
from collections.abc import Iterable

import Stemmer

from contract_assets.language.folding import fold_case

VERSION = 2  # Raise it when any word's stem changes, and every text is indexed again.
_WORD = re.compile(r"[^\W_]+")
_LONGEST_WORD = 40
# A vowel that only some forms of a noun have: «неустоек» and «неустойки», «поставок» and «поставки».
_FLEETING_VOWELS = (
    (re.compile(r"(?<=\w\w[аеоу])ек$"), "йк"),
    (re.compile(r"(?<=\w\w[бвдзлмнпстчшж])[ое]к$"), "к"),
)
# The stemmer would mistake the «ем» of these words for a case ending.
_IRREGULAR = {"заем": "займ", "наем": "найм"}


def stems_of(words: Iterable[str]) -> list[str]:
    """The stem of each word. The words must be case-folded already."""
    # Stemmers are cheap to make, and not safe to share between threads.
    russian, english = Stemmer.Stemmer("russian", 0), Stemmer.Stemmer("english", 0)
    return [
        _IRREGULAR.get(word)
        or (english.stemWord(word) if word.isascii() else _without_fleeting_vowel(russian.stemWord(word)))[
            :_LONGEST_WORD
        ]
        for word in words
    ]


def stems_in(text: str) -> list[str]:
    """A text's distinct stems, in order of first appearance."""
    words = dict.fromkeys(_WORD.findall(fold_case(unicodedata.normalize("NFC", text))))
    return list(dict.fromkeys(stems_of(words)))


def _without_fleeting_vowel(stem: str) -> str:
    if stem.endswith("к"):
        for pattern, ending in _FLEETING_VOWELS:
            stem = pattern.sub(ending, stem)
    return stem
