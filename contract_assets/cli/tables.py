"""Prints lists of records, as a table or as JSON. Text from documents is never read as markup."""

import sys
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from decimal import Decimal
from functools import partial
from typing import Any

from pydantic import BaseModel
from rich import box
from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from contract_assets.analysis.kinds import Kind
from contract_assets.analysis.models import Severity
from contract_assets.cli.exits import coded
from contract_assets.cli.words import label, language, say, shown, tr
from contract_assets.ledger.database import Ledger
from contract_assets.ledger.drafts import count_by_category
from contract_assets.ledger.records import Record, stream
from contract_assets.ledger.states import Review, Status
from contract_assets.messages import Message
from contract_assets.prescreen.models import Decision

_STATUS_STYLES = {Status.DONE: "green", Status.FAILED: "red", Status.DEAD_LETTERED: "red"}
MOST_IN_TABLE = 200  # A longer list gets one line for each document.


class _Console(Console):
    def print(self, *objects: Any, **options: Any) -> None:
        super().print(*(shown(it) if isinstance(it, str) else it for it in objects), **options)


class _Table(Table):
    def add_row(self, *cells: RenderableType | None, **options: Any) -> None:
        super().add_row(*(shown(it) if isinstance(it, str) else it for it in cells), **options)


def console() -> Console:
    """It and the tables show each `Message` in the reader's language."""
    return _Console(markup=False, highlight=False, emoji=False, width=None if sys.stdout.isatty() else 118)


def plain_table(*titles: str, lines: bool = False) -> Table:
    table = _Table(box=box.HORIZONTALS, show_lines=lines, show_edge=False, pad_edge=False)
    for title in titles:
        table.add_column(title, overflow="fold")
    return table


