"""The clause categories of each kind of document, from our file or the user's."""

from collections import Counter
from functools import lru_cache
from pathlib import Path

from contract_assets.analysis import replaceable
from contract_assets.analysis.kinds import Kind
from contract_assets.analysis.models import Catalogue
from contract_assets.language.patterns import lazy

BUNDLED = Path(__file__).parent / "data" / "catalogues"
_ID = lazy(r"[a-z][a-z0-9_.]{0,63}")


def load_catalogue(kind: Kind, folder: Path | None = None) -> Catalogue:
    """The catalogue of a kind. A file of the same name in `folder` replaces ours."""
    name = "contract.yaml" if kind is Kind.CONTRACT else "side-letter.yaml"
    return replaceable.load(BUNDLED / name, folder, "catalogue", _parse)


@lru_cache(maxsize=8)
def _parse(content: bytes) -> Catalogue:
    """Cached by content, so that an edited file takes effect without a restart."""
    if not isinstance(stated := replaceable.read_yaml(content), dict):
        raise ValueError("it must have a `version` and a list of `categories`")
    catalogue = Catalogue.model_validate(stated)
    if not catalogue.version.strip():
        raise ValueError("its version is empty")
    if not catalogue.categories:
        raise ValueError("it has no categories")
    for category_id, count in Counter(category.id for category in catalogue.categories).items():
        if count > 1:
            raise ValueError(f"the id {category_id!r} stands {count} times")
        if not _ID.fullmatch(category_id):
            raise ValueError(f"the id {category_id!r} must be up to 64 small Latin letters, digits, _ or .")
    for category in catalogue.categories:
        if not all(any(char.isalpha() for char in keyword) for keyword in category.keywords):
            raise ValueError(f"a keyword of {category.id!r} has no letters")
    return catalogue
