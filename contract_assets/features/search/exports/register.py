"""The exported register: a row for each document, with its terms as corrected."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from contract_assets.exports.sheets import Cell, Sheet
from contract_assets.ledger.records import Record
from contract_assets.prescreen import fields

_PARTIES = ("party_a", "party_b")


class _Column(NamedTuple):
    title: str
    width: int
    value: Callable[[Record], Cell]


def _term(name: str, width: int) -> _Column:
    return _Column(name, width, lambda record: getattr(record.terms, name, None))


def _field_columns() -> Iterator[_Column]:
    for name, field in fields.CORRECTABLE.items():
        yield _term(name, field.kind.width)
        if name in _PARTIES:
            yield _Column(f"{name}_tax_id", 16, partial(_tax_id, name))


def _tax_id(party: str, record: Record) -> Cell:
    parties, position = record.prescreen.parties if record.prescreen else (), _PARTIES.index(party)
    # A party that a person renamed may be another company than the one whose number was read.
    if position >= len(parties) or any(correction.field == party for correction in record.corrections):
        return None
    return parties[position].inn or parties[position].unp


def _findings(record: Record) -> Cell:
    if record.analysis is None:
        return None
    return "; ".join(f"{finding.rule} ({finding.severity})" for finding in record.analysis.findings)


def _corrections(record: Record) -> Cell:
    return "; ".join(
        f"{c.field} by {c.reviewer} (machine: {'unknown' if c.machine_value is None else c.machine_value})"
        for c in record.corrections
    )


_COLUMNS = (
    _Column("filename", 32, lambda record: record.filename),
    _Column("id", 30, lambda record: record.id),
    _Column("kind", 10, lambda record: record.kind),
    _Column("fund", 14, lambda record: record.fund),
    _Column("status", 15, lambda record: record.status),
    _Column("review", 11, lambda record: record.review),
    *_field_columns(),
    _term("language", 10),
    _term("confidence_score", 12),
    _term("routing_decision", 17),
    _Column("reasons", 50, lambda record: "; ".join(terms.reasons) if (terms := record.terms) else None),
    _Column("corrections", 40, _corrections),
    _Column("findings", 50, _findings),
    _Column(
        "warnings", 40, lambda record: " ".join(record.extraction.warnings) if record.extraction else None
    ),
    _Column(
        "error", 40, lambda record: f"{record.error.code}: {record.error.message}" if record.error else None
    ),
    _Column("received", 12, lambda record: record.created_at and record.created_at.astimezone().date()),
)


def register_sheet(records: Iterable[Record]) -> Sheet:
    rows = ([column.value(record) for column in _COLUMNS] for record in records)
    return Sheet("Register", [(column.title, column.width) for column in _COLUMNS], rows)
