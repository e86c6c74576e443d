"""Reads a fund's log. An entry is an action's code with its values, and is worded when it is shown."""

from datetime import datetime

from pydantic import JsonValue
from sqlalchemy import Connection, select

from contract_assets.holdings.fund import Fund
from contract_assets.holdings.models import Amendment, Change, Grant, Origin, Transfer
from contract_assets.language.frozen import Frozen
from contract_assets.ledger.fund_tables import CLAUSE_IDS, acts, tidyings


class Act(Frozen):
    action: str
    subject: str
    reviewer: str
    acted_at: datetime
    detail: dict[str, JsonValue]

    @property
    def shown(self) -> dict[str, JsonValue]:
        """The details worth showing: no empty ones, and a proposal only if something else was confirmed."""
        shown: dict[str, JsonValue] = {name: v for name, v in self.detail.items() if v not in (None, "")}
        if shown.get("proposed") == shown.get("confirmed"):
            shown.pop("proposed", None)
        return shown


def acts_in(db: Connection, fund: str) -> list[Act]:
    query = select(*acts.c[tuple(Act.model_fields)]).where(acts.c.fund == fund).order_by(acts.c.id)
    found = [Act.model_validate(row._asdict()) for row in db.execute(query)]
    for act in found:
        act.detail.pop(CLAUSE_IDS, None)
    return found


def restorable(db: Connection, fund: str) -> set[int]:
    """The numbers of the mergers and removals that have not been taken back."""
    return set(db.scalars(select(tidyings.c.id).filter_by(fund=fund, undone_at=None)))


def undoable(fund: Fund) -> dict[tuple[str, int], Amendment | Change | Grant | Transfer]:
    """The facts that can be taken back, by kind and number. An election is taken back on its form."""
    return {
        **{("amendment", fact.id): fact for fact in fund.amendments},
        **{("grant", fact.id): fact for fact in fund.grants if fact.origin is Origin.BY_HAND},
        **{("transfer", fact.id): fact for fact in fund.transfers},
        **{("change", fact.id): fact for fact in fund.changes},
    }
