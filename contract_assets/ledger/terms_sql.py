"""SQL over the terms in force. Join them with `outerjoin(terms_in_force, on_day(day))`, then use the rest."""

from datetime import date
from decimal import Decimal
from typing import Any

from dateutil.relativedelta import relativedelta
from sqlalchemy import JSON, ColumnElement, Date, Double, Text, case, cast, literal, null, type_coerce
from sqlalchemy.types import TypeEngine

from contract_assets.in_force.life import ends_month, months_after
from contract_assets.in_force.models import MOST_RENEWAL_DAYS, ContractStatus
from contract_assets.ledger.tables import documents, terms_in_force
from contract_assets.prescreen import fields

_row = terms_in_force.c
_MONTH = 32


def on_day(day: date) -> ColumnElement[bool]:
    """The condition that joins each document to its one row for this day."""
    return (_row.document_id == documents.c.id) & (_row.first_day <= day) & (_row.last_day >= day)


def term(name: str) -> ColumnElement[Any]:
    """A field's value. The commonest fields have columns, which are faster than JSON."""
    kind = fields.BY_NAME[name].kind.type
    value = _row[name] if name in _row else _in_json(_row.terms, name, kind)
    return cast(value, Double) if kind in (int, Decimal) else value


def raises(rule: str) -> ColumnElement[bool]:
    """Whether the playbook's rule has a finding."""
    return _row.rules.contains(f" {rule} ", autoescape=True)


def status(day: date) -> ColumnElement[str]:
    """A contract's status, as `Life.status` gives it. Null for other documents."""
    return case(
        (~_row.is_contract, null()),
        (_row.terminated_on <= day, ContractStatus.TERMINATED.value),
        (_row.starts_on > day, ContractStatus.NOT_YET_IN_FORCE.value),
        (_row.end_date >= day, ContractStatus.IN_FORCE.value),
        (_row.expires_on < day, ContractStatus.EXPIRED.value),
        (_row.end_date.is_not(None), ContractStatus.RENEWED.value),
        (_row.starts_on.is_not(None), ContractStatus.IN_FORCE.value),
    )


def until(day: date) -> ColumnElement[int]:
    """The `day_number` of `Life.until`: the end of the term that runs on this day, with renewals."""
    step = _row.renewal_months * _MONTH
    renewals = (_exact_number(day) - _row.end_number + step - 1) // step
    days_left = _row.renewal_days - 1 - (day.toordinal() - 1 - _row.end_ordinal) % _row.renewal_days
    rolled = case(
        (_row.end_date >= day, _row.end_number),
        (_row.renewal_days.is_not(None), _number_after(day, days_left)),
        else_=_row.end_number + renewals * step,
    )
    return case(
        (~_row.is_contract, null()),
        (_row.terminated_on <= day, _row.terminated_number),
        (rolled.is_(None) | (_row.last_number < rolled), _row.last_number),
        else_=rolled,
    )


def ends_from(earliest: date, day: date) -> ColumnElement[bool]:
    return until(day) >= _exact_number(earliest)


def ends_to(latest: date, day: date) -> ColumnElement[bool]:
    return until(day) <= day_number(latest)


def day_number(day: date) -> int:
    """A number to which both databases can add months: each month has 32 days, and ends on the 31st."""
    return _exact_number(day) + (31 - day.day if ends_month(day) else 0)


def _number_after(day: date, days: ColumnElement[int]) -> ColumnElement[int]:
    """The `day_number` of the day so many days later. The two databases share no arithmetic of dates."""
    end, months = day + relativedelta(day=31), []
    for last in (months_after(end, ahead) for ahead in range(MOST_RENEWAL_DAYS // 30 + 1)):
        left = (last - day).days
        months += [
            (days < left, days + (_exact_number(last) - left)),
            (days == left, literal(day_number(last))),
        ]
    return case(*months)


def _exact_number(day: date) -> int:
    return (day.year * 12 + day.month) * _MONTH + day.day


def _in_json(content: ColumnElement[str], key: str, kind: type) -> ColumnElement[Any]:
    member = _text_as(content, JSON())[key]
    value: ColumnElement[Any] = member.as_boolean() if kind is bool else member.as_string()
    return _text_as(value, Date()) if kind is date else value


def _text_as(text: ColumnElement[str], sql_type: TypeEngine[Any]) -> ColumnElement[Any]:
    """Read a text column as JSON or a date. Only Postgres gets a cast: SQLite would make a number of it."""
    return type_coerce(cast(text, Text().with_variant(sql_type, "postgresql")), sql_type)
