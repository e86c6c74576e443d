"""What documents call their parties, such as «Поставщик» or "Licensee", and which of them pays.

The words are in `vocabulary/*/roles.yaml`.
"""

from enum import StrEnum

from contract_assets.language import vocabulary
from contract_assets.language.case_endings import end_of_phrase, stems
from contract_assets.language.folding import fold, fold_letters
from contract_assets.language.patterns import any_of, lazy


class Capacity(StrEnum):
    CUSTOMER = "customer"  # Pays: the buyer, the tenant, the borrower.
    PROVIDER = "provider"  # Is paid: the supplier, the landlord, the lender.


def roles(*lists: str, languages: tuple[str, ...] = ()) -> list[str]:
    """The roles in these lists of the vocabulary, as documents write them."""
    return [role for key in lists for role in vocabulary.words("roles", key, *languages)]


def _folded(*lists: str, languages: tuple[str, ...] = ()) -> list[str]:
    return [fold_letters(role.lower()) for role in roles(*lists, languages=languages)]


_IN_CONTRACTS = (*Capacity, "other")
_CAPACITIES = {role: capacity for capacity in Capacity for role in _folded(capacity)}
_ALSO_PAYS = tuple(_folded("also_pays"))
_ALL_STEMS = [stems(role) for role in _folded(*_IN_CONTRACTS, "generic", "investor", "fund", "manager")]
# What may surround a role: 'the "Buyer"', "each Investor", "Party A", "Lenders".
_BEFORE_ROLE = lazy(r"(?:the |each |an? )?\W?")
_AFTER_ROLE = lazy(r"(?: \w)?\W?")

# Patterns for a contract's roles in folded text, in the nominative.
ENGLISH_ROLE = any_of(_folded(*_IN_CONTRACTS, languages=("en",)))
CYRILLIC_ROLE = any_of(_folded(*_IN_CONTRACTS, languages=("ru", "be")))


def capacity_of(role: str) -> Capacity | None:
    """Whether a role pays or is paid, judged by its last word: «Генеральный подрядчик» is paid."""
    return _CAPACITIES.get(fold(role).text.strip('" ').rpartition(" ")[2])


def also_pays(role: str) -> bool:
    """Whether money goes both ways between this provider and its customer, as with an agent or a lender."""
    return fold(role).text.startswith(_ALSO_PAYS)


def is_role(words: str) -> bool:
    """Whether these words are only a role, in any case or number, and so not a name."""
    folded = _BEFORE_ROLE.sub("", fold(words).text, count=1)
    ends = (
        (text, end_of_phrase(text, role, 0))
        for role in _ALL_STEMS
        if folded.startswith(role[0])
        for text in (folded, folded.replace(f"{role[0]}s", role[0], 1))
    )
    return any(end and _AFTER_ROLE.fullmatch(text, end) for text, end in ends)
