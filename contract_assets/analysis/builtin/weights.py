"""Loads and saves the trained models for contracts, as plain arrays in one .npz file."""

import hashlib
import io
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, fields, is_dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any, TypeVar, cast, get_args, get_origin

import numpy as np
from numpy.typing import NDArray

from contract_assets.analysis.builtin.vectors import Floats, Forest, KeyIndex, Keys, Network, Vocabulary

Model = TypeVar("Model")

BUNDLED = Path(__file__).parent.parent / "data" / "contract-weights.npz"


@dataclass(frozen=True)
class Lexicon:
    """The sorted hashes of the English stems that the models know, with each one's word class or 0."""

    stems: Keys
    classes: Keys

    @cached_property
    def index(self) -> KeyIndex:
        return KeyIndex(self.stems)


@dataclass(frozen=True)
class CuadModel:
    """The model that scores an English passage for each category of the CUAD data set."""

    categories: tuple[str, ...]
    lexicon: Lexicon
    vocabularies: Mapping[str, Vocabulary]
    networks: Mapping[str, Network]
    forest: Forest
    traits: Floats  # A row for each category, by which the forest tells them apart.


@dataclass(frozen=True)
class TopicModel:
    """The model that picks a passage's general category, such as payment or disputes."""

    categories: tuple[str, ...]
    vocabularies: Mapping[str, Vocabulary]
    network: Network
    commonness: Floats  # By category: the logarithm of its share of the examples, over an even share.
    mixture: Floats  # The weight of each kind of evidence.


class Weights:
    """The models in a weights file. Each is unpacked when a document first needs it."""

    def __init__(self, content: bytes) -> None:
        self._content = content
        self.version = hashlib.sha256(content).hexdigest()[:12]  # Changes with every refit.

    @cached_property
    def cuad(self) -> CuadModel:
        return self._model("cuad", CuadModel)

    @cached_property
    def english(self) -> TopicModel:
        return self._model("english", TopicModel)

    @cached_property
    def cyrillic(self) -> TopicModel:
        return self._model("cyrillic", TopicModel)

    def _model(self, name: str, kind: type[Model]) -> Model:
        with np.load(io.BytesIO(self._content), allow_pickle=False) as arrays:
            return cast(Model, _restored(name, kind, arrays))


def save(path: Path, cuad: CuadModel, english: TopicModel, cyrillic: TopicModel) -> None:
    arrays = dict(
        [*_flattened("cuad", cuad), *_flattened("english", english), *_flattened("cyrillic", cyrillic)]
    )
    with path.open("wb") as file:
        np.savez_compressed(file, **arrays)


@cache
def load(path: Path = BUNDLED) -> Weights:
    return Weights(path.read_bytes())


def _flattened(name: str, value: Any) -> Iterator[tuple[str, Any]]:
    """Yields each array inside nested dataclasses and mappings, under a dotted name."""
    if is_dataclass(value):
        value = {field.name: getattr(value, field.name) for field in fields(value)}
    if isinstance(value, Mapping):
        for key, part in value.items():
            yield from _flattened(f"{name}.{key}", part)
    elif value is not None:
        yield name, np.asarray(value)


def _restored(name: str, kind: Any, arrays: Mapping[str, NDArray[Any]]) -> Any:
    """Rebuilds a value of the type `kind` from the arrays that `_flattened` named."""
    if isinstance(kind, type) and is_dataclass(kind):
        return kind(*(_restored(f"{name}.{field.name}", field.type, arrays) for field in fields(kind)))
    if get_origin(kind) is Mapping:
        keys = (
            key.removeprefix(f"{name}.").partition(".")[0] for key in arrays if key.startswith(f"{name}.")
        )
        return {key: _restored(f"{name}.{key}", get_args(kind)[1], arrays) for key in dict.fromkeys(keys)}
    return tuple(arrays[name].tolist()) if get_origin(kind) is tuple else arrays.get(name)
