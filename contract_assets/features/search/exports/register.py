"""The exported register: a row for each document, with its terms as corrected."""

from collections.abc import Iterable, Iterator

from contract_assets.exports.sheets import Cell, Sheet
from contract_assets.ledger.corrections import Correction
from contract_assets.ledger.records import Record
from contract_assets.prescreen import fields

_PARTIES = ("party_a", "party_b")


def _columns() -> Iterator[tuple[str, int]]:
    """Each column's title and width, in the sheet's order."""
    yield from {"filename": 32, "id": 30, "kind": 10, "fund": 14, "status": 15, "review": 11}.items()
    for name, field in fields.CORRECTABLE.items():
        yield name, field.kind.width
        if name in _PARTIES:
            yield f"{name}_tax_id", 16
    yield from {"language": 10, "confidence_score": 12, "routing_decision": 17, "reasons": 50}.items()
    yield from {"corrections": 40, "findings": 50, "warnings": 40, "error": 40, "received": 12}.items()


def _cells(record: Record) -> dict[str, Cell]:
    """A document's values by column title. A missing title is an empty cell."""
    terms, analysis, error = record.terms, record.analysis, record.error
    corrected = {correction.field for correction in record.corrections}
    return {
        **dict(terms or ()),
        **dict(record),
        **{
            f"{name}_tax_id": party.inn or party.unp
            for name, party in zip(_PARTIES, terms.parties if terms else (), strict=False)
            if name not in corrected  # A renamed party may be another company, with another tax id.
        },
        "reasons": "; ".join(terms.reasons) if terms else None,
        "corrections": "; ".join(map(_described, record.corrections)),
        "findings": "; ".join(f"{f.rule} ({f.severity})" for f in analysis.findings) if analysis else None,
        "warnings": " ".join(record.extraction.warnings) if record.extraction else None,
        "error": f"{error.code}: {error.message}" if error else None,
        "received": record.created_at and record.created_at.astimezone().date(),
    }


def _described(c: Correction) -> str:
    return f"{c.field} by {c.reviewer} (machine: {'unknown' if c.machine_value is None else c.machine_value})"


def register_sheet(records: Iterable[Record]) -> Sheet:
    columns = list(_columns())
    rows = ([cells.get(title) for title, _ in columns] for cells in map(_cells, records))
    return Sheet("Register", columns, rows)
