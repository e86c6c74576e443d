"""The log of what people did in a fund's elections, and the lock that takes their acts in turn."""

from dataclasses import dataclass
from datetime import datetime
from typing import Self

from pydantic import JsonValue
from pydantic_core import to_jsonable_python
from sqlalchemy import Connection, select

from contract_assets.features.mfn.queries import books
from contract_assets.features.mfn.rules.models import Book, Clause
from contract_assets.features.mfn.tables import CLAUSE_IDS, acts
from contract_assets.language.frozen import Frozen
from contract_assets.ledger import tables
from contract_assets.ledger.columns import now


class Act(Frozen):
    action: str
    subject: str
    reviewer: str
    acted_at: datetime
    detail: dict[str, JsonValue]

    @property
    def lines(self) -> list[str]:
        """The detail for a reader. What was proposed shows only where something else was confirmed."""
        shown = {name: value for name, value in self.detail.items() if value is not None}
        if shown.get("proposed") == shown.get("confirmed"):
            shown.pop("proposed", None)
        return [f"{name.replace('_', ' ')}: {in_words(value)}" for name, value in shown.items()]


def in_words(value: JsonValue) -> str:
    match value:
        case bool():
            return "yes" if value else "no"
        case list():
            return ", ".join(map(in_words, value)) or "none"
        case dict():
            return "; ".join(
                f"{name} {in_words(part)}" for name, part in value.items() if part not in (None, [])
            )
    return "none" if value is None else str(value)


@dataclass(frozen=True)
class Desk:
    """One person's transaction on one fund, with the book as it was when the lock was taken."""

    db: Connection
    book: Book
    reviewer: str

    @classmethod
    def open(cls, db: Connection, fund: str, reviewer: str) -> Self:
        db.execute(select(tables.funds).where(tables.funds.c.slug == fund).with_for_update(key_share=True))
        return cls(db, books.load(db, fund), reviewer)

    def log(self, action: str, subject: str, *about: Clause, **detail: object) -> None:
        """`about` are the clauses whose labels the subject or the detail has, in the same order."""
        if about:
            detail[CLAUSE_IDS] = [clause.id for clause in about]
        row = Act(
            action=action,
            subject=subject,
            reviewer=self.reviewer,
            acted_at=now(),
            detail=to_jsonable_python(detail),
        )
        self.db.execute(acts.insert(), {"fund": self.book.slug, **dict(row)})


def acts_in(db: Connection, book: Book) -> list[Act]:
    rows = db.execute(
        select(*acts.c[tuple(Act.model_fields)]).where(acts.c.fund == book.slug).order_by(acts.c.id)
    )
    found = [Act.model_validate(row._asdict()) for row in rows]
    for act in found:
        act.detail.pop(CLAUSE_IDS, None)
    return found
