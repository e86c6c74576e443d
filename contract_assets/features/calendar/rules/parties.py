"""Names who must act (the debtor) and for whom (the creditor)."""

import re
from collections import Counter
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from contract_assets.analysis.kinds import Kind
from contract_assets.analysis.reading.document import Reading
from contract_assets.analysis.reading.sides import EACH, Side
from contract_assets.analysis.reading.statement import Statement
from contract_assets.analysis.reading.subjects import Naming, Namings
from contract_assets.features.calendar.rules.actors import actor_of
from contract_assets.features.calendar.rules.modality import Governed
from contract_assets.features.calendar.rules.models import EACH_PARTY, OTHER_PARTY
from contract_assets.features.calendar.rules.sentence import Timing
from contract_assets.language.roles import capacity_of, roles
from contract_assets.language.scan import Place, Scan

_SPONSORS = roles("manager", "fund")
_INVESTORS = roles("investor")
_DEFINED_AFTER_NAME = re.compile(r"""[^()\n]{0,120}\((?:the |далее\W{1,3})?["“«]([^"”»]{2,30})["”»]""")
_ACTS = re.compile(r"\b((?:[A-Z][a-z]+ )?[A-Z][A-Za-z]+) (?:shall|will|may|agrees) (?!be\b|not be\b)")
_NO_PARTY = re.compile(
    r"(?i)agreement|part(?:y|ies)$|\b(?:it|this|term|section|which|and|that|there|nothing|we|you)$"
)


class Who(NamedTuple):
    debtor: str | None = None
    creditor: str | None = None
    place: Place | None = None


class Parties:
    """Finds who owes a duty and to whom: a contract's parties, or a side letter's fund and investor."""

    def __init__(self, reading: Reading, kind: Kind, investor: str | None) -> None:
        self._scan, self._investor, self._is_letter = reading.scan, investor, kind is not Kind.CONTRACT
        if self._is_letter:  # Its statements are read with the two camps for their sides.
            self._investors = [*_INVESTORS, *_called(reading.scan, investor)]
            reading.sides = tuple(map(Side, dict.fromkeys((*_SPONSORS, *self._investors))))
        elif reading.scan.language == "en":
            reading.sides = _as_they_act(reading)
        reading.namings = Namings(reading.scan, reading.sides).between
        self._sides = reading.sides

    def of(self, statement: Statement, timing: Timing, governed: Governed, lead_in: Place | None) -> Who:
        """Who must keep a deadline, and for whom. `lead_in` opens the statement's list or schedule."""
        naming, is_owed = actor_of(statement, timing, governed, lead_in) or (None, False)
        if naming is None or is_owed:
            return self._owed_to(naming)
        place = Place(naming.start, naming.end) if naming.end else None
        if naming.side is EACH:
            return Who(EACH_PARTY, OTHER_PARTY, place)
        others = [other.side for other in statement.namings if other.side not in (naming.side, EACH)]
        return Who(self._name(naming.side), self._creditor(naming.side, others), place)

    @cached_property
    def names(self) -> tuple[str, ...]:
        named = (side for side in self._sides if not self._is_letter or side.label in self._scan.text)
        return tuple(dict.fromkeys(map(self._name, named)))

    def _owed_to(self, owed: Naming | None) -> Who:
        if owed is None or owed.side is EACH:
            return Who()
        others = [side for side in self._sides if side != owed.side]
        return Who(self._name(others[0]) if len(others) == 1 else None, self._name(owed.side))

    def _creditor(self, debtor: Side, named: list[Side]) -> str | None:
        if self._is_letter:
            owes_investor = debtor.label not in self._investors
            if owes_investor and self._investor:
                return self._investor
            facing = [side for side in named if (side.label in self._investors) == owes_investor]
        else:
            facing = [side for side in self._sides if side != debtor] if len(self._sides) == 2 else named
        return self._name(facing[0]) if len(set(facing)) == 1 else None

    def _name(self, side: Side) -> str:
        if self._is_letter:
            return self._investor if self._investor and side.label in self._investors else side.label
        if side.party is None:
            return side.label
        return f"{side.party.name} ({side.label})" if side.has_role else side.label


def _as_they_act(reading: Reading) -> tuple[Side, ...]:
    """The sides, where one that never acts gives way to the term by which the text keeps calling somebody."""
    acting, unknown = set[Side](), Counter[str]()
    for said in _ACTS.finditer(reading.scan.text):
        named = reading.namings(*said.span(1))
        acting |= {naming.side for naming in named}
        if not named and not _NO_PARTY.search(said[1]):
            unknown[said[1].removeprefix("The ")] += 1
    terms = [term for term, times in unknown.most_common(2) if times >= 3]
    sides = []
    for side in reading.sides:
        if side in acting or not terms:
            sides.append(side)
        else:
            term = terms.pop(0)
            sides.append(
                replace(side, label=term) if side.label.startswith(term) else Side(term, capacity_of(term))
            )
    return tuple(sides)


def _called(scan: Scan, investor: str | None) -> list[str]:
    """The term that a letter defines for its investor: Lake Arden Teachers (the "System")."""
    mentions = re.finditer(re.escape(investor), scan.text[:5000], re.IGNORECASE) if investor else ()
    defined = (_DEFINED_AFTER_NAME.match(scan.text, mention.end()) for mention in mentions)
    return [term[1] for term in defined if term and term[1] not in _SPONSORS][:1]
