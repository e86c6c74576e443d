"""The linear model that scores a clause's words and heading for each category."""

from collections import Counter
from dataclasses import dataclass
from functools import cache
from itertools import filterfalse, pairwise
from typing import Any, Self

import numpy as np

from contract_assets.analysis.builtin.side_letters import cues
from contract_assets.analysis.builtin.side_letters.cues import Scores
from contract_assets.analysis.builtin.vectors import Indexes

WEIGHTS = cues.DATA / "weights.npz"

_LONGEST_TEXT = 4000
# Stop words: they occur in clauses of every category, so the model would only overfit on them.
_EMPTY_WORDS = frozenset(
    cues.words_of(
        "the an of to and or in on by for with as at that which it its is are be been shall will any such "
        "each general partner investor investors partnership fund manager we you your our us hereby "
        "на по не для или его инвестор инвестора инвестору фонд фонда управляющий товарищ"
    )
)


def terms_of(plain: str) -> Counter[str]:
    """Counts a text's features: stems, pairs of stems, and five-letter prefixes that related words share."""
    stems = list(map(cues.stem, filterfalse(_EMPTY_WORDS.__contains__, cues.words_of(plain))))
    pairs = map(" ".join, pairwise(stems))
    return Counter([*stems, *pairs, *[stem[:5] + "*" for stem in stems if len(stem) >= 5]])


@dataclass(frozen=True)
class Classifier:
    version: str
    columns: dict[str, int]
    rarity: Scores  # Inverse document frequency, by term.
    weights: Scores  # By term and category.
    bias: Scores
    evidence_weights: Scores  # The weights of the cue score and of the vocabulary score.

    @classmethod
    def of(cls, arrays: Any) -> Self:
        """Builds the classifier from the arrays that the training script saves."""
        if tuple(arrays["categories"]) != cues.categories():
            raise ValueError(
                "The weights were trained for other categories than cues.yaml has. Rebuild them."
            )
        return cls(
            version=str(arrays["version"]),
            columns={term: column for column, term in enumerate(arrays["terms"].tolist())},
            rarity=arrays["rarity"].astype(np.float64),
            weights=arrays["weights"].astype(np.float64),
            bias=arrays["bias"].astype(np.float64),
            evidence_weights=arrays["evidence_weights"],
        )

    def scores(self, words: str) -> Scores:
        """Log-odds by category, in the order of `cues.categories()`."""
        plain = cues.plain(words[:_LONGEST_TEXT])
        columns, values = vector_of(terms_of(plain), self.columns, self.rarity)
        scores: Scores = values @ self.weights[columns] + self.bias
        return scores + self.evidence_weights @ cues.evidence(plain)


def vector_of(terms: Counter[str], columns: dict[str, int], rarity: Scores) -> tuple[Indexes, Scores]:
    """The known terms' columns, with their TF-IDF values at unit length."""
    known = [term for term in terms if term in columns]
    places = np.array([columns[term] for term in known], np.intp)
    values = (1 + np.log([terms[term] for term in known])) * rarity[places]
    # The floor on the norm keeps a text with few known words from getting a confident score.
    return places, values / max(float(values @ values) ** 0.5, 15.0)


@cache
def load_classifier() -> Classifier:
    with WEIGHTS.open("rb") as file, np.load(file, allow_pickle=False) as arrays:
        return Classifier.of(arrays)
