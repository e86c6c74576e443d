"""Reads a fund's rounds and issued forms from the ledger."""

from collections import defaultdict
from collections.abc import Mapping
from datetime import date
from typing import Any

from sqlalchemy import Connection, Row, select

from contract_assets.features.mfn import tables
from contract_assets.features.mfn.rules.issued import Form, Issued, Item, Round, Voiding
from contract_assets.holdings.fund import Fund
from contract_assets.holdings.holding import holdings
from contract_assets.ledger.fund_tables import grants
from contract_assets.ledger.tables import commitments
from contract_assets.messages import Message, in_language


def rounds_of(db: Connection, fund: str) -> list[Round]:
    query = select(*tables.rounds.c[tuple(Round.model_fields)]).where(tables.rounds.c.fund == fund)
    return [Round(**row._asdict()) for row in db.execute(query.order_by(tables.rounds.c.id))]


def forms_of(db: Connection, fund: Fund) -> list[Issued]:
    """Oldest first, with the void ones."""
    forms, items = tables.forms, tables.form_items
    own = forms.c.commitment_id.in_(select(commitments.c.id).where(commitments.c.fund == fund.slug))
    stands = (grants.c.id == items.c.election_id) & grants.c.undone_at.is_(None)
    by_form: dict[int, dict[int, Row[Any]]] = defaultdict(dict)
    query = select(items, grants.c.day).select_from(items.join(forms).outerjoin(grants, stands)).where(own)
    for item in db.execute(query.order_by(items.c.number)):
        by_form[item.form_id][item.number] = item
    blanked: dict[int, dict[int, date]] = defaultdict(dict)
    for it in db.execute(select(tables.blanked_elections).filter_by(undone_at=None).join(forms).where(own)):
        blanked[it.form_id][it.number] = it.day
    ever_held = {(it.investor, it.clause) for it in holdings(fund)} if fund.grants else set()
    rounds = {it.id: it for it in rounds_of(db, fund.slug)}
    found = []
    with_round = select(forms, tables.round_forms.c.round_id).outerjoin_from(forms, tables.round_forms)
    for row in db.execute(with_round.where(own).order_by(forms.c.id)):
        kept = by_form[row.id]
        live = {number for number, item in kept.items() if item.clause_id in fund.clauses}
        effective = {number: item.day for number, item in kept.items() if item.day} | blanked[row.id]
        elected = tuple(number for number in effective if number in live)
        found.append(
            Issued(
                id=row.id,
                investor_id=row.commitment_id,
                form=_form(row, kept),
                clauses={number: item.clause_id for number, item in kept.items()},
                effective=dict(sorted(effective.items())),
                elected=elected,
                gone=tuple(number for number in range(1, row.offered + 1) if number not in live),
                lapsed=row.offered - len(live),
                unfounded=tuple(n for n in elected if (row.commitment_id, kept[n].right_id) not in ever_held),
                round=rounds.get(row.round_id),
                declined_on=row.declined_on,
                void=row.voided_at
                and Voiding(on=row.voided_at.astimezone().date(), by=row.voided_by, reason=row.void_reason),
            )
        )
    return found


def _form(row: Row[Any], kept: Mapping[int, Row[Any]]) -> Form:
    """An item whose letter was deleted keeps its number, and says so."""
    blank = in_language(Message("mfn.item_deleted"), row.language)
    items = (
        Item(number=number, category=kept[number].category, wording=kept[number].wording)
        if number in kept
        else Item(number=number, category="", wording=blank)
        for number in range(1, row.offered + 1)
    )
    dated = {name: getattr(row, name) for name in ("language", "issued_on", "deadline")}
    return Form(fund=row.fund_name, investor=row.investor_name, items=tuple(items), **dated)
