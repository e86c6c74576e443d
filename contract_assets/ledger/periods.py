"""Stores `terms_in_force`, a row for each period between amendments, so none goes stale as days pass."""

from collections.abc import Collection, Sequence
from datetime import date
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select

from contract_assets.analysis.models import Assessed
from contract_assets.in_force.life import Life
from contract_assets.in_force.models import Period
from contract_assets.ledger import finding_verdicts
from contract_assets.ledger.documents import Document
from contract_assets.ledger.results import gravest, load_assessed
from contract_assets.ledger.tables import terms_in_force
from contract_assets.ledger.terms_sql import day_number
from contract_assets.prescreen.fields import CORRECTABLE
from contract_assets.prescreen.models import Terms

_OWN = terms_in_force.c.document_id == bindparam("key")
_DROP, _ADD = terms_in_force.delete().where(_OWN), terms_in_force.insert()
_COPIED = [name for name in CORRECTABLE if name in terms_in_force.c]


class Row(NamedTuple):
    period: Period
    terms: Terms | None  # With the period's amendments. None without a prescreen.
    assessed: Assessed | None  # None without an analysis.
    is_amended: bool = False  # If not, `assessed` is what the document's report says.


def replace(db: Connection, document: Document, rows: Sequence[Row], *, is_contract: bool) -> None:
    db.execute(_DROP, {"key": document.id})
    is_assessed = any(row.assessed for row in rows)
    dismissed = finding_verdicts.dismissed_in(db, [document.id])[document.id] if is_assessed else {}
    values = [_values(document, row) | _risks(row.assessed, dismissed) for row in rows]
    db.execute(_ADD, [each | {"is_contract": is_contract} for each in values])


def follow_verdicts(db: Connection, document: Document) -> None:
    """Write down again which risks stand, after a person has dismissed or reopened a finding."""
    signed, dismissed = load_assessed(db, document), finding_verdicts.dismissed_in(db, [document.id])
    own = terms_in_force.c.document_id == document.id
    for first_day, amended in db.execute(select(*terms_in_force.c["first_day", "assessed"]).where(own)).all():
        risks = _risks(Assessed.model_validate_json(amended) if amended else signed, dismissed[document.id])
        db.execute(terms_in_force.update().where(own, terms_in_force.c.first_day == first_day).values(risks))


def on_day(db: Connection, document_ids: Sequence[str], day: date) -> dict[str, Period]:
    row = terms_in_force.c
    held = row.document_id.in_(document_ids) & (row.first_day <= day) & (row.last_day >= day)
    stored = db.execute(select(row.document_id, row.period).where(held))
    return {key: Period.model_validate_json(period) for key, period in stored}


def periods_of(db: Connection, document_id: str) -> list[Period]:
    """A document's periods in order. A contract with no amendment has one, for all time."""
    stored = select(terms_in_force.c.period).where(_OWN).order_by(terms_in_force.c.first_day)
    return [Period.model_validate_json(period) for period in db.scalars(stored, {"key": document_id})]


def _risks(assessed: Assessed | None, dismissed: Collection[str]) -> dict[str, object]:
    findings = finding_verdicts.standing(assessed.findings, dismissed) if assessed else ()
    rules = sorted({finding.rule for finding in findings})
    return {"severity": gravest(findings), "rules": "".join(f" {rule} " for rule in rules)}


def _values(document: Document, row: Row) -> dict[str, object]:
    period, terms = row.period, row.terms or Terms()
    life = Life.of(terms, period)
    last: date | None = min(filter(None, (life.last_day, life.terminated_on)), default=None)
    return {
        "document_id": document.id,
        "first_day": period.first,
        "last_day": period.last,
        **{name: getattr(terms, name) for name in _COPIED},
        "terms": terms.model_dump_json(include=set(CORRECTABLE)),
        "starts_on": life.start,
        "expires_on": life.last_day,
        "terminated_on": life.terminated_on,
        "renewal_months": period.renewal and period.renewal.months,
        "renewal_days": period.renewal and period.renewal.days,
        "end_ordinal": life.end and life.end.toordinal(),
        "end_number": life.end and day_number(life.end),
        "last_number": last and day_number(last),
        "terminated_number": life.terminated_on and day_number(life.terminated_on),
        "period": period.model_dump_json(),
        "assessed": row.assessed.model_dump_json(round_trip=True)
        if row.assessed and row.is_amended
        else None,
    }
