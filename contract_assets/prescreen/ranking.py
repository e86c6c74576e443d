"""Chooses a term's value among candidates, by a weighted sum of each candidate's named features.

A candidate's score is turned into a probability against its rivals and against "the document states none",
whose score is zero. Mentions of one value add up. `weights/NAME.yaml` holds the weights that were set by
hand, and `weights/NAME.json` what fitting on labelled documents added to them.
"""

import json
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import exp, log
from pathlib import Path
from typing import Generic, TypeVar

import yaml

from contract_assets.language.scan import Found, Place
from contract_assets.prescreen.contract_scan import ContractScan

T = TypeVar("T")

WEIGHTS = Path(__file__).with_name("weights")
Features = Mapping[str, float]  # A feature that is left out, or False, counts as zero.


@dataclass(frozen=True, slots=True)
class Candidate(Generic[T]):
    """One mention that may state a term's value."""

    value: T
    places: tuple[Place, ...]
    features: Features
    derived: bool = False  # Computed or inferred from the words, rather than written out.
    is_plain: bool = False  # Stated so plainly that, beside another such value, it is a conflict.
    rests_on: float = 1.0  # The confidence of a term that it is computed from, which limits its own.


@dataclass(frozen=True, eq=False)
class Ranker(Generic[T]):
    """Proposes a term's candidates in a document, and ranks their values."""

    name: str  # Of its files in `weights/`.
    propose: Callable[[ContractScan], Iterable[Candidate[T]]]
    least_confidence: float = 0.5  # Below it the term stays unknown.
    identity: Callable[[T], Hashable] = lambda value: value  # Equal for two spellings of one value.

    @cached_property
    def by_hand(self) -> dict[str, float]:
        return dict(yaml.load((WEIGHTS / f"{self.name}.yaml").read_bytes(), yaml.CSafeLoader))

    @cached_property
    def weights(self) -> dict[str, float]:
        path = WEIGHTS / f"{self.name}.json"
        fitted: dict[str, float] = json.loads(path.read_bytes()) if path.exists() else {}
        return {name: self.by_hand.get(name, 0) + fitted.get(name, 0) for name in (*self.by_hand, *fitted)}

    def ranked(self, scan: ContractScan) -> list[Found[T]]:
        """Every proposed value, likeliest first, each at its best mention and with its confidence."""
        ranked: list[Found[T]] = scan.once(self._ranked)
        return ranked

    def choose(self, scan: ContractScan) -> Found[T] | None:
        """The likeliest value, or None if even that one is too doubtful."""
        best = next(iter(self.ranked(scan)), None)
        if not best or (best.confidence or 0) < self.least_confidence:
            return None
        plain = {
            self.identity(c.value): (c.value, c.places[0])
            for c in reversed(self.candidates(scan))
            if c.is_plain and self.score(c.features) > 0
        }
        is_plain = plain.pop(self.identity(best.value), None)
        return best._replace(rivals=tuple(reversed(plain.values()))) if is_plain else best

    def candidates(self, scan: ContractScan) -> list[Candidate[T]]:
        """What `propose` gives for a document. It runs once."""
        candidates: list[Candidate[T]] = scan.once(self._candidates)
        return candidates

    def score(self, features: Features, weights: Features | None = None) -> float:
        """The weighted sum of a candidate's features. Above zero, it is likelier than no value."""
        weight = (self.weights if weights is None else weights).get
        return sum([weight(name, 0) * x for name, x in features.items() if x])

    def rank(self, candidates: Sequence[Candidate[T]], weights: Features | None = None) -> list[Found[T]]:
        """Ranks given candidates. Fitting passes its own `weights` to try them."""
        scores = [self.score(candidate.features, weights) for candidate in candidates]
        top = max([0, *scores])
        odds = [exp(score - top) for score in scores]
        total = sum(odds) + exp(-top)
        best: dict[Hashable, Candidate[T]] = {}
        shares: dict[Hashable, float] = {}
        for each, candidate in sorted(zip(odds, candidates, strict=True), key=lambda pair: -pair[0]):
            best.setdefault(key := self.identity(candidate.value), candidate)
            shares[key] = shares.get(key, 0) + candidate.rests_on * each / total
        return [
            Found(best[key].value, best[key].places, best[key].derived, confidence=round(shares[key], 3))
            for key in sorted(shares, key=lambda key: -shares[key])
        ]

    def _ranked(self, scan: ContractScan) -> list[Found[T]]:
        return self.rank(self.candidates(scan))

    def _candidates(self, scan: ContractScan) -> list[Candidate[T]]:
        return list(self.propose(scan))


def log_odds(found: Found[T]) -> float:
    """One term's confidence as a feature of another that rests on it."""
    chance = min(max(found.confidence or 0, 0.001), 0.99)
    return log(chance / (1 - chance))
