"""Turns English passages into features for the CUAD models: stems, phrases and word classes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain

import numpy as np
import Stemmer

from contract_assets.analysis.builtin.passages import Passage
from contract_assets.analysis.builtin.vectors import (
    Features,
    Indexes,
    KeyIndex,
    Vectors,
    Vocabulary,
    WordCodes,
    joined,
    key_of,
    unpacked,
)
from contract_assets.analysis.builtin.weights import Lexicon
from contract_assets.language.patterns import lazy
from contract_assets.language.sentences import sentences_of

# Set phrases whose words would mislead one by one: "non-exclusive" is not exclusive, nor
# "royalty-free" a royalty, and "including but not limited to" denies and limits nothing.
_SET_PHRASE = (
    r"non-? ?[a-z]+|sub-[a-z]+|co-[a-z]+|royalty-? ?free|third[- ]part[a-z]+|not limited to"
    r"|but not limited to|without limit[a-z]*|not? (?:less|fewer|more|later) than"
    r"|sole (?:discretion|remed[a-z]+)"
    r"|exclusive (?:discretion|remed[a-z]+|jurisdiction|property|of\b)"
    r"|at any time|time to time|all rights?\b|up to\b|in no event"
)
_TOKEN = lazy(rf" ?({_SET_PHRASE}|[a-z]+|\d[\d,.]*|[%$]|\*+)")
_CLASS_WINDOW = 8  # How many classed words apart two may stand and still count as a pair.
_WORD_WINDOW = 3  # The same for any two words, not counting those that only hold a sentence together.
_GLUE = (
    "a all an and any are as at be by for from in is it its of on or other such that the this to under "
    "which with"
)
_HEADINGS_SEEN = 2

# The inputs that have a row for each passage. The others have one for each sentence.
PASSAGE_INPUTS = ("passage_phrases", "passage_terms", "headings")


@dataclass(frozen=True)
class Stems:
    """The hashed word stems of some passages, by sentence and by heading."""

    of_sentences: Features
    of_headings: Features
    owners: Indexes  # Each sentence's passage.

    @property
    def passages(self) -> int:
        return int(self.owners[-1]) + 1


def stems_of(passages: Sequence[Passage]) -> Stems:
    sentences = [[p.words[start:end] for start, end in sentences_of(p.words)] for p in passages]
    return Stems(
        _stems(list(chain.from_iterable(sentences))),
        _stems([" ".join(passage.headings[:_HEADINGS_SEEN]) for passage in passages]),
        np.repeat(np.arange(len(passages)), list(map(len, sentences))),
    )


def features_of(stems: Stems, lexicon: Lexicon) -> dict[str, Features]:
    """Builds the features of each vocabulary. Rare words, such as names, all share one key."""
    rows, keys = stems.of_sentences
    places, known = lexicon.index.find(keys)
    words = Features(rows, keys * known)
    classes = lexicon.classes[places] * known
    classed = Features(rows[classes > 0], classes[classes > 0])
    terms = joined(words, classed, *(classed.pairs(distance + 1) for distance in range(_CLASS_WINDOW)))
    is_content = known & ~_glue_index().find(keys)[1]
    content = Features(rows[is_content], keys[is_content])
    pairs = (content.pairs(distance + 1) for distance in range(_WORD_WINDOW))
    return {
        "phrases": joined(terms, words.runs(2), classed.runs(3), *pairs),
        "terms": terms,
        "headings": stems.of_headings,
    }


def vectors_of(stems: Stems, lexicon: Lexicon, vocabularies: Mapping[str, Vocabulary]) -> dict[str, Vectors]:
    """Builds each model input."""
    vectors = {
        name: vocabularies[name].vectors(
            features, stems.passages if name in PASSAGE_INPUTS else len(stems.owners)
        )
        for name, features in features_of(stems, lexicon).items()
    }
    for name in ("phrases", "terms"):
        vectors[f"passage_{name}"] = vocabularies[name].merged(vectors[name], stems.owners)
    return vectors


@cache
def _glue_index() -> KeyIndex:
    return KeyIndex(np.array(sorted(set(map(stem_key, _GLUE.split()))), np.uint32))


def stem_key(token: str) -> int:
    if not token[0].isalpha():
        return key_of("0" if token[0].isdigit() else token[0])
    # A stemmer is cheap to make and unsafe to share between threads.
    return key_of(Stemmer.Stemmer("english", 0).stemWord(token.replace("-", "").replace(" ", "")))


_STEM_KEYS = WordCodes(lambda token: [stem_key(token)])


def _stems(texts: Sequence[str]) -> Features:
    rows, keys = unpacked([_STEM_KEYS.packed(_TOKEN.findall(text.lower())) for text in texts])
    return Features(rows, keys.astype(np.uint32))
