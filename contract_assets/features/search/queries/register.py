"""The register as a pandas table: a row for each document, with the terms that people see.

Sums are `Decimal`s, days are `datetime64`, and a column that may be unknown has a nullable type.
pandas is slow to import, so it loads with the first table.
"""

from collections.abc import Iterable, Iterator, Mapping
from datetime import date
from decimal import Decimal
from typing import TYPE_CHECKING, NamedTuple

from contract_assets.analysis.kinds import Kind
from contract_assets.analysis.models import Finding
from contract_assets.in_force.corrections import Correction
from contract_assets.language.text import one_line
from contract_assets.ledger import documents, records
from contract_assets.ledger.database import Ledger
from contract_assets.ledger.records import Record
from contract_assets.messages import Message, in_language
from contract_assets.prescreen import fields
from contract_assets.prescreen.models import PrescreenResult

if TYPE_CHECKING:
    import pandas as pd

_PARTIES = ("party_a", "party_b")
_DTYPES: dict[type, str] = {
    Decimal: "object",
    date: "datetime64[s]",
    bool: "boolean",
    int: "Int64",
    float: "Float64",
}


class Column(NamedTuple):
    name: str
    type: type  # Of its values in Python.
    width: int  # In a spreadsheet, in characters.
    description: str

    @property
    def dtype(self) -> str:
        return _DTYPES.get(self.type, "string")


def _term_columns() -> Iterator[Column]:
    for name, field in fields.CORRECTABLE.items():
        yield Column(name, field.kind.type, field.kind.width, field.label.en)
        if name in _PARTIES:
            yield Column(f"{name}_tax_id", str, 16, f"{field.label.en}: its INN or UNP")
    yield Column("language", str, 10, "ru, be or en")
    yield Column("confidence_score", float, 12, "The share of the ten key terms that are known")
    yield Column("routing_decision", str, 17, "auto_approve, manual_review or deep_analysis")
    yield Column("reasons", str, 50, "Why it was routed so")


_ID = Column("id", str, 30, "The document's id, which is its partition key")
TERM_COLUMNS = (_ID, *_term_columns())
COLUMNS = (
    Column("filename", str, 32, "The name under which the file first came"),
    _ID,
    Column("kind", str, 10, "contract, isl or msl"),
    Column("fund", str, 14, "The fund that it belongs to"),
    Column("status", str, 15, "How far the machine has got"),
    Column("review", str, 11, "pending, confirmed or rejected"),
    *_term_columns(),
    Column("corrections", str, 40, "The terms that people corrected, with the machine's values"),
    Column("findings", str, 50, "Each finding on a line: its rule, severity, clause and words"),
    Column("warnings", str, 40, "What may have been misread"),
    Column("error", str, 40, "Why it failed"),
    Column("received", date, 12, "The day when it came in"),
    Column("contract_status", str, 16, "not_yet_in_force, in_force, renewed, expired or terminated"),
    Column("in_force_until", date, 15, "The end of the current term, with renewals and a termination"),
    Column("amends", str, 30, "For an addendum, an annex or an act: the id of its contract"),
    Column("amended_by", str, 30, "The documents from which amended terms come"),
)


def contract_register(ledger: Ledger) -> "pd.DataFrame":
    """A row for each stored contract, oldest first. Side letters, invoices and the like are left out."""
    with ledger.reading() as db:
        ids = documents.ids_with(db)
    return frame_of_records(filter(_is_contract, records.stream(ledger, ids, text=False, drafts=False)))


def frame_of_records(listed: Iterable[Record]) -> "pd.DataFrame":
    """A row of `COLUMNS` for each record, with its terms in force."""
    return _frame(COLUMNS, map(record_row, listed))


def frame_of_terms(results: Mapping[str, PrescreenResult]) -> "pd.DataFrame":
    """A row of `TERM_COLUMNS` for each prescreen result. The keys are the documents' ids."""
    return _frame(TERM_COLUMNS, ({"id": key, **_terms_row(terms)} for key, terms in results.items()))


def _is_contract(record: Record) -> bool:
    """A file whose terms are not read yet may be one."""
    is_unread = record.kind is Kind.CONTRACT and record.prescreen is None
    return (is_unread or record.in_force is not None) and not record.companion


def _frame(columns: tuple[Column, ...], rows: Iterable[Mapping[str, object]]) -> "pd.DataFrame":
    import pandas as pd

    values: dict[Column, list[object]] = {column: [] for column in columns}
    for row in rows:
        for column, cells in values.items():
            cell = row.get(column.name)
            cells.append(str(cell) if isinstance(cell, str) else cell)  # An enum or a message becomes text.
    return pd.DataFrame(
        {column.name: pd.Series(cells, dtype=column.dtype) for column, cells in values.items()}
    )


def _terms_row(terms: PrescreenResult) -> dict[str, object]:
    parties = zip(_PARTIES, terms.parties, strict=False)
    tax_ids = {f"{name}_tax_id": party.inn or party.unp for name, party in parties}
    return {**dict(terms), **tax_ids, "reasons": Message.joined(terms.reasons, "; ")}


def record_row(record: Record) -> dict[str, object]:
    terms, analysis, error = record.terms, record.analysis, record.error
    in_force, amends = record.in_force, record.amends
    amended = in_force.amended if in_force else {}
    changed = {*amended, *(each.field for each in record.corrections)}
    return {
        **(_terms_row(terms) if terms else {}),
        **dict(record),
        # A renamed party may be another company, with another tax id.
        **{f"{name}_tax_id": None for name in _PARTIES if name in changed},
        "contract_status": in_force and in_force.status,
        "amends": amends.document if amends and amends.match == "exact" else None,
        "in_force_until": in_force and in_force.until,
        "amended_by": "; ".join(dict.fromkeys(term.document for term in amended.values())) or None,
        "corrections": Message.joined(map(_described, record.corrections), "; "),
        "findings": Message.joined(map(_quoted, analysis.findings), "\n") if analysis else None,
        "warnings": Message.joined(record.extraction.warnings) if record.extraction else None,
        "error": Message.joined([error.code, error.message], ": ") if error else None,
        "received": record.created_at and record.created_at.astimezone().date(),
    }


def _quoted(finding: Finding) -> Message:
    """A finding that a clause is missing has no words, so its message stands for them."""
    number, addendum = finding.clause_number, finding.amendment and finding.amendment.document
    words = " … ".join(one_line(span.quote) for span in finding.spans)
    place = f", § {number}" * bool(number) + f", as amended by {addendum}" * bool(addendum)
    english = f"{finding.rule} ({finding.severity}){place}: {f'«{words}»' if words else finding.message}"
    russian = (
        f"п. {number}: " * bool(number) + in_language(finding.message, "ru") + f" «{words}»" * bool(words)
    )
    return Message.bilingual(english, russian)


def _described(c: Correction) -> Message:
    label = fields.BY_NAME[c.field].label.ru if c.field in fields.BY_NAME else c.field
    en, ru = ("unknown", "не найдено") if c.machine_value is None else (c.machine_value,) * 2
    return Message.bilingual(
        f"{c.field} by {c.reviewer} (machine: {en})", f"{label}: {c.reviewer} (было прочитано: {ru})"
    )
