"""Redacts investors' names and commitments from a clause, and lists words that may still name somebody."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from functools import cache
from pathlib import Path
from typing import NamedTuple

import yaml
from rapidfuzz import process
from rapidfuzz.distance import DamerauLevenshtein

from contract_assets.features.mfn.rules.amounts import commitment_figures, places_of_amounts
from contract_assets.features.mfn.rules.models import Book
from contract_assets.holdings.models import Clause
from contract_assets.language import vocabulary
from contract_assets.language.clause_numbers import without_own_number
from contract_assets.language.currencies import CODES
from contract_assets.language.frozen import Frozen
from contract_assets.language.legal_forms import ABBREVIATION, CYRILLIC_PREFIX
from contract_assets.language.months import month_names
from contract_assets.language.patterns import lazy
from contract_assets.language.transliteration import to_latin, without_accents

_WORD = re.compile(r"[^\W_]+")
_ADDRESS = re.compile(r"(?<![\w.+-])[\w.+-]+@[\w.-]*\w|(?:https?://|www\.)\S*\w")
_BETWEEN_WORDS_OF_A_NAME = re.compile(r"""(?:['’]s?)?[\s.,&«»"“”()-]{0,4}""")
_RUSSIAN_ENDING = re.compile(r"(?<=\w{3})(?:ами|ями|ого|ому|ыми|ими|ов|ах|[аеиоуыюя][еимхюя]?|ь)$")
# (the "Investor" or "ASTRS"), (далее — «Заречье»)
_BRACKETS = re.compile(r"\(([^()]{2,120})\)")
_QUOTED = re.compile(r"""["“«]([^"“”«»]{2,60})["”»]|далее\s*[—–-]?\s*([^"“«,;]{2,60})$""")
_COMPANY = lazy(
    rf"(?:\b[A-Z][\w&'’]*,? ){{1,5}}(?:Limited\b(?! Partner| Liability)|(?={ABBREVIATION})[\w.]*\w)"
    rf"|\b(?=[А-Я]{{2}})(?i:{CYRILLIC_PREFIX}) «[^»\[]{{2,60}}»"
)
_MARKS = {
    False: {"own": "[Investor]", "name": "[name withheld]", "amount": "[amount withheld]"},
    True: {"own": "[Инвестор]", "name": "[наименование скрыто]", "amount": "[сумма скрыта]"},
}
_MARK = re.compile("|".join(re.escape(mark) for marks in _MARKS.values() for mark in marks.values()))


class Redacted(Frozen):
    text: str
    doubts: tuple[str, ...]  # Words that may name somebody. A person must approve the text or edit it.


class _Word(NamedTuple):
    start: int
    end: int
    key: str
    is_capital: bool


def is_russian(text: str) -> bool:
    return len(re.findall(r"[а-яё]", text)) > len(re.findall(r"[a-z]", text))


@cache
def _key(word: str) -> str:
    """A key that is equal for a word in any case, with any accents or ending, and in either alphabet."""
    latin = to_latin(_RUSSIAN_ENDING.sub("", without_accents(word))).replace("ø", "o")
    return latin.removesuffix("s") if len(latin) > 3 else latin


def _words(text: str) -> list[_Word]:
    return [_Word(*found.span(), _key(found[0]), not found[0].islower()) for found in _WORD.finditer(text)]


def _keys(text: str) -> tuple[str, ...]:
    return tuple(word.key for word in _words(text))


@cache
def _ordinary_words() -> frozenset[str]:
    """The keys of the words that identify no investor."""
    lists = yaml.safe_load(Path(__file__).with_name("vocabulary.yaml").read_bytes())
    forms = [form for form in vocabulary.meanings("legal_forms", "forms") if " " not in form]
    shared = [*forms, *vocabulary.words("names", "generic"), *vocabulary.words("names", "ignored")]
    shared += [*month_names("en"), *vocabulary.words("names", "roman_numbers")[:10]]  # "Xi" may be a name.
    return frozenset(_keys(" ".join([*lists.values(), *shared]).replace(".", "")))


def defined_names(text: str, names: Sequence[str]) -> list[str]:
    """The short names that a letter defines in the first brackets after its investor's name."""
    defined = []
    for name in names:
        pattern = r"\W+".join(map(re.escape, _WORD.findall(name)))
        for found in re.finditer(pattern, text, re.IGNORECASE) if pattern else ():
            rest = text[found.end() : found.end() + 250].partition("\n")[0]
            if brackets := _BRACKETS.search(rest):
                defined += [(quoted[1] or quoted[2]).strip() for quoted in _QUOTED.finditer(brackets[1])]
    return list(dict.fromkeys(defined))


class Redactor:
    """Removes every investor's name, even the recipient's, so that one wording serves every form."""

    def __init__(self, book: Book, other_names: Mapping[int, Sequence[str]]) -> None:
        self._book, self._figures = book, commitment_figures(book)
        self._fund = _keys(book.name)
        currencies = {book.on(date.max).base, *(investor.currency for investor in book.investors.values())}
        self._ordinary = _ordinary_words() | {_key(code) for code in currencies if code}
        self._whole: dict[str, list[tuple[tuple[str, ...], int]]] = defaultdict(
            list
        )  # Full names, by first word.
        self._identifying: dict[str, set[int]] = defaultdict(
            set
        )  # Investors by the words that identify them.
        self._parts: dict[int, set[str]] = defaultdict(set)
        self._initials: dict[str, set[int]] = defaultdict(set)
        for key, investor in book.investors.items():
            self._learn(key, investor.name, is_registered=True)
            for name in (investor.affiliate_group or "", *other_names.get(key, ())):
                self._learn(key, name, is_registered=False)
        self._long = [word for word in self._identifying if len(word) >= 6]
        # A word that the fund's letters also write in lower case is no proper name.
        wordings = _ADDRESS.sub(" ", "\n".join(clause.wording for clause in book.clauses.values()))
        self._lower_case = {_key(word) for word in set(_WORD.findall(wordings)) if word.islower()}

    def _learn(self, investor: int, name: str, *, is_registered: bool) -> None:
        keys = _keys(name)
        if not keys or keys == self._fund or (not is_registered and self._ordinary.issuperset(keys)):
            return
        self._whole[keys[0]].append((keys, investor))
        self._parts[investor].update(keys)
        for key in keys:
            if key not in self._ordinary and len(key) > 1 and not key.isdigit():
                self._identifying[key].add(investor)
        initials = [word[0] for word in _WORD.findall(name) if word[0].isupper() and word != "The"]
        for length in range(3, len(initials) + 1):
            self._initials["".join(initials[:length])].add(investor)

    def redact(self, clause: Clause) -> Redacted:
        approved = self._book.wordings.get(clause.id)
        # The number is dropped, since it would reveal the clause's place in somebody's letter.
        text = unicodedata.normalize("NFC", approved or without_own_number(clause.wording, clause.number))
        marks = _MARKS[is_russian(text)]
        text = _ADDRESS.sub(marks["name"], text)
        amounts = places_of_amounts(text, self._figures, is_personal=bool(clause.owners) and not approved)
        text = _replaced(text, [(start, end, marks["amount"]) for start, end in amounts])
        names = [
            (start, end, marks["own" if whose and whose <= set(clause.owners) else "name"])
            for start, end, whose in self._names(text)
        ]
        text = _replaced(text, names)
        return Redacted(text=text, doubts=() if approved else tuple(dict.fromkeys(self._doubts(text))))

    def _unprotected(self, text: str) -> list[_Word]:
        """The words that may be redacted: all but the redaction marks and the fund's full name."""
        words = _words(_MARK.sub(lambda mark: "·" * len(mark[0]), text))
        keys, size = tuple(word.key for word in words), len(self._fund)
        starts = [index for index in range(len(keys)) if keys[index : index + size] == self._fund]
        # An investor's name may begin with the fund's, as a feeder's does. Such a name is still redacted.
        starts = [index for index in starts if not any(len(n) > size for n, _ in self._whole_at(keys, index))]
        protected = {index for start in starts for index in range(start, start + size)}
        return [word for index, word in enumerate(words) if index not in protected]

    def _whole_at(self, keys: tuple[str, ...], index: int) -> list[tuple[tuple[str, ...], int]]:
        return [
            (n, whose) for n, whose in self._whole.get(keys[index], ()) if keys[index : index + len(n)] == n
        ]

    def _names(self, text: str) -> Iterator[tuple[int, int, set[int]]]:
        words = self._unprotected(text)
        keys = tuple(word.key for word in words)

        def joins(index: int, neighbour: int, whose: set[int]) -> bool:
            if not 0 <= index < len(words) or not words[index].is_capital:
                return False
            left, right = sorted((index, neighbour))
            gap = text[words[left].end : words[right].start]
            is_part = any(keys[index] in self._parts[investor] for investor in whose)
            return is_part and ". " not in gap and bool(_BETWEEN_WORDS_OF_A_NAME.fullmatch(gap))

        for index, word in enumerate(words):
            whole = [(n, whose) for n, whose in self._whole_at(keys, index) if len(n) > 1 or word.is_capital]
            whose = {whose for _, whose in whole} or self._named_by(word, text[word.start : word.end])
            if whose:
                first, last = index, index + max((len(name) for name, _ in whole), default=1) - 1
                while joins(first - 1, first, whose):
                    first -= 1
                while joins(last + 1, last, whose):
                    last += 1
                yield words[first].start, words[last].end, whose

    def _named_by(self, word: _Word, written: str) -> set[int]:
        """The investors that a word names: exactly, by initials, with a typo, or inside a longer word."""
        if not word.is_capital or word.key in self._ordinary:
            return set()
        if whose := self._identifying.get(word.key) or self._initials.get(written):
            return whose
        near = process.extract(word.key, self._long, scorer=DamerauLevenshtein.distance, score_cutoff=1)
        found = [name for name, _, _ in near] + [name for name in self._long if name in word.key]
        return {investor for name in found for investor in self._identifying[name]}

    def _doubts(self, text: str) -> Iterator[str]:
        for word in self._unprotected(text):
            written = text[word.start : word.end]
            if word.key in self._ordinary or len(written) < 2 or not written[0].isalpha():
                continue
            is_unknown_name = (
                word.is_capital and word.key not in self._lower_case and not re.fullmatch(CODES, written)
            )
            if (
                is_unknown_name
                or word.key in self._identifying
                or any(name in word.key for name in self._long)
            ):
                yield written
        # A name made of ordinary words: "First Capital Nominees Limited", «Новый дом».
        for found in _COMPANY.finditer(text):
            if not set(_keys(found[0])) <= set(self._fund):
                yield found[0]


def _replaced(text: str, places: list[tuple[int, int, str]]) -> str:
    """Replaces each (start, end) with its mark. Overlapping places get one mark."""
    parts, position = [], 0
    for start, end, mark in sorted(places):
        if start >= position:
            parts += [text[position:start], mark]
        position = max(position, end)
    return "".join([*parts, text[position:]])
