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


def may_be_shown(clause: Clause) -> bool:
    """Whether other investors may see it. A promise of secrecy would tell them that there is a secret."""
    promises_secrecy = clause.traits.not_electable and clause.category == "confidentiality"
    return not (clause.traits.not_disclosable or promises_secrecy)


class Offers:
    def __init__(self, book: Book) -> None:
        self._numbered: dict[tuple[str, str | None], list[Clause]] = defaultdict(list)
        for clause in book.clauses.values():
            self._numbered[clause.document_id, clause.number].append(clause)

    def burdens(self, benefit: Clause) -> list[Clause]:
        """The other clauses of its letter that are its price."""
        numbers = (number for number in benefit.traits.goes_with if number != benefit.number)
        return [
            clause for number in numbers for clause in self._numbered.get((benefit.document_id, number), ())
        ]

    def bar(self, clause: Clause) -> Bar | None:
        traits = clause.traits
        # A benefit cannot be shown without its price.
        if traits.not_disclosable or any(burden.traits.not_disclosable for burden in self.burdens(clause)):
            return Bar.NOT_DISCLOSABLE
        if clause.category in _NEVER_OFFERED:
            return Bar.NOT_OFFERED
        if traits.is_burden:
            return Bar.BURDEN
        return Bar.NOT_ELECTABLE if traits.not_electable else None
