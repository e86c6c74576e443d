"""What a form leaves out whatever the elector's MFN clause says, and which burdens come with a benefit."""

from collections import defaultdict
from enum import StrEnum

from contract_assets.features.mfn.rules.models import MFN, Book
from contract_assets.holdings.models import Clause

_NEVER_OFFERED = (MFN, "governing_law", "boilerplate")


class Bar(StrEnum):
    """Why a term is offered to nobody, unless a person decides otherwise."""

    NOT_DISCLOSABLE = "not_disclosable"
    NOT_ELECTABLE = "not_electable"
    BURDEN = "burden"
    NOT_OFFERED = "not_offered"
    WITHHELD = "withheld"


class Offers:
    def __init__(self, book: Book) -> None:
        self._offered, self._open = book.offered, book.doubts.keys() - book.offered.keys()
        self._numbered: dict[tuple[str, str | None], list[Clause]] = defaultdict(list)
        for clause in book.clauses.values():
            self._numbered[clause.document_id, clause.number].append(clause)

    def burdens(self, benefit: Clause) -> list[Clause]:
        """The other clauses of its letter that are its price."""
        numbers = (number for number in benefit.traits.goes_with if number != benefit.number)
        return [
            clause for number in numbers for clause in self._numbered.get((benefit.document_id, number), ())
        ]

    def in_doubt(self, clause: Clause) -> list[int]:
        """Those of a clause and its burdens of which nobody has yet said whether they may be offered."""
        return [part.id for part in (clause, *self.burdens(clause)) if part.id in self._open]

    def may_be_shown(self, clause: Clause) -> bool:
        is_cleared = clause.id not in self._open and self._offered.get(clause.id, True)
        return is_cleared and clause.traits.is_shown(clause.category)

    def bar(self, clause: Clause) -> Bar | None:
        # A benefit cannot be shown without its price.
        traits, parts = clause.traits, (clause, *self.burdens(clause))
        if any(part.traits.not_disclosable for part in parts):
            return Bar.NOT_DISCLOSABLE
        if any(self._offered.get(part.id) is False for part in parts):
            return Bar.WITHHELD
        if clause.category in _NEVER_OFFERED:
            return Bar.NOT_OFFERED
        if traits.is_burden:
            return Bar.BURDEN
        return Bar.NOT_ELECTABLE if traits.not_electable else None
