"""Everything that people have recorded about one fund, loaded at once."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from contract_assets.holdings.commitments import Timeline
from contract_assets.holdings.models import Amendment, Change, Clause, Grant, Investor, Letter, Rate, Transfer
from contract_assets.holdings.standing import Standing

MASTER = "master"


@dataclass(frozen=True)
class Fund:
    """It has only confirmed letters, and only the facts that nobody has taken back."""

    slug: str
    name: str
    investors: Mapping[int, Investor]
    clauses: Mapping[int, Clause]
    letters: Mapping[str, Letter]  # By the document's id.
    changes: tuple[Change, ...] = ()
    transfers: tuple[Transfer, ...] = ()
    grants: tuple[Grant, ...] = ()
    amendments: tuple[Amendment, ...] = ()
    rates: tuple[Rate, ...] = ()

    @cached_property
    def timeline(self) -> Timeline:
        return Timeline(self.investors, (*self.changes, *self.transfers))

    def on(self, day: date) -> Standing:
        return Standing(self.investors, self.timeline, self.rates, day)

    @cached_property
    def days(self) -> list[date]:
        """The days on which any commitment or rate changed, in order. The first is `date.min`."""
        closings = (investor.closing_date or date.min for investor in self.investors.values())
        changed = (fact.day for facts in (self.changes, self.transfers, self.rates) for fact in facts)
        return sorted({date.min, *closings, *changed})

    def label(self, clause: Clause) -> str:
        """The name by which people refer to a clause: `Alder Trust:4`, `master:2`."""
        owner = self.investors[clause.owners[0]].name if clause.owners else MASTER
        return f"{owner}:{clause.number or f'#{clause.id}'}"
