"""Stores `terms_in_force`, a row for each period of a document's life. Only `pipeline/rebuilding.py` asks."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select

from contract_assets.analysis.models import Assessed
from contract_assets.in_force.life import Life
from contract_assets.in_force.models import Period
from contract_assets.ledger.documents import Document
from contract_assets.ledger.results import gravest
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
    db.execute(_ADD, [_values(document, row) | {"is_contract": is_contract} for row in rows])


def periods_of(db: Connection, document_id: str) -> list[Period]:
    """A document's periods in order. A contract with no amendment has one, for all time."""
    stored = select(terms_in_force.c.period).where(_OWN).order_by(terms_in_force.c.first_day)
    return [Period.model_validate_json(period) for period in db.scalars(stored, {"key": document_id})]


def _values(document: Document, row: Row) -> dict[str, object]:
    period, terms = row.period, row.terms or Terms()
    findings, life = row.assessed.findings if row.assessed else (), Life.of(terms, period)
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
        "severity": gravest(findings),
        "rules": "".join(f" {rule} " for rule in sorted({finding.rule for finding in findings})),
        "period": period.model_dump_json(),
        "assessed": row.assessed.model_dump_json(round_trip=True)
        if row.assessed and row.is_amended
        else None,
    }
