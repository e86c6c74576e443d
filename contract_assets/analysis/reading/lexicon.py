"""Concepts: named lists of phrases that mean one thing, and an index that finds them in sentences.

A phrase is whole words. Case, ё and punctuation do not matter.

| Written | Stands for |
|---|---|
| `оплат*` | Any word that begins so |
| `цена|стоимость` | Either word |
| `$price` | Any one-word entry of the concept `price`. `$number` is any figure |
| `..`, `...`, `....` | Up to 2, 6 or 40 other words |
| `~при этом` | An exception: where this phrase stands, the concept does not start |
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache, reduce
from itertools import accumulate
from operator import or_
from pathlib import Path
from typing import NamedTuple

from contract_assets.analysis.replaceable import read_yaml
from contract_assets.language.folding import fold_case
from contract_assets.language.patterns import lazy
from contract_assets.language.word_cache import WordCache
from contract_assets.messages import Message

FOLDER = Path(__file__).parents[1] / "data" / "concepts"
WORD = lazy(r"[0-9_a-zß-öø-žа-џґ]+|%")  # Twice as fast as `\w`.
OwnConcepts = tuple[tuple[str, tuple[str, ...]], ...]  # A user's concepts, each with its phrases.

_GAPS = {"..": 2, "...": 6, "....": 40}
_NUMBER = "$number"
_EXCEPT = "~"
_LONGEST_STEM = 24
_BLOCK = 1024  # Sentences that are indexed together. With no bound, time would grow as the square.
_CHOICE = lazy(r"\$?\w+\*?|%")


class Words(NamedTuple):
    """A run of a sentence's words, by their positions. `end` is one past the last."""

    start: int
    end: int


class _Phrase(NamedTuple):
    slots: tuple[int, ...]  # For each word, the id of the set of words that may stand there.
    gaps: tuple[int, ...]  # How many other words may come before each.


class _Chances(NamedTuple):
    """The sentences in which a concept may stand. A set of sentences is an integer, with a bit for each."""

    phrases: list[tuple[_Phrase, int]]  # Each with the sentences that have all its words, in any order.
    possible: int
    certain: int  # These have a phrase of one word, and the concept has no exceptions.


@cache
def builtin_concepts() -> dict[str, dict[str, list[str]]]:
    """Each built-in concept's phrases, by language."""
    files = (read_yaml(path.read_bytes()) for path in sorted(FOLDER.glob("*.yaml")))
    return {name: phrases for concepts in files for name, phrases in concepts.items()}


@lru_cache(maxsize=16)
def lexicon_of(languages: tuple[str, ...], own: OwnConcepts = ()) -> "Lexicon":
    """The built-in concepts in these languages, with a user's own added."""
    concepts = {
        name: [phrase for language in languages for phrase in phrases.get(language, ())]
        for name, phrases in builtin_concepts().items()
    }
    for name, added in own:
        concepts.setdefault(name, []).extend(added)
    return Lexicon(concepts)


class Lexicon:
    """Concepts, prepared so that one look-up tells every place in a phrase that a word can fill."""

    def __init__(self, concepts: Mapping[str, Sequence[str]]) -> None:
        self._written: dict[str, list[list[str]]] = {name: [] for name in concepts}
        for name, phrases in concepts.items():
            for phrase in phrases:
                key = _EXCEPT + name if phrase.startswith(_EXCEPT) else name
                self._written.setdefault(key, []).append(_parts(phrase.removeprefix(_EXCEPT)))
        self._ids: dict[str, int] = {}
        self._by_word: dict[str, list[int]] = defaultdict(list)  # The slots that a word fills.
        self._by_stem: dict[str, list[int]] = defaultdict(list)
        self._slot_sets: dict[frozenset[int], frozenset[int]] = {}  # Each is kept only once.
        self.phrases = {name: self._compiled(name) for name in self._written}
        self.concepts, self.slot_count = tuple(concepts), len(self._ids)
        self.slots_of = WordCache(self._slots_of)

    def _slots_of(self, word: str) -> frozenset[int]:
        whole = [*self._by_word.get(word, ()), *(self._by_word.get(_NUMBER, ()) if word.isdigit() else ())]
        stems = self._by_stem.keys() & accumulate(word[:_LONGEST_STEM])
        slots = frozenset(whole).union(*map(self._by_stem.__getitem__, stems))
        return self._slot_sets.setdefault(slots, slots)

    def _compiled(self, name: str) -> list[_Phrase]:
        phrases = []
        for parts in ([f"${name}"], *(parts for parts in self._written[name] if len(parts) > 1)):
            pairs = [pair for pair in zip(["", *parts], parts, strict=False) if pair[1] not in _GAPS]
            slots = tuple(self._slot(part) for _, part in pairs)
            gaps = tuple(_GAPS.get(before, 0) for before, _ in pairs)
            phrases.append(_Phrase(slots, gaps))
        return phrases

    def _slot(self, part: str) -> int:
        if part not in self._ids:
            self._ids[part] = len(self._ids)
            for word in set(self._choices(part, ())):
                table = self._by_stem if word.endswith("*") else self._by_word
                table[word.removesuffix("*")].append(self._ids[part])
        return self._ids[part]

    def _choices(self, part: str, inside: tuple[str, ...]) -> Iterator[str]:
        for choice in part.split("|"):
            if choice[0] != "$" or choice == _NUMBER:
                yield choice
            elif choice[1:] not in self._written:
                raise ValueError(Message("analysis.no_such_concept", name=repr(choice[1:])))
            elif choice not in inside:
                for parts in self._written[choice[1:]]:
                    if len(parts) == 1:
                        yield from self._choices(parts[0], (*inside, choice))


