"""The document that a field's `read` is given: its text, ready for patterns, with its title and parties."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar

from contract_assets.language.money import Amount, find_amounts
from contract_assets.language.options import unticked_options, without
from contract_assets.language.scan import Found, Scan
from contract_assets.language.text import DocumentText
from contract_assets.language.word_index import PREFIX, index_words
from contract_assets.prescreen.values import DocumentForm
from contract_assets.prescreen.vat import VatMention, find_vat

if TYPE_CHECKING:  # These modules take a `ContractScan`, so they load when they are first needed.
    from contract_assets.prescreen.parties.named import Named
    from contract_assets.prescreen.title import Title

T = TypeVar("T")

# The prefixes that earlier documents were searched for, by their languages. Every contract is searched for
# much the same ones, so the next is indexed for them all in one pass. This affects only the speed.
_SEARCHED: dict[tuple[str, ...], set[str]] = {}


class ContractScan(Scan):
    """A `Scan` of one document that also caches the findings which several fields need.

    A form's unticked options are blank in `folded`, so no field reads them.
    """

    def __init__(self, text: DocumentText) -> None:
        super().__init__(text)
        self.unticked = unticked_options(self)
        if self.unticked:
            self.folded = without(self.folded, self.unticked)
            vars(self).pop("_sentence_starts", None)
        self._searched = _SEARCHED.setdefault(self.languages, set())
        self._cache: dict[Hashable, Any] = {}

    @cached_property
    def title(self) -> "Title":
        from contract_assets.prescreen.title import read_title

        return read_title(self)

    @cached_property
    def is_contract(self) -> bool:
        return self.title.form is DocumentForm.CONTRACT

    def once(self, find: Callable[..., T], *arguments: Hashable) -> T:
        """Call `find(self, *arguments)` and cache the result for this document."""
        if (key := (find, arguments)) not in self._cache:
            self._cache[key] = find(self, *arguments)
        result: T = self._cache[key]
        return result

    @cached_property
    def parties(self) -> "list[Named]":
        from contract_assets.prescreen.parties.named import read_parties

        return read_parties(self)

    @cached_property
    def amounts(self) -> list[Amount]:
        return find_amounts(self)

    @cached_property
    def vat_mentions(self) -> list[VatMention]:
        return find_vat(self, self.amounts)

    @cached_property
    def _index(self) -> dict[str, list[int]]:
        return index_words(self.folded, frozenset(self._searched))

    def _occurrences(self, opening: str, start: int, end: int | None) -> Iterable[int]:
        if not start and end is None and len(opening) >= PREFIX and opening[0].isalpha():
            if (offsets := self._index.get(opening[:PREFIX])) is not None:
                return offsets
            self._searched.add(opening[:PREFIX])
        return super()._occurrences(opening, start, end)

    def party_name(self, index: int) -> Found[str] | None:
        """The name of the party at this index in the preamble. None if a template leaves it blank."""
        return self.parties[index].name if index < len(self.parties) else None

    def party_names(self, index: int) -> Sequence[Found[str]]:
        """The names that were considered for the party at this index, likeliest first."""
        from contract_assets.prescreen.parties.named import ranked_for

        return ranked_for(self, index)
