"""Cuts a wording into words and capitalised phrases, and holds the vocabulary that tells terms from names."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import yaml

from contract_assets.language import vocabulary
from contract_assets.language.months import month_names
from contract_assets.language.transliteration import to_latin, without_accents

Keys = tuple[str, ...]
WORD = re.compile(r"[^\W_]+")
_RUSSIAN_ENDING = re.compile(r"(?<=\w{3})(?:ами|ями|[ое]го|[ое]му|ыми|ими|ием|ов|ах|[аеиоуыюя][еимхюяй]?|ь)$")
_WITHIN_A_PHRASE = re.compile(r"['’]? |-| ?& ?")


class Word(NamedTuple):
    start: int
    end: int
    key: str
    is_capital: bool


def is_russian(text: str) -> bool:
    return len(re.findall(r"[а-яё]", text)) > len(re.findall(r"[a-z]", text))


@cache
def key_of(word: str) -> str:
    """A key that is equal for a word in any case, with any accents or ending, and in either alphabet."""
    latin = to_latin(_RUSSIAN_ENDING.sub("", without_accents(word))).replace("ø", "o")
    if len(latin) > 4 and latin.endswith("ies"):
        return f"{latin[:-3]}y"
    return latin.removesuffix("s") if len(latin) > 3 else latin


def words_of(text: str) -> list[Word]:
    return [
        Word(*found.span(), key_of(found[0]), found[0].lower() != found[0]) for found in WORD.finditer(text)
    ]


def keys_of(text: str) -> Keys:
    return tuple(key_of(word) for word in WORD.findall(text))


def phrases_of(text: str, words: Sequence[Word]) -> Iterator[Sequence[Word]]:
    """Each unbroken run of capitalised words."""
    run: list[Word] = []
    for word in words:
        if run and not (word.is_capital and _WITHIN_A_PHRASE.fullmatch(text, run[-1].end, word.start)):
            yield run
            run = []
        if word.is_capital:
            run.append(word)
    if run:
        yield run


@cache
def _lists() -> dict[str, str]:
    return dict(yaml.safe_load(Path(__file__).with_name("vocabulary.yaml").read_bytes()))


def entries(name: str) -> list[str]:
    """The entries of a list that commas separate."""
    return [entry.strip() for entry in _lists()[name].split(",")]


@cache
def listed(name: str) -> frozenset[str]:
    """The keys of a list's words."""
    return frozenset(keys_of(_lists()[name]))


@cache
def listed_phrases(name: str) -> frozenset[Keys]:
    return frozenset(map(keys_of, entries(name)))


@cache
def legal_forms() -> frozenset[str]:
    return _keys(form for form in vocabulary.meanings("legal_forms", "forms") if " " not in form)


@cache
def in_names() -> frozenset[str]:
    """The keys of the words that many organisations have in their names."""
    return listed("in_names") | legal_forms() | _keys(vocabulary.words("names", "generic"))


@cache
def ordinary() -> frozenset[str]:
    """The keys of the words that identify nobody by themselves."""
    numerals = vocabulary.words("names", "roman_numbers")[:10]  # "Xi" may be a name.
    shared = _keys([*vocabulary.words("names", "ignored"), *month_names("en"), *numerals])
    return shared.union(in_names(), *map(listed, ("roles", "laws", "joining", "in_clauses")))


@cache
def places() -> frozenset[Keys]:
    """The countries, the American states and the listed places, in English and Russian."""
    from babel import Locale
    from holidays.countries.united_states import UnitedStates

    countries = [name for language in ("en", "ru") for name in Locale(language).territories.values()]
    known = map(keys_of, [*countries, *UnitedStates.subdivisions_aliases])
    return listed_phrases("domiciles").union(listed_phrases("places"), known)


def _keys(words: Iterable[str]) -> frozenset[str]:
    return frozenset(keys_of(" ".join(words).replace(".", "")))
