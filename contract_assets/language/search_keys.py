"""Turns a text into the keys by which it is searched: a stem for each word, and one spelling for each figure.

A key has only letters, digits and underscores, so it can never be a search engine's syntax. The search index
holds keys, so a change to them needs a migration that empties `search_keys` and lists every document in
`awaiting_rebuild`.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from contract_assets.language.folding import fold_case
from contract_assets.language.patterns import lazy
from contract_assets.language.stems import english_stem, russian_stem
from contract_assets.language.transliteration import without_accents

PASSAGE_END = ".\n"  # A phrase runs on over a line's end, unless a full stop closes the line.
BREAK = "__"  # The key that stands between passages. No other has two underscores in a row.
_LONGEST = 40
_TOKEN = lazy(r"[0-9]+(?:[.,'’][0-9]+)*|[^\W\d_]+")
_CYRILLIC = lazy("[а-я]")
_LOOKALIKES = str.maketrans("abcehikmoptxy", "авсеникмортху")  # Latin letters typed inside a Russian word.
# One byte for each Russian letter halves the index. An underscore in front tells such a key from English.
_COMPACT = str.maketrans("абвгдежзийклмнопрстуфхцчшщъыьэюя", "abvgde1zijklmnoprstufhc4wx2y3q56")

_FIRST_DIGIT = r"[0-9](?<![0-9]{2})(?<![0-9][.,/][0-9])"  # Not inside a date or a clause number.
_DIGIT_GROUPS = lazy(rf"{_FIRST_DIGIT}[0-9]*+(?: [0-9]+)+")
_THOUSANDS = lazy(r"(?<![0-9])[1-9][0-9]{0,2}(?: [0-9]{3})+(?![0-9])")
_ACCOUNT_DIGITS = (16, 20)  # A card's and a bank account's, which are spaced in many ways.
_GROUPED = lazy(r"([1-9][0-9]{0,2}([.,])[0-9]{3}(?:\2[0-9]{3})*)((?:[.,][0-9]{1,2})?)")
_DATE = lazy(r"[0-9]{1,2}\.[0-9]{1,2}\.[0-9]{4}")
_SEPARATOR = lazy("[.,]")


class Located(NamedTuple):
    key: str
    start: int
    end: int


def keys_of(text: str) -> str:
    """A text's keys in order, with a space on each side of every key."""
    chunks = _closed_up(text).replace(PASSAGE_END, " \0 ").split()
    return f" {' '.join(filter(None, map(_keys_of_chunk, chunks)))} "


def located_keys(passage: str) -> Iterator[Located]:
    """The keys of one passage, each with the place of its word."""
    for token in _TOKEN.finditer(_closed_up(passage)):
        for key in _keys_of_token(token[0]).split():
            yield Located(key, *token.span())


def _closed_up(text: str) -> str:
    """The text with an apostrophe for each space inside a figure. Every character keeps its offset."""
    return _DIGIT_GROUPS.sub(_close_up, text)


def _close_up(run: re.Match[str]) -> str:
    sizes = [len(group) for group in run[0].split()]
    if sum(sizes) in _ACCOUNT_DIGITS and len(sizes) > 2 and max(sizes) > 3:
        return run[0].replace(" ", "'")
    return _THOUSANDS.sub(lambda figure: figure[0].replace(" ", "'"), run[0])


@lru_cache(maxsize=2**16)
def _keys_of_chunk(chunk: str) -> str:
    """The keys of what stands between two spaces. Most chunks recur, so the cache does most of the work."""
    return BREAK if chunk == "\0" else " ".join(filter(None, map(_keys_of_token, _TOKEN.findall(chunk))))


@lru_cache(maxsize=2**15)
def _keys_of_token(token: str) -> str:
    return _keys_of_figure(token) if token[0] <= "9" else _key_of_word(fold_case(token[:_LONGEST]))


@lru_cache(maxsize=2**15)
def _key_of_word(word: str) -> str:
    if word.isascii():
        return english_stem(word)
    if _CYRILLIC.search(word):
        return "_" + russian_stem(word.translate(_LOOKALIKES)).translate(_COMPACT)
    return english_stem("".join(filter(str.isalnum, without_accents(word).lower()))[:_LONGEST])


def _keys_of_figure(figure: str) -> str:
    """One key, but for a date's three parts and a sum's kopecks, so that a year or a sum is found."""
    figure = figure.replace("'", "").replace("’", "")[:_LONGEST]
    if grouped := _GROUPED.fullmatch(figure):
        figure = grouped[1].replace(grouped[2], "") + grouped[3]
    whole, *parts = filter(None, _SEPARATOR.split(figure))
    if _DATE.fullmatch(figure):
        return " ".join(str(int(part)) for part in (whole, *parts))
    if len(parts) == 1 and not parts[0].strip("0"):
        return whole
    if len(parts) == 1 and len(whole) > 3:
        return f"{whole} {parts[0].ljust(2, '0')}"
    if len(parts) == 1 and whole == "0":  # 0,10 is 0,1, but clause 5.10 is not 5.1.
        parts = [parts[0].rstrip("0")]
    return "d".join((whole, *parts))
