"""Loads the catalogue of clause categories for contracts or for side letters."""

from collections import Counter
from functools import lru_cache
from pathlib import Path

from contract_assets.analysis import replaceable
from contract_assets.analysis.kinds import Kind
from contract_assets.analysis.models import Catalogue
from contract_assets.language.patterns import lazy
from contract_assets.messages import Message

BUNDLED = Path(__file__).parent / "data" / "catalogues"
_ID = lazy(r"[a-z][a-z0-9_.]{0,63}")


def load_catalogue(kind: Kind, folder: Path | None = None) -> Catalogue:
    """Loads the catalogue for a kind of document. A file in `folder` replaces the built-in one."""
    name = "contract.yaml" if kind is Kind.CONTRACT else "side-letter.yaml"
    return replaceable.load(BUNDLED / name, folder, "catalogue", _parse)


@lru_cache(maxsize=8)
def _parse(content: bytes) -> Catalogue:
    """Validates a catalogue. The cache key is the content, so an edit takes effect without a restart."""
    catalogue = Catalogue.model_validate(replaceable.read_versioned(content, "categories"))
    if not catalogue.version.strip():
        raise ValueError(Message("analysis.empty_version"))
    if not catalogue.categories:
        raise ValueError(Message("analysis.no_categories"))
    for category_id, count in Counter(category.id for category in catalogue.categories).items():
        if count > 1:
            raise ValueError(Message("analysis.repeated_category", id=repr(category_id), times=count))
        if not _ID.fullmatch(category_id):
            raise ValueError(Message("analysis.bad_category_id", id=repr(category_id)))
    for category in catalogue.categories:
        if not all(any(char.isalpha() for char in keyword) for keyword in category.keywords):
            raise ValueError(Message("analysis.keyword_without_letters", id=repr(category.id)))
    return catalogue
