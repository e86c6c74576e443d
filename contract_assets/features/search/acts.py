"""Saving and forgetting views."""

import json

from sqlalchemy import Connection

from contract_assets.features.search.queries.filters import Filter
from contract_assets.features.search.queries.saved_views import SavedView, named
from contract_assets.features.search.tables import saved_views
from contract_assets.language.text import one_line
from contract_assets.ledger.columns import now
from contract_assets.ledger.database import upsert
from contract_assets.ledger.decisions import ReviewRefused
from contract_assets.messages import Message

_LONGEST_NAME = 80


def save_view(db: Connection, name: str, which: Filter, reviewer: str) -> SavedView:
    """Save a filter, in place of any of that name."""
    if not 0 < len(name := one_line(name)) <= _LONGEST_NAME:
        raise ReviewRefused("invalid_value", Message("search.bad_name", limit=_LONGEST_NAME))
    view = SavedView(name=name, parameters=which.parameters, saved_by=reviewer, saved_at=now())
    row = dict(view) | {"parameters": json.dumps(view.parameters, ensure_ascii=False)}
    db.execute(upsert(db, saved_views).values(row).on_conflict_do_update(index_elements=["name"], set_=row))
    return view


def forget_view(db: Connection, name: str) -> None:
    db.execute(saved_views.delete().where(saved_views.c.name == named(db, name).name))
