"""A contract's title: as it would head the contract, and the words that tell it from another."""

import re

from contract_assets.language.folding import fold
from contract_assets.language.patterns import lazy

_WORD = lazy(r"[^\W\d_]{3,}")
_INFLECTED = lazy(
    r"(?i)(?P<adjectives>(?:\S+ ){0,2}?)(?P<stem>(?:суб)?(?:договор|контракт|дагавор|кантракт)|соглашени"
    r"|пагадненн)\w*"
)
_ADJECTIVE = lazy(r"(?i)(\w+?)(?:[ое]му|[ое]го|ым)\b")
_STRESSED = ("трудов", "типов", "основн")  # These end in «-ой».
_STEM = 5  # Letters that survive a change of case or number.
_EMPTY = (
    "agree", "contr", "the", "and", "for", "this", "that", "certa", "origi", "exist", "amend", "resta",
    "догов", "контр", "согла", "дагав", "кантр", "дамов", "пагад", "оказа", "выпол", "возме", "для",
)  # fmt: skip


def title_words(title: str | None) -> frozenset[str]:
    """The stems of a title without "agreement" and its like: «договору аренды» gives «аренд»."""
    return frozenset(word[:_STEM] for word in _WORD.findall(fold(title or "").text)) - set(_EMPTY)


def in_nominative(title: str) -> str:
    """«трудовому договору» becomes «Трудовой договор». An English title stays as it is."""
    if not (
        name := _INFLECTED.match(title := title.lower() if title.isupper() and not title.isascii() else title)
    ):
        return title
    is_neuter = name["stem"].lower().startswith(("согл", "паг"))

    def agreed(adjective: re.Match[str]) -> str:
        stem = adjective[1].lower()
        return stem + (
            "ое" if is_neuter else "ой" if stem in _STRESSED else "ий" if stem[-1] in "кгхщ" else "ый"
        )

    words = (
        _ADJECTIVE.sub(agreed, name["adjectives"])
        + name["stem"].lower()
        + "е" * is_neuter
        + title[name.end() :]
    )
    return words[0].upper() + words[1:]
