"""The trained models, and the file of plain arrays that they are kept in."""

import hashlib
import io
from collections.abc import Mapping
from dataclasses import dataclass, fields
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from contract_assets.analysis.builtin.vectors import Floats, Forest, KeyIndex, Keys, Network, Vocabulary

BUNDLED = Path(__file__).parent.parent / "data" / "contract-weights.npz"


@dataclass(frozen=True)
class Lexicon:
    """The keys of the English stems that the models know, sorted, and each one's word class or 0."""

    stems: Keys
    classes: Keys

    @cached_property
    def index(self) -> KeyIndex:
        return KeyIndex(self.stems)


@dataclass(frozen=True)
class CuadModel:
    """Gives an English passage its chance of each of CUAD's categories."""

    categories: tuple[str, ...]
    lexicon: Lexicon
    vocabularies: Mapping[str, Vocabulary]
    networks: Mapping[str, Network]
    forest: Forest
    traits: Floats  # A row for each category, by which the forest tells them apart.


@dataclass(frozen=True)
class TopicModel:
    """Shares a passage's chance out among the ordinary categories."""

    categories: tuple[str, ...]
    vocabularies: Mapping[str, Vocabulary]
    network: Network
    commonness: Floats  # By category: the logarithm of its share of the examples, over an even share.
    mixture: Floats  # The weight of each kind of evidence.


class Weights:
    """A file's models, each unpacked when a document first needs it."""

    def __init__(self, content: bytes) -> None:
        self._content = content
        self.version = hashlib.sha256(content).hexdigest()[:12]  # A digest cannot be forgotten.

    @cached_property
    def cuad(self) -> CuadModel:
        tree = self._unpacked("cuad")
        return CuadModel(
            tuple(tree["categories"].tolist()),
            Lexicon(**tree["lexicon"]),
            _vocabularies(tree),
            {name: Network(**network) for name, network in tree["networks"].items()},
            Forest(**tree["forest"]),
            tree["traits"],
        )

    @cached_property
    def english(self) -> TopicModel:
        return _topic_model(self._unpacked("english"))

    @cached_property
    def cyrillic(self) -> TopicModel:
        return _topic_model(self._unpacked("cyrillic"))

    def _unpacked(self, model: str) -> dict[str, Any]:
        """The model's arrays, nested by the dots in their names."""
        tree: dict[str, Any] = {}
        with np.load(io.BytesIO(self._content), allow_pickle=False) as arrays:
            for name in arrays:
                owner, *parents, leaf = name.split(".")
                if owner == model:
                    branch = tree
                    for parent in parents:
                        branch = branch.setdefault(parent, {})
                    branch[leaf] = arrays[name]
        return tree


def save(path: Path, cuad: CuadModel, english: TopicModel, cyrillic: TopicModel) -> None:
    arrays: dict[str, Any] = {}
    for name, model in {"cuad": cuad, "english": english, "cyrillic": cyrillic}.items():
        _flatten(name, model, arrays)
    with path.open("wb") as file:
        np.savez_compressed(file, **arrays)


@cache
def load(path: Path = BUNDLED) -> Weights:
    return Weights(path.read_bytes())


def _topic_model(tree: dict[str, Any]) -> TopicModel:
    return TopicModel(
        tuple(tree["categories"].tolist()),
        _vocabularies(tree),
        Network(**tree["network"]),
        tree["commonness"],
        tree["mixture"],
    )


def _vocabularies(tree: dict[str, Any]) -> dict[str, Vocabulary]:
    return {name: Vocabulary(**vocabulary) for name, vocabulary in tree["vocabularies"].items()}


def _flatten(name: str, value: Any, arrays: dict[str, NDArray[Any]]) -> None:
    if isinstance(value, np.ndarray | tuple):
        arrays[name] = np.asarray(value)
    elif isinstance(value, Mapping):
        for key, part in value.items():
            _flatten(f"{name}.{key}", part, arrays)
    elif value is not None:
        for field in fields(value):
            _flatten(f"{name}.{field.name}", getattr(value, field.name), arrays)