def _parts(phrase: str) -> list[str]:
    parts = fold_case(phrase).replace("…", "...").replace("-", " ").replace("'", " ").split()
    words = [part for part in parts if part not in _GAPS]
    if not words or parts[0] in _GAPS or parts[-1] in _GAPS:
        raise ValueError(Message("analysis.phrase_without_word", phrase=repr(phrase)))
    if not all(map(_CHOICE.fullmatch, "|".join(words).split("|"))):
        raise ValueError(Message("analysis.bad_concept_phrase", phrase=repr(phrase)))
    return parts


class Index:
    """Finds concepts in sentences. A phrase is tried only in a sentence that has all its words."""

    def __init__(self, lexicon: Lexicon, sentences: Iterable[Sequence[str]]) -> None:
        self.lexicon = lexicon
        self._slots = [list(map(lexicon.slots_of.__getitem__, words)) for words in sentences]
        self._blocks = [
            _Block(lexicon, self._slots[first : first + _BLOCK])
            for first in range(0, len(self._slots), _BLOCK)
        ]
        self._found: dict[tuple[str, int], list[Words]] = {}

    def having(self, concepts: Sequence[str]) -> Iterator[int]:
        """By number and in order, the sentences that have any of these concepts."""
        for place, block in enumerate(self._blocks):
            left = reduce(or_, [block[concept].possible for concept in concepts], 0)
            while left:
                left ^= (first := left & -left)
                if self.has(concepts, number := place * _BLOCK + first.bit_length() - 1):
                    yield number

    def has(self, concepts: Sequence[str], number: int) -> bool:
        block, bit = self._blocks[number // _BLOCK], 1 << number % _BLOCK
        for concept in concepts:
            _, possible, certain = block[concept]
            if possible & bit and (certain & bit or self.find(concept, number)):
                return True
        return False

    def find(self, concept: str, number: int) -> list[Words]:
        """Where the concept stands in a sentence, in order."""
        (phrases, possible, _), bit = self._blocks[number // _BLOCK][concept], 1 << number % _BLOCK
        if not possible & bit:
            return []
        if (concept, number) not in self._found:
            slots = self._slots[number]
            exceptions = self.find(key, number) if (key := _EXCEPT + concept) in self.lexicon.phrases else ()
            self._found[concept, number] = sorted(
                [
                    Words(start, end)
                    for phrase, within in phrases
                    if within & bit
                    for start, fills in enumerate(slots)
                    if phrase.slots[0] in fills and (end := _end_of(phrase, slots, start))
                    if not any(start in range(*exception) for exception in exceptions)
                ]
            )
        return self._found[concept, number]


class _Block(dict[str, _Chances]):
    """A run of sentences, as a map from any concept to its chances in them."""

    def __init__(self, lexicon: Lexicon, sentences: Sequence[list[frozenset[int]]]) -> None:
        self._phrases = lexicon.phrases
        by_slots: dict[frozenset[int], int] = defaultdict(int)
        for number, slots in enumerate(sentences):
            bit = 1 << number
            for fills in filter(None, slots):
                by_slots[fills] |= bit
        self._filled_in = [0] * lexicon.slot_count
        for fills, bits in by_slots.items():
            for slot in fills:
                self._filled_in[slot] |= bits

    def __missing__(self, concept: str) -> _Chances:
        phrases, possible, certain = [], 0, 0
        for phrase in self._phrases[concept]:
            within = -1
            for slot in phrase.slots:
                within &= self._filled_in[slot]
            if within:
                phrases.append((phrase, within))
                possible |= within
                if len(phrase.slots) == 1 and _EXCEPT + concept not in self._phrases:
                    certain |= within
        return self.setdefault(concept, _Chances(phrases, possible, certain))


def _end_of(phrase: _Phrase, slots: list[frozenset[int]], start: int) -> int | None:
    """Where a phrase ends soonest, if its first word is at `start`. It never backtracks."""
    ends = {start + 1}
    for slot, gap in zip(phrase.slots[1:], phrase.gaps[1:], strict=True):
        reach = range(min(ends), min(max(ends) + gap + 1, len(slots)))
        ends = {at + 1 for at in reach if slot in slots[at] and not ends.isdisjoint(range(at - gap, at + 1))}
        if not ends:
            return None
    return min(ends)
