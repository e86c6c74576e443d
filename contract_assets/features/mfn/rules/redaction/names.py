"""Finds where a wording names an investor of the fund, or somebody known to be tied to one."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations

from rapidfuzz import process
from rapidfuzz.distance import DamerauLevenshtein

from contract_assets.features.mfn.rules.redaction import words as vocabulary
from contract_assets.features.mfn.rules.redaction.words import WORD, Keys, Word, keys_of, phrases_of

_BETWEEN_WORDS_OF_A_NAME = re.compile(
    r"""(?:['’]s?)?[\s.,&«»"“”()-]{0,4}(?:(?:of|de|du|van|von) (?:the )?)?"""
)
_RUSSIAN_SEQUEL = re.compile(r" [а-яё]{3}")
_LONG_WORD = 6  # From this length a word is also found with a typo, or inside another word.
_LONGEST_NAME = 12  # In words.
RELATED = -1  # Stands for the investor where a name is that of an affiliate or an adviser.


def is_term(keys: Keys) -> bool:
    """Whether a capitalised phrase is what any fund's papers say, such as "General Partner"."""
    for start in range(len(keys)):  # "Each Portfolio Company", but not "First National Company".
        if _is_listed_term(keys[start:]):
            return True
        if keys[start] in vocabulary.in_names() or keys[start] not in vocabulary.ordinary():
            break
    return False


def _is_listed_term(keys: Keys) -> bool:
    return keys in vocabulary.listed_phrases("terms") or vocabulary.listed("roles").issuperset(keys)


class Names:
    """The names to withhold, each with the investors that it points to."""

    def __init__(self, fund: str) -> None:
        self._fund = keys_of(fund)
        self._whole: dict[Keys, list[tuple[Keys, int]]] = defaultdict(list)  # By their first two words.
        self._identifying: dict[str, set[int]] = defaultdict(set)  # By a word that is enough alone.
        self._pairs: dict[frozenset[str], list[tuple[frozenset[str], int]]] = defaultdict(list)
        self._parts: dict[int, set[str]] = defaultdict(set)
        self._initials: dict[str, set[int]] = defaultdict(set)
        self._long: list[str] = []

    def learn(self, investor: int, name: str, *, is_registered: bool = False) -> None:
        keys, ordinary = keys_of(name)[:_LONGEST_NAME], vocabulary.ordinary()
        is_plain = is_term(keys) or (len(keys) == 1 and keys[0] in ordinary)
        if not keys or keys == self._fund or (is_plain and not is_registered):
            return
        if not is_registered and keys[0] == self._fund[0] and keys[0] not in ordinary:
            return  # The sponsor's own company.
        self._whole[keys[:2]].append((keys, investor))
        if len(bare := tuple(key for key in keys if key not in vocabulary.legal_forms())) > 2:
            self._whole[bare[:2]].append((bare, investor))
        self._parts[investor].update(keys)
        for pair in combinations(set(keys), 2):
            self._pairs[frozenset(pair)].append((frozenset(keys), investor))
        telling = set(keys[:1] if investor == RELATED else keys) - ordinary - set(self._fund)
        for key in telling - vocabulary.listed("domiciles"):
            if len(key) > 1 and not key.isdigit():
                if key not in self._identifying and len(key) >= _LONG_WORD:
                    self._long.append(key)
                self._identifying[key].add(investor)
        initials = [word[0] for word in WORD.findall(name) if word[0].isupper() and word != "The"]
        for length in range(3, len(initials) + 1):
            self._initials["".join(initials[:length])].add(investor)

    def outside_the_funds_name(self, words: Sequence[Word]) -> list[Word]:
        keys, size = tuple(word.key for word in words), len(self._fund)
        starts = [index for index in range(len(keys)) if keys[index : index + size] == self._fund]
        # An investor's name may begin with the fund's, as a feeder's does. Such a name is still withheld.
        starts = [index for index in starts if not any(len(n) > size for n, _ in self._whole_at(keys, index))]
        protected = {index for start in starts for index in range(start, start + size)}
        return [word for index, word in enumerate(words) if index not in protected]

    def echoes(self, word: Word) -> bool:
        """Whether a word that was left, such as one in lower case, is or contains a name's own word."""
        names = [word.key, *(name for name in self._long if name in word.key)]
        return any(self._identifying.get(name, set()) - {RELATED} for name in names)

    def found_in(self, text: str, words: Sequence[Word]) -> Iterator[tuple[int, int, set[int]]]:
        """The start and end of each name, with whom it may mean. They may overlap."""
        keys = tuple(word.key for word in words)

        def joined(index: int, step: int, whose: set[int]) -> int:
            """The furthest word in one direction that belongs to the same name."""
            for other in range(index + step, len(words) if step > 0 else -1, step):
                if abs(other - index) > 3:
                    break
                if words[other].is_capital:
                    left, right = sorted((index, other))
                    gap = text[words[left].end : words[right].start]
                    is_part = any(keys[other] in self._parts[investor] for investor in whose)
                    if not is_part or ". " in gap or not _BETWEEN_WORDS_OF_A_NAME.fullmatch(gap):
                        break
                    return other
            return index

        for first, last, whose in (*self._by_words(text, words, keys), *self._shortened(text, words)):
            for _ in range(_LONGEST_NAME):
                first, last = joined(first, -1, whose), joined(last, 1, whose)
            yield words[first].start, words[last].end, whose

    def _by_words(self, text: str, words: Sequence[Word], keys: Keys) -> Iterator[tuple[int, int, set[int]]]:
        for index, word in enumerate(words):
            whole = [(n, whose) for n, whose in self._whole_at(keys, index) if len(n) > 1 or word.is_capital]
            if whose := {whose for _, whose in whole} or self._named_by(word, text[word.start : word.end]):
                yield index, index + max((len(name) for name, _ in whole), default=1) - 1, whose

    def _shortened(self, text: str, words: Sequence[Word]) -> Iterator[tuple[int, int, set[int]]]:
        """Two or more common words of one name, capitalised: "National Life", "State Investment Board"."""
        indexes = {word.start: index for index, word in enumerate(words)}
        for phrase in phrases_of(text, words):
            first = indexes[phrase[0].start]
            # Russian capitalises only a name's first word: «Национальному банку».
            size = len(phrase) + bool(_RUSSIAN_SEQUEL.match(text, phrase[-1].end))
            keys = tuple(word.key for word in words[first : first + size])
            if is_term(keys) or keys in vocabulary.listed_phrases("domiciles"):
                continue
            if keys[-1] in vocabulary.listed("laws"):
                continue
            for place in range(len(keys) - 1):
                pair = keys[place : place + 2]
                if not is_term(pair) and (sharing := self._pairs.get(frozenset(pair))):
                    # "Investment Period" is a term, though a name may hold both words.
                    if vocabulary.in_names().isdisjoint(pair) and not any(len(n) == 2 for n, _ in sharing):
                        continue
                    yield first + place, first + place + 1, {whose for _, whose in sharing}

    def _whole_at(self, keys: Keys, index: int) -> list[tuple[Keys, int]]:
        one, two = keys[index : index + 1], keys[index : index + 2]
        names = self._whole.get(one, []) + (self._whole.get(two, []) if two != one else [])
        return [(name, whose) for name, whose in names if keys[index : index + len(name)] == name]

    def _named_by(self, word: Word, written: str) -> set[int]:
        """The investors that a word names: exactly, by initials, with a typo, or inside a longer word."""
        if written in self._initials and written.lower() not in vocabulary.ordinary():
            return self._initials[written]
        if not word.is_capital or word.key in vocabulary.ordinary():
            return set()
        if whose := self._identifying.get(word.key):
            return whose
        near = process.extract(word.key, self._long, scorer=DamerauLevenshtein.distance, score_cutoff=1)
        found = [name for name, _, _ in near] + [name for name in self._long if name in word.key]
        return {investor for name in found for investor in self._identifying[name]}