def print_rows(titles: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Prints a table whose cells are plain text, with a line between its rows."""
    table = plain_table(*titles, lines=True)
    for row in rows:
        table.add_row(
            *(
                Text(shown(cell) if isinstance(cell, str) else "" if cell is None else str(cell))
                for cell in row
            )
        )
    if table.row_count:
        console().print(table)


def print_models(models: Iterable[BaseModel]) -> None:
    """Prints JSON, one record a line."""
    for model in models:
        print(model.model_dump_json())


def money(amount: Decimal, currency: str | None) -> str:
    return f"{amount:,.2f}".replace(",", " ") + " " + (currency or tr("(currency unknown)"))


def counted(number: int, noun: str) -> str:
    return shown(Message(f"cli.count_{noun}", n=number))


def print_json(record: Record) -> None:
    print(record.json_line())


def print_stored(ledger: Ledger, ids: Sequence[str], *, as_json: bool, text: bool = False) -> Counter[Status]:
    load = partial(stream, ledger, ids, text=text)
    if as_json:
        return print_lines((record.status, record.json_line()) for record in load())
    return print_table(ledger, load, len(ids))


def print_lines(lines: Iterable[tuple[Status, str]]) -> Counter[Status]:
    """Print records' JSON. Returns how many have each status."""
    tally = Counter[Status]()
    for status, line in lines:
        tally[status] += 1
        print(line)
    return tally


def print_table(ledger: Ledger, load: Callable[..., Iterable[Record]], count: int) -> Counter[Status]:
    """Print the records that `load(drafts=…, results=…)` yields. Returns how many have each status."""
    tally, duplicates = Counter[Status](), 0
    is_brief = count > MOST_IN_TABLE
    table = plain_table(tr("Document"), tr("Terms"), tr("Result"), lines=True)
    table.expand = True
    for column, ratio in zip(table.columns, (7, 7, 6), strict=True):
        column.ratio = ratio
    for record in load(drafts=False, results=not is_brief):
        tally[record.status] += 1
        duplicates += record.duplicate
        if is_brief:
            say(_brief(record))
        else:
            table.add_row(_document(record), _terms(record), _result(ledger, record))
    out = console()
    if table.row_count:
        out.print(table)
    statuses = ", ".join(
        f"{_status(status)}: {tally[status]}" if language() == "ru" else f"{tally[status]} {_status(status)}"
        for status in Status
        if tally[status]
    )
    seen_before = f" {counted(duplicates, 'duplicate')}." if duplicates else ""
    out.print(
        f"\n{counted(tally.total(), 'document')}: {statuses}.{seen_before}" if tally else tr("No documents.")
    )
    return tally


def _status(status: Status) -> str:
    return label("status", status).replace("_", " ")


def _brief(record: Record) -> str:
    notes = [
        tr("duplicate") if record.duplicate else None,
        record.duplicate_note,
        record.error and coded(record.error),
        record.standing,
        *record.warnings,
    ]
    return "  ".join(
        [
            f"{label('status', record.status):13}",
            (record.id or tr("not stored")).ljust(37),
            record.filename,
            *(f"({shown(note)})" for note in notes if note),
        ]
    )


def _lines(*lines: str | Text | None) -> Text:
    return Text("\n").join(Text(shown(line)) if isinstance(line, str) else line for line in lines if line)


def _document(record: Record) -> Text:
    earlier = tr("an earlier file") if record.duplicate_of == record.filename else record.duplicate_of
    return _lines(
        Text(record.filename, style="bold"),
        Text(record.id or tr("not stored"), style="dim"),
        tr("duplicate of {earlier}", earlier=earlier) if record.duplicate else None,
        record.duplicate_note,
        tr("came inside another file") if record.attached_to else None,
        *(
            tr("with {n}", n=counted(n, kind))
            for kind, n in Counter(each.kind for each in record.companions).items()
        ),
    )


def _terms(record: Record) -> Text:
    terms, analysis = record.terms, record.analysis
    if record.standing:
        return Text(shown(record.standing))
    if record.kind in (Kind.ISL, Kind.MSL):
        mentions = (analysis.investor, analysis.fund) if analysis else ()
        return _lines(
            Text(shown(Message(f"pipeline.as_{record.kind}")), style="bold"),
            *(mention.name for mention in mentions if mention),
        )
    if terms is None:
        return Text()
    if (amends := record.amends) and not record.in_force:
        base = tr("of {document}", document=amends.document) if amends.document else None
        changes = counted(len(record.changes), "change") if record.changes else None
        return _lines(
            Text(label("relation", amends.relation or "document"), style="bold"),
            base,
            tr("match: {what}", what=label("match", amends.match)),
            changes,
        )
    has_term = terms.start_date or terms.end_date
    return _lines(
        Text(
            label("type", terms.contract_type) if terms.contract_type else tr("not recognised as a contract"),
            style="bold",
        ),
        terms.party_a,
        terms.party_b,
        None if terms.total_amount is None else money(terms.total_amount, terms.currency),
        tr("{start} to {end}", start=terms.start_date or tr("unknown"), end=terms.end_date or tr("unknown"))
        if has_term
        else None,
    )


def _result(ledger: Ledger, record: Record) -> Text:
    status = Text(_status(record.status), style=_STATUS_STYLES.get(record.status, "yellow"))
    if record.review is not Review.PENDING:
        status.append(f", {label('review', record.review)}")
    lines: list[str | Text | None] = [status]
    if record.error:
        lines.append(coded(record.error))
    elif record.analysis:
        findings = record.analysis.findings
        high = sum(finding.severity is Severity.HIGH for finding in findings)
        lines.append(counted(len(findings), "finding") + (tr(", {high} high", high=high) if high else ""))
        with ledger.reading() as db:  # Loading the drafts to count them would be most of a list's time.
            lines.append(counted(sum(count_by_category(db, str(record.id)).values()), "draft"))
    warnings = (Text(shown(warning), style="yellow") for warning in record.warnings)
    return _lines(*lines, *_routing(record), *warnings)


def _routing(record: Record) -> tuple[str, ...]:
    """Why a document waits, was approved or needs analysis. Nothing for one that was sent on and analysed."""
    if record.error or (terms := record.terms) is None:
        return ()
    if terms.routing_decision is Decision.AUTO_APPROVE:
        return (tr("approved"), *terms.reasons)
    if record.analysis and record.status is not Status.MANUAL_REVIEW:
        return ()
    return (
        (tr("needs analysis"), *terms.reasons)
        if terms.routing_decision is Decision.DEEP_ANALYSIS
        else terms.reasons
    )
