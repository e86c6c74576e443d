"""Blanks the entries of a fund's log that are about a deleted letter's clauses.

An entry keeps its action, reviewer and time. Entries list their clauses' ids under `CLAUSE_IDS`. Those of
the first release have only labels such as `Alder Trust:4`, and are matched by label and time.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Row, func, select

from contract_assets.holdings.models import Origin
from contract_assets.ledger import tables
from contract_assets.ledger.fund_tables import CLAUSE_IDS, acts

DELETED = "[deleted]"
_MASTER = "master"


def forget_letter(db: Connection, document_id: str) -> None:
    """Blanks the log entries about a letter's clauses. Call it before the clauses are deleted."""
    own = tables.clauses.c.document_id == document_id
    funds = select(tables.funds.c.slug).where(
        tables.funds.c.slug.in_(select(tables.clauses.c.fund).where(own))
    )

    def is_gone(meant: Sequence[Row[Any]], at: datetime | None) -> bool:
        return any(
            clause.document_id == document_id
            and (at is None or clause.confirmed_at <= at <= (clause.withdrawn_at or at))
            for clause in meant
        )

    # Take the same lock as an act, so that nothing new is logged before the deletion commits.
    for fund in db.scalars(funds.with_for_update(key_share=True)).all():
        _blank(db, fund, is_gone)


def forget_missing_letters(db: Connection) -> None:
    """Blanks the entries about letters that are already gone. The first release left those in the log."""
    funds = select(tables.funds.c.slug).where(tables.funds.c.slug.in_(select(acts.c.fund)))
    for fund in db.scalars(funds.order_by(tables.funds.c.slug).with_for_update(key_share=True)).all():
        _blank(db, fund, lambda meant, _: not meant)


def _blank(db: Connection, fund: str, is_gone: Callable[[Sequence[Row[Any]], datetime | None], bool]) -> None:
    """Blanks the fund's log entries that mention a deleted clause.

    `is_gone` decides that. It gets the clauses that a label may mean, and the entry's time if the entry
    stores no clause ids.
    """
    clauses = _Clauses(db, fund)
    for act in db.execute(select(acts).where(acts.c.fund == fund)).all():
        labels = _labels_in(act)
        ids = act.detail.get(CLAUSE_IDS) or [None] * len(labels)
        gone = [
            label != DELETED and is_gone(clauses.meant_by(label, key), act.acted_at if key is None else None)
            for label, key in zip(labels, ids, strict=False)
        ]
        if not any(gone):
            continue
        changes: dict[str, object] = {"subject": DELETED, "detail": {}}
        if act.action == "elect":  # The election's other clauses stay in the entry.
            kept = [DELETED if lost else label for label, lost in zip(labels, gone, strict=True)]
            changes = {"detail": act.detail | {"clauses": kept}}
        db.execute(acts.update().where(acts.c.id == act.id).values(changes))


def _labels_in(act: Row[Any]) -> list[str]:
    if act.action in ("parameters", "status", "wording"):
        return [act.subject]
    labels = act.detail.get("clauses") or [act.detail.get("clause"), act.detail.get("by")]
    return [label for label in labels if label]


class _Clauses:
    """Finds the clauses that a label in the log can mean, withdrawn ones included."""

    def __init__(self, db: Connection, fund: str) -> None:
        clauses, assignments, commitments = tables.clauses, tables.assignments, tables.commitments
        is_owner = (assignments.c.clause_id == clauses.c.id) & (assignments.c.origin == Origin.OWN_LETTER)
        columns = clauses.c["id", "document_id", "clause_number", "withdrawn_at"]
        # A clause that is confirmed again keeps its row, with the later time.
        decisions = tables.decisions.c
        first = select(func.min(decisions.decided_at)).where(
            decisions.document_id == clauses.c.document_id, decisions.action == "confirm"
        )
        query = select(
            *columns, first.scalar_subquery().label("confirmed_at"), commitments.c.investor
        ).select_from(clauses.outerjoin(assignments, is_owner).outerjoin(commitments))
        rows = db.execute(query.where(clauses.c.fund == fund)).all()
        self._by_id = {row.id: row for row in rows}
        self._owners = {
            _MASTER,
            *db.scalars(select(commitments.c.investor).where(commitments.c.fund == fund)),
        }
        self._by_number = defaultdict(list)
        for clause in rows:
            self._by_number[_number_of(clause).rpartition(":")[2]].append(clause)

    def meant_by(self, label: str, key: int | None) -> list[Row[Any]]:
        if key is not None:
            return [self._by_id[key]] if key in self._by_id else []
        return [
            clause
            for clause in self._by_number[label.rpartition(":")[2]]
            if (owner := label.removesuffix(f":{_number_of(clause)}")) == (clause.investor or _MASTER)
            or owner not in self._owners  # The investor was renamed since, so any may be meant.
        ]


def _number_of(clause: Row[Any]) -> str:
    return str(clause.clause_number or f"#{clause.id}")
