"""The stems under which words are searched for: folded, and without their Russian and English endings."""

import re
import unicodedata
from collections.abc import Iterable

import Stemmer

from contract_assets.language.folding import fold_case

# Raise this when a word's stem changes, and every text is indexed again.
VERSION = "2"
WORD = re.compile(r"[^\W_]+")
_LONGEST_WORD = 40
# A vowel that only some forms of a noun have: «неустоек» and «неустойки», «поставок» and «поставки».
_FLEETING_VOWELS = (
    (re.compile(r"(?<=\w\w[аеоу])ек$"), "йк"),
    (re.compile(r"(?<=\w\w[бвдзлмнпстчшж])[ое]к$"), "к"),
)
# The stemmer takes the end of these for an ending.
_IRREGULAR = {"заем": "займ", "наем": "найм"}


def stems_of(words: Iterable[str]) -> list[str]:
    """Of words that are folded already. A stemmer is not safe to share between threads, and is cheap."""
    russian, english = Stemmer.Stemmer("russian", 0), Stemmer.Stemmer("english", 0)
    return [
        _IRREGULAR.get(word)
        or (english.stemWord(word) if word.isascii() else _steady(russian.stemWord(word)))[:_LONGEST_WORD]
        for word in words
    ]


def stems_in(text: str) -> list[str]:
    """Each once, in the order in which they first come."""
    words = dict.fromkeys(WORD.findall(fold_case(unicodedata.normalize("NFC", text))))
    return list(dict.fromkeys(stems_of(words)))


def _steady(stem: str) -> str:
    if stem.endswith("к"):
        for pattern, ending in _FLEETING_VOWELS:
            stem = pattern.sub(ending, stem)
    return stem
