"""Withholds whatever in a clause points to an investor, and lists what a person must still judge."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from decimal import Decimal
from typing import NamedTuple

from contract_assets.features.mfn.rules.models import Book
from contract_assets.features.mfn.rules.redaction import words as vocabulary
from contract_assets.features.mfn.rules.redaction.amounts import shares_in, sums_in
from contract_assets.features.mfn.rules.redaction.descriptions import descriptions_in, family_hints_in
from contract_assets.features.mfn.rules.redaction.mentions import defined_names, related_names
from contract_assets.features.mfn.rules.redaction.names import RELATED, Names
from contract_assets.features.mfn.rules.redaction.strangers import Strangers, places_in
from contract_assets.features.mfn.rules.redaction.words import Word, keys_of, phrases_of, words_of
from contract_assets.holdings.models import Clause
from contract_assets.language.clause_numbers import without_own_number
from contract_assets.language.frozen import Frozen
from contract_assets.messages import Message, in_language

_ADDRESS = re.compile(r"(?<![\w.+-])[\w.+-]+@[\w.-]*\w|(?:https?://|www\.)\S*\w|\+\d[\d ()-]{7,18}\d")
_MARKS = {
    language: {
        kind: in_language(Message(f"mfn.withheld_{kind}"), language)
        for kind in ("own", "name", "amount", "share", "description", "place")
    }
    for language in ("en", "ru")
}
_MARK = re.compile("|".join(re.escape(mark) for marks in _MARKS.values() for mark in marks.values()))
_Place = tuple[int, int, str]  # A start, an end, and the kind of what stands there.


class Redacted(Frozen):
    text: str
    doubts: tuple[str, ...]  # Words that may give somebody away. A person must approve the text or edit it.


class Letter(NamedTuple):
    text: str
    names: tuple[str, ...] = ()  # Its investors, as it writes them.


class Redactor:
    """Removes every investor's name, even the recipient's, so that one wording serves every form."""

    def __init__(self, book: Book, letters: Mapping[str, Letter]) -> None:
        self._book, self._figures, self._names = book, _commitment_figures(book), Names(book.name)
        self._done: dict[int, Redacted] = {}
        self._short_names: dict[str, set[str]] = defaultdict(set)  # "The Bank", by document.
        self._homes: dict[str, set[str]] = {}  # The words before a letter's first clause, by document.
        for key, investor in book.investors.items():
            for name in (investor.name, *investor.former_names):
                self._names.learn(key, name, is_registered=True)
            self._names.learn(key, investor.affiliate_group or "")
        for change in book.changes:
            self._names.learn(change.investor, change.affiliate_group or "")
        by_letter = defaultdict(list)
        for clause in book.clauses.values():
            by_letter[clause.document_id].append(clause)
        texts, public = [], set()
        for document, clauses in by_letter.items():
            letter = letters.get(document, Letter(""))
            texts.append(text := "\n".join([letter.text, *(clause.wording for clause in clauses)]))
            if clauses[0].owners:
                self._learn_letter(clauses, letter, text)
            else:  # Every investor has read a master letter.
                public |= {tuple(word.key for word in phrase) for phrase in phrases_of(text, words_of(text))}
        self._strangers = Strangers(book.name, _ADDRESS.sub(" ", "\n".join(texts)), public)

    def _learn_letter(self, clauses: list[Clause], letter: Letter, text: str) -> None:
        document, owners = clauses[0].document_id, clauses[0].owners
        registered = [self._book.investors[owner].name for owner in owners]
        for name in (*letter.names, *defined_names(text, [*registered, *letter.names])):
            self._names.learn(owners[0], name)
            if len(keys := keys_of(name)) == 1 and keys[0] not in vocabulary.listed("roles"):
                self._short_names[document].add(keys[0])
        for name in set(related_names(text)):
            self._names.learn(RELATED, name)
        opening = min((span.start for clause in clauses for span in clause.spans), default=0)
        self._homes[document] = set(keys_of(letter.text[:opening]))

    def redact(self, clause: Clause) -> Redacted:
        if clause.id not in self._done:
            self._done[clause.id] = self._redacted(clause)
        return self._done[clause.id]

    def _redacted(self, clause: Clause) -> Redacted:
        approved = self._book.wordings.get(clause.id)
        # The number is dropped, since it would reveal the clause's place in somebody's letter.
        text = unicodedata.normalize("NFC", approved or without_own_number(clause.wording, clause.number))
        marks = _MARKS["ru" if vocabulary.is_russian(text) else "en"]
        is_personal = bool(clause.owners) and not approved
        text = _ADDRESS.sub(marks["name"], text)
        text = _replaced(text, self._amounts(text, is_personal=is_personal), marks)
        text = _replaced(text, self._named(text, clause), marks)
        if is_personal:
            text = _replaced(text, self._described(text, clause), marks)
        return Redacted(
            text=text, doubts=tuple(dict.fromkeys(self._doubts(text, clause) if is_personal else ()))
        )

    def _amounts(self, text: str, *, is_personal: bool) -> Iterator[_Place]:
        """In an investor's own letter any sum near the word "commitment" goes, as the register may differ."""
        every = self._figures[None]
        for found in sums_in(text):
            if not found.is_threshold and (found.values & every or (is_personal and found.is_on_commitment)):
                yield found.start, found.end, "amount"

    def _named(self, text: str, clause: Clause) -> Iterator[_Place]:
        words, own = self._words(text), set(clause.owners)
        for start, end, whose in self._names.found_in(text, words):
            yield start, end, "own" if whose <= own else "name"
        for first, *rest in phrases_of(text, words):
            last = rest[0] if first.key == "the" and len(rest) == 1 else None if rest else first
            if last and last.key in self._short_names[clause.document_id]:
                yield last.start, last.end, "own"

    def _described(self, text: str, clause: Clause) -> Iterator[_Place]:
        yield from ((*place, "description") for place in descriptions_in(text))
        yield from ((*place, "share") for place in shares_in(text))
        for phrase in phrases_of(text, self._words(text)):
            keys = tuple(word.key for word in phrase)
            for place in places_in(keys):
                name = keys[place.start : place.stop]
                is_home = self._homes[clause.document_id].issuperset(name)
                if is_home and not vocabulary.listed("domiciles").issuperset(name):
                    yield phrase[place.start].start, phrase[place.stop - 1].end, "place"

    def _doubts(self, text: str, clause: Clause) -> Iterator[str]:
        words = self._words(text)
        yield from self._strangers.found_in(text, words)
        yield from family_hints_in(text, is_shared=len(clause.owners) > 1)
        for word in words:
            if not word.is_capital and word.key not in vocabulary.ordinary() and self._names.echoes(word):
                yield text[word.start : word.end]
        # A threshold stays, but one that is set at the investor's own commitment tells that commitment.
        own = {figure for owner in clause.owners for figure in self._figures[owner]}
        for found in sums_in(text):
            if found.is_on_commitment and found.values & own:
                yield text[found.start : found.end]

    def _words(self, text: str) -> list[Word]:
        """The words that may be withheld: all but the marks and the fund's full name."""
        unmarked = _MARK.sub(lambda mark: "·" * len(mark[0]), text)
        return self._names.outside_the_funds_name(words_of(unmarked))


def _commitment_figures(book: Book) -> dict[int | None, set[Decimal]]:
    """Every amount that each commitment has had, alone, with affiliates and converted. Under None, all."""
    figures: dict[int | None, set[Decimal]] = defaultdict(set)
    for sizes in map(book.on, book.days):
        for key, size in (*sizes.alone.items(), *sizes.grouped.items()):
            amounts = {*(size or {}).values(), sizes.in_currency(size, sizes.base)}
            figures[key] |= {amount for amount in amounts if amount}
    facts = (book.transfers, book.changes, book.investors.values())
    figures[None] = {fact.amount for some in facts for fact in some if fact.amount}.union(*figures.values())
    return figures


def _replaced(text: str, places: Iterable[_Place], marks: Mapping[str, str]) -> str:
    """Replaces each place with the mark of its kind. Overlapping places get one mark."""
    parts, position = [], 0
    for start, end, kind in sorted(places):
        if start >= position:
            parts += [text[position:start], marks[kind]]
        position = max(position, end)
    return "".join([*parts, text[position:]])
