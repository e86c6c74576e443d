"""Reads a fund's MFN log. An entry is an action's code with its values, and is worded when it is shown."""

from datetime import datetime

from pydantic import JsonValue
from sqlalchemy import Connection, select

from contract_assets.features.mfn.rules.models import Book
from contract_assets.features.mfn.tables import CLAUSE_IDS, acts
from contract_assets.language.frozen import Frozen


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


def acts_in(db: Connection, book: Book) -> list[Act]:
    query = select(*acts.c[tuple(Act.model_fields)]).where(acts.c.fund == book.slug).order_by(acts.c.id)
    found = [Act.model_validate(row._asdict()) for row in db.execute(query)]
    for act in found:
        act.detail.pop(CLAUSE_IDS, None)
    return found
