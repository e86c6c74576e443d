"""The document that a field's `read` is given: its text, ready for patterns, with its title and parties."""

from collections.abc import Callable, Hashable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar

from contract_assets.language.money import Amount, find_amounts
from contract_assets.language.options import unticked_options, without
from contract_assets.language.scan import Found, Scan
from contract_assets.language.text import DocumentText
from contract_assets.prescreen.values import DocumentForm
from contract_assets.prescreen.vat import VatMention, find_vat

if TYPE_CHECKING:  # These modules take a `ContractScan`, so they load when they are first needed.
    from contract_assets.prescreen.parties.named import Named
    from contract_assets.prescreen.title import Title

T = TypeVar("T")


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
        return self.shared(find_amounts)

    @cached_property
    def vat_mentions(self) -> list[VatMention]:
        return find_vat(self, self.amounts)

    def party_name(self, index: int) -> Found[str] | None:
        """The name of the party at this index in the preamble. None if a template leaves it blank."""
        return self.parties[index].name if index < len(self.parties) else None

    def party_names(self, index: int) -> Sequence[Found[str]]:
        """The names that were considered for the party at this index, likeliest first."""
        from contract_assets.prescreen.parties.named import ranked_for

        return ranked_for(self, index)
