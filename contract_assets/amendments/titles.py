"""The words that tell one contract's title from another's."""

from contract_assets.language.folding import fold
from contract_assets.language.patterns import lazy

_WORD = lazy(r"[^\W\d_]{3,}")
_STEM = 5  # Letters that survive a change of case or number.
_EMPTY = (
    "agree", "contr", "the", "and", "for", "this", "that", "certa", "origi", "exist", "amend", "resta",
    "догов", "контр", "согла", "дагав", "кантр", "дамов", "пагад", "оказа", "выпол", "возме", "для",
)  # fmt: skip


def title_words(title: str | None) -> frozenset[str]:
    """The stems of a title without "agreement" and its like: «договору аренды» gives «аренд»."""
    return frozenset(word[:_STEM] for word in _WORD.findall(fold(title or "").text)) - set(_EMPTY)
