"""The filters that people have saved under a name."""

import json
from datetime import datetime

from sqlalchemy import Connection, select

from contract_assets.features.search.tables import saved_views
from contract_assets.language.frozen import Frozen
from contract_assets.language.text import one_line
from contract_assets.ledger.documents import NotFound
from contract_assets.messages import Message


class SavedView(Frozen):
    name: str
    parameters: dict[str, str]  # Those of `Filter`.
    saved_by: str
    saved_at: datetime


def saved(db: Connection) -> list[SavedView]:
    """All the views, by name."""
    rows = db.execute(select(saved_views))
    views = (SavedView(**row._asdict() | {"parameters": json.loads(row.parameters)}) for row in rows)
    return sorted(views, key=lambda view: view.name.casefold())


def named(db: Connection, name: str) -> SavedView:
    for view in saved(db):
        if view.name == one_line(name):
            return view
    raise NotFound(Message("search.no_view", name=one_line(name)[:100]))
