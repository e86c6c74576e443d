"""Prints obligations and their occurrences as tables or as JSON."""

from collections.abc import Iterable, Sequence
from textwrap import shorten
from typing import TYPE_CHECKING

from rich.table import Table
from rich.text import Text

from contract_assets.cli.tables import console, plain_table
from contract_assets.features.calendar.queries.stored import Item, LoggedAct, Obligation, items_of
from contract_assets.features.calendar.rules.describing import describe

if TYPE_CHECKING:
    from contract_assets.features.calendar.rules.leftovers import Mention


def print_obligations(listed: Sequence[Obligation]) -> None:
    rows = [
        (
            _lines(o.id, o.state, o.duty.nature),
            _lines(shorten(o.duty.what or "?", 220, placeholder="…"), _source(o)),
            _lines(o.duty.debtor, o.duty.creditor and f"to {o.duty.creditor}"),
            _lines(
                describe(o.duty),
                o.revised and f"Another reading: {describe(o.revised)}",
                o.questions and f"To answer: {', '.join(o.questions)}",
            ),
        )
        for o in listed
    ]
    none = "No obligations. They are proposed once a document is confirmed."
    console().print(_table(("Id", "What", "Who", "When"), rows) if rows else none)


def print_items(items: Sequence[Item], as_json: bool) -> None:
    if as_json:
        for item in items:
            print(item.model_dump_json())
        return
    rows = [
        (
            _lines(
                item.due,
                item.opens and f"from {item.opens}",
                item.allowed_until and f"by law {item.allowed_until}",
                "done" if item.done else item.overdue and "overdue",
                item.provisional and "provisional",
                item.needs_review and "to review",
            ),
            _lines(item.obligation_id, item.occurrence),
            _lines(shorten(item.what or "", 220, placeholder="…"), _source(item)),
            _lines(item.debtor, item.creditor and f"to {item.creditor}"),
        )
        for item in items
    ]
    console().print(_table(("Due", "Id", "What", "Who"), rows) if rows else "Nothing is due.")


def print_leftovers(mentions: Sequence["Mention"], as_json: bool) -> None:
    if as_json:
        for mention in mentions:
            print(mention.model_dump_json())
        return
    rows = [(each.clause_number or "", each.words.quote, each.sentence.quote) for each in mentions]
    none = "Every date and period that was found became an obligation."
    console().print(_table(("Clause", "Date or period", "Sentence"), rows) if rows else none)


def print_detail(obligation: Obligation, history: Sequence[LoggedAct]) -> None:
    out, latest = console(), obligation.latest
    out.print(Text(f"{obligation.id} ({obligation.state}): {describe(obligation.duty)}", style="bold"))
    out.print(_source(obligation))
    rows = []
    for name, value in (("when", describe(latest)), *latest):
        quotes = (span.quote for span in obligation.evidence.get(name, ()) if span.quote != value)
        if value or name in obligation.questions:
            words = "(set by a person)" if name in obligation.edited else _lines(*quotes)
            rows.append((name, str(value or "?"), words))
    out.print(_table(("Field", "Value", "Words"), rows, lines=False))
    for question in obligation.questions:
        out.print(f"{question.asked} --set {question}=…")
    if items := items_of(obligation):
        out.print(f"Due: {', '.join(str(item.due) + (' (done)' if item.done else '') for item in items)}")
    for act in history:
        out.print(f"{act.acted_at.astimezone():%Y-%m-%d %H:%M} {act.reviewer}: {act.action}")


def _source(of: Obligation | Item) -> str:
    return of.filename + (f", clause {of.clause_number}" if of.clause_number else "")


def _lines(*parts: object) -> str:
    return "\n".join(str(part) for part in parts if part)


def _table(titles: Sequence[str], rows: Iterable[Sequence[str]], lines: bool = True) -> Table:
    table = plain_table(*titles, lines=lines)
    for column in table.columns:
        column.no_wrap = column.header in ("Id", "Due", "Field")
    for row in rows:
        table.add_row(*map(Text, row))
    return table
