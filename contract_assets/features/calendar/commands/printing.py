"""Prints obligations and their occurrences as tables or as JSON."""

from collections.abc import Iterable, Sequence
from textwrap import shorten
from typing import TYPE_CHECKING

from rich.table import Table
from rich.text import Text

from contract_assets.cli.tables import console, plain_table
from contract_assets.cli.words import label, shown, tr
from contract_assets.features.calendar.queries.stored import Item, LoggedAct, Obligation, items_of
from contract_assets.features.calendar.rules.describing import as_message, describe

if TYPE_CHECKING:
    from contract_assets.features.calendar.rules.leftovers import Mention


def print_obligations(listed: Sequence[Obligation]) -> None:
    rows = [
        (
            _lines(o.id, label("obligation_state", o.state), label("obligation_nature", o.duty.nature)),
            _lines(shorten(_lines(o.duty.what) or "?", 220, placeholder="…"), _source(o)),
            _lines(
                o.duty.debtor, o.duty.creditor and tr("to {creditor}", creditor=as_message(o.duty.creditor))
            ),
            _lines(
                describe(o.duty),
                o.revised and tr("Another reading: {revised}", revised=describe(o.revised)),
                o.questions and tr("To answer: {questions}", questions=", ".join(o.questions)),
            ),
        )
        for o in listed
    ]
    none = tr("No obligations. They are proposed once a document is confirmed.")
    console().print(_table((tr("Id"), tr("What"), tr("Who"), tr("When")), rows) if rows else none)


def print_items(items: Sequence[Item], as_json: bool) -> None:
    if as_json:
        for item in items:
            print(item.model_dump_json())
        return
    rows = [
        (
            _lines(
                item.due,
                item.opens and tr("from {opens}", opens=item.opens),
                item.allowed_until and tr("by law {allowed_until}", allowed_until=item.allowed_until),
                tr("done") if item.done else item.overdue and tr("overdue"),
                item.provisional and tr("provisional"),
                item.needs_review and tr("to review"),
            ),
            _lines(item.obligation_id, item.occurrence),
            _lines(shorten(_lines(item.what), 220, placeholder="…"), _source(item)),
            _lines(item.debtor, item.creditor and tr("to {creditor}", creditor=as_message(item.creditor))),
        )
        for item in items
    ]
    console().print(
        _table((tr("Due"), tr("Id"), tr("What"), tr("Who")), rows) if rows else tr("Nothing is due.")
    )


def print_leftovers(mentions: Sequence["Mention"], as_json: bool) -> None:
    if as_json:
        for mention in mentions:
            print(mention.model_dump_json())
        return
    rows = [(each.clause_number or "", each.words.quote, each.sentence.quote) for each in mentions]
    none = tr("Every date and period that was found became an obligation.")
    console().print(_table((tr("Clause"), tr("Date or period"), tr("Sentence")), rows) if rows else none)


def print_detail(obligation: Obligation, history: Sequence[LoggedAct]) -> None:
    out, latest, state = console(), obligation.latest, label("obligation_state", obligation.state)
    out.print(
        Text(
            f"{obligation.id} ({state}): {shown(describe(obligation.duty))}",
            style="bold",
        )
    )
    out.print(_source(obligation))
    rows = []
    for name, value in ((tr("when"), describe(latest)), *latest):
        quotes = (span.quote for span in obligation.evidence.get(name, ()) if span.quote != value)
        if value or name in obligation.questions:
            words = tr("(set by a person)") if name in obligation.edited else _lines(*quotes)
            rows.append((name, _lines(value or "?"), words))
    out.print(_table((tr("Field"), tr("Value"), tr("Words")), rows, lines=False))
    for question in obligation.questions:
        out.print(shown(question.asked), f"--set {question}=…")
    if items := items_of(obligation):
        out.print(
            tr(
                "Due: {items}",
                items=", ".join(str(item.due) + (" " + tr("(done)") if item.done else "") for item in items),
            )
        )
    for act in history:
        did = label("obligation_act", act.action)
        out.print(f"{act.acted_at.astimezone():%Y-%m-%d %H:%M} {act.reviewer}: {did}")


def _source(of: Obligation | Item) -> str:
    return of.filename + (
        tr(", clause {clause_number}", clause_number=of.clause_number) if of.clause_number else ""
    )


def _lines(*parts: object) -> str:
    return "\n".join(
        shown(part) if isinstance(part, str) else str(part) for part in map(as_message, parts) if part
    )


def _table(titles: Sequence[str], rows: Iterable[Sequence[str]], lines: bool = True) -> Table:
    table = plain_table(*titles, lines=lines)
    for column in table.columns:
        column.no_wrap = column.header in (tr("Id"), tr("Due"), tr("Field"))
    for row in rows:
        table.add_row(*(Text(shown(cell)) for cell in row))
    return table
