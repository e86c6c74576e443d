"""The definition of a field: all that the rest of the program needs to know about one term of a contract."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from contract_assets.language.scan import Found
from contract_assets.messages import Message
from contract_assets.prescreen.contract_scan import ContractScan
from contract_assets.prescreen.value_kinds import Label, ValueKind

T = TypeVar("T")


@dataclass(frozen=True, kw_only=True, eq=False)
class Field(Generic[T]):
    """One term of a contract. Only the first four attributes are required."""

    name: str  # Its key in the record, and its column in exports.
    kind: ValueKind[T]
    label: Label  # Its name on the pages.
    read: Callable[[ContractScan], Found[T] | None]  # Finds the value and the words that state it.

    # All the values that `read` chooses among, likeliest first. A reviewer is offered the others.
    ranked: Callable[[ContractScan], Sequence[Found[T]]] = lambda _: ()
    position: int = 1000  # Its place on pages and in exports. Ties are ordered by name.
    noun: Label | None = None  # Its name within a sentence, if that is not the label in lower case.
    in_addenda: bool = False  # Whether it is read from addenda as well as from contracts.
    compared: bool = True  # Whether a comparison of versions reports a change in it.
    ask_model: str = ""  # How to describe it to a model when `read` finds nothing. Empty: never ask.
    query_name: str = ""  # Its name in a list's filters and `sort`, if that is not `name`.
    sort_label: Label | None = None  # Its entry in a list's "Order" menu, if that is not the label.

    key: bool = False  # One of the ten key terms, whose share is the confidence score.
    required: bool = False  # Without it the contract goes to manual review, even if it is risky.
    needed_to_approve: bool = False  # Without it the contract is never approved automatically.

    @property
    def in_sentence(self) -> Message:
        """Its name in a routing reason such as "The start date was not found"."""
        return Message.bilingual(*(self.noun or map(str.lower, self.label)))

    @property
    def parameter(self) -> str:
        """Its query parameter, for filtering and sorting a list."""
        return self.query_name or self.name

    def found_in(self, scan: ContractScan) -> Found[T] | None:
        """The field's value and evidence in a document. It is read once, so other fields may ask for it."""
        return scan.once(self.read) if scan.is_contract or self.in_addenda else None

    def value_in(self, terms: object) -> T | None:
        """Its value in a document's terms, with a type that mypy knows."""
        value: T | None = getattr(terms, self.name)
        return value
