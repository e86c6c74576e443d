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
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from contract_assets.analysis.replaceable import read_yaml
from contract_assets.language.folding import fold_case
from contract_assets.language.patterns import lazy
from contract_assets.messages import Message

FOLDER = Path(__file__).parents[1] / "data" / "concepts"
WORD = lazy(r"[0-9_a-zß-öø-žа-џґ]+|%")  # Twice as fast as `\w`.
OwnConcepts = tuple[tuple[str, tuple[str, ...]], ...]  # A user's concepts, each with its phrases.

_GAPS = {"..": 2, "...": 6, "....": 40}
_NUMBER = "$number"
_EXCEPT = "~"
_CHOICE = lazy(r"\$?\w+\*?|%")


class Words(NamedTuple):
    """A run of a sentence's words, by their positions. `end` is one past the last."""

    start: int
    end: int


class _Phrase(NamedTuple):
    slots: tuple[int, ...]  # For each word, the id of the set of words that may stand there.
    gaps: tuple[int, ...]  # How many other words may come before each.
    needs: frozenset[int]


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
        self._filled_by: dict[str, list[int]] = defaultdict(list)  # By word, or by stem with its star.
        self.phrases = {name: self._compiled(name) for name in self._written}
        self.concepts = tuple(concepts)
        self.slots_of = lru_cache(maxsize=1 << 16)(self._slots_of)

    def _slots_of(self, word: str) -> frozenset[int]:
        keys = [word, *[f"{word[:length]}*" for length in range(1, min(len(word), 24) + 1)]]
        keys += [_NUMBER] * word.isdigit()
        return frozenset(slot for key in self._filled_by.keys() & keys for slot in self._filled_by[key])

    def _compiled(self, name: str) -> list[_Phrase]:
        phrases = []
        for parts in ([f"${name}"], *(parts for parts in self._written[name] if len(parts) > 1)):
            pairs = [pair for pair in zip(["", *parts], parts, strict=False) if pair[1] not in _GAPS]
            slots = tuple(self._slot(part) for _, part in pairs)
            gaps = tuple(_GAPS.get(before, 0) for before, _ in pairs)
            phrases.append(_Phrase(slots, gaps, frozenset(slots)))
        return phrases

    def _slot(self, part: str) -> int:
        if part not in self._ids:
            self._ids[part] = len(self._ids)
            for word in set(self._choices(part, ())):
                self._filled_by[word].append(self._ids[part])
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

    def __init__(self, lexicon: Lexicon, sentences: Sequence[Sequence[str]]) -> None:
        self.lexicon, self._sentences = lexicon, sentences
        by_word: dict[str, list[int]] = defaultdict(list)
        for number, words in enumerate(sentences):
            for word in words:
                by_word[word].append(number)
        self._by_slot: dict[int, list[list[int]]] = defaultdict(list)
        for word, numbers in by_word.items():
            for slot in lexicon.slots_of(word):
                self._by_slot[slot].append(numbers)
        self._present = frozenset(self._by_slot)
        self._possible: dict[str, list[_Phrase]] = {}
        self._slots: dict[int, tuple[list[frozenset[int]], frozenset[int]]] = {}
        self._numbers: dict[int, set[int]] = {}
        self._found: dict[tuple[str, int], list[Words]] = {}

    def candidates(self, concept: str) -> set[int]:
        """By number, the sentences that have all the words of one of the concept's phrases, in any order."""
        found: set[int] = set()
        for phrase in self._phrases(concept):
            found |= set.intersection(*map(self._sentences_with, phrase.needs))
        return found

    def has(self, concepts: Sequence[str], number: int) -> bool:
        filled = self._slots_in(number)[1]
        for concept in concepts:
            is_plain = _EXCEPT + concept not in self.lexicon.phrases
            for phrase in self._phrases(concept):
                is_one_word = is_plain and len(phrase.slots) == 1
                if phrase.needs <= filled and (is_one_word or self.find(concept, number)):
                    return True
        return False

    def find(self, concept: str, number: int) -> list[Words]:
        """Where the concept stands in a sentence, in order."""
        if (concept, number) not in self._found:
            slots, filled = self._slots_in(number)
            exceptions = self.find(key, number) if (key := _EXCEPT + concept) in self.lexicon.phrases else ()
            self._found[concept, number] = sorted(
                [
                    Words(start, end)
                    for phrase in self._phrases(concept)
                    if phrase.needs <= filled
                    for start, fills in enumerate(slots)
                    if phrase.slots[0] in fills and (end := _end_of(phrase, slots, start))
                    if not any(start in range(*exception) for exception in exceptions)
                ]
            )
        return self._found[concept, number]

    def _phrases(self, concept: str) -> list[_Phrase]:
        """The concept's phrases whose words are all somewhere in the document."""
        if concept not in self._possible:
            self._possible[concept] = [p for p in self.lexicon.phrases[concept] if p.needs <= self._present]
        return self._possible[concept]

    def _sentences_with(self, slot: int) -> set[int]:
        if slot not in self._numbers:
            self._numbers[slot] = set().union(*self._by_slot[slot])
        return self._numbers[slot]

    def _slots_in(self, number: int) -> tuple[list[frozenset[int]], frozenset[int]]:
        """What each word of a sentence can fill, and what all of them can."""
        if number not in self._slots:
            slots = list(map(self.lexicon.slots_of, self._sentences[number]))
            self._slots[number] = slots, frozenset().union(*slots)
        return self._slots[number]


def _end_of(phrase: _Phrase, slots: list[frozenset[int]], start: int) -> int | None:
    """Where a phrase ends soonest, if its first word is at `start`. It never backtracks."""
    ends = {start + 1}
    for slot, gap in zip(phrase.slots[1:], phrase.gaps[1:], strict=True):
        reach = range(min(ends), min(max(ends) + gap + 1, len(slots)))
        ends = {at + 1 for at in reach if slot in slots[at] and not ends.isdisjoint(range(at - gap, at + 1))}
        if not ends:
            return None
    return min(ends)
