"""Printing comparisons and redlines. A document's words go in `Text`, so Rich reads no markup."""

from collections.abc import Sequence

from pydantic import JsonValue
from rich.padding import Padding
from rich.text import Text

from contract_assets.cli.tables import console, plain_table
from contract_assets.cli.words import label, say, shown, tr
from contract_assets.features.negotiation.queries.earlier_versions import Resembling
from contract_assets.features.negotiation.queries.nearest_wordings import Redline
from contract_assets.features.negotiation.rules.models import ClauseChange, Comparison, Edit, Run, Status
from contract_assets.language.text import Span

# The brackets are those of `git diff --word-diff`, and keep a redline readable without colour.
_MARKS = {Edit.DELETED: ("[-", "-]", "red"), Edit.INSERTED: ("{+", "+}", "green")}
_FINDINGS = {Status.ADDED: tr("new"), Status.REMOVED: tr("gone"), Status.CHANGED: tr("changed")}


def print_comparison(comparison: Comparison, *, everything: bool) -> None:
    out = console()
    for title, side in ((tr("Old"), comparison.old), (tr("New"), comparison.new)):
        state = tr("confirmed") if side.confirmed else tr("unconfirmed")
        out.print(Text(f"{title}: {side.name} ({side.document_id or tr('a file')}, {state})", style="bold"))
        for pages, fate in (
            (side.unread_pages, tr("not read, so not compared")),
            (side.ocr_pages, tr("read by OCR")),
        ):
            if pages:
                out.print(
                    Text(
                        "  "
                        + tr("Pages {numbers} were {fate}.", numbers=", ".join(map(str, pages)), fate=fate),
                        style="yellow",
                    )
                )
        for warning in side.warnings:
            out.print(Text(f"  {shown(warning)}", style="yellow"))
    out.print(
        tr("Paragraphs:")
        + " "
        + ", ".join(f"{count} {label('paragraphs', name)}" for name, count in comparison.counts)
        + "."
    )
    if comparison.terms:
        table = plain_table(tr("Term"), tr("Old"), tr("New"))
        for term in comparison.terms:
            table.add_row(
                label("term", term.field), _term(term.old, term.old_spans), _term(term.new, term.new_spans)
            )
        out.print("", table)
    if comparison.findings:
        table = plain_table(tr("Finding"), tr("Severity"), tr("Clause"), "")
        for change in comparison.findings:
            finding = change.latest
            clause = finding.clause_number or ("" if finding.spans else tr("absent"))
            table.add_row(
                _FINDINGS[change.status],
                label("severity", finding.severity),
                Text(clause),
                Text(shown(finding.message)),
            )
        out.print("", table)
    for clause_change in comparison.clauses:
        if everything or clause_change.is_notable:
            print_redline(_headline(clause_change), clause_change.redline)


def print_resembling(found: Sequence[Resembling]) -> None:
    table = plain_table(tr("Id"), tr("File"), tr("Shared"), tr("Is"))
    for item in found:
        kind = (
            tr("an earlier version") if item.is_version else tr("the same form, with another number or party")
        )
        table.add_row(item.document_id, Text(item.filename), f"{item.resemblance:.0%}", kind)
    console().print(table if found else tr("No earlier document resembles it."))


def print_redlines(redlines: Sequence[Redline]) -> None:
    for entry in redlines:
        own = f"{entry.draft.clause_number or '—'} {entry.draft.category}"
        nearest = entry.nearest and tr(
            "against {document_id} {clause_number}",
            document_id=entry.nearest.document_id,
            clause_number=entry.nearest.clause_number or "",
        )
        state = "" if entry.confirmed else " " + tr("(unconfirmed)")
        print_redline(f"{own}{state}: {nearest or tr('no live wording is near')}", entry.redline)
    if not redlines:
        say(tr("The letter has no drafts. `contracts analyse` makes them."))


def _term(value: JsonValue, spans: Sequence[Span]) -> Text:
    if isinstance(value, dict):
        value = ", ".join(
            f"{label('vat', name)} {label('compare.vat', part)}"
            for name, part in value.items()
            if part is not None
        )
    if isinstance(value, bool):
        value = tr("yes") if value else tr("no")
    written = Text(tr("not stated") if value is None else str(value))
    if spans and spans[0].quote != value:
        quote = Text(spans[0].quote, style="dim")
        quote.truncate(100, overflow="ellipsis")
        written.append("\n").append(quote)
    return written


def _headline(change: ClauseChange) -> str:
    numbers = dict.fromkeys(side.number or "—" for side in (change.old, change.new) if side)
    notes = (
        change.status is not Status.SAME and label("paragraphs", change.status),
        change.moved and tr("moved"),
        change.figures_changed and tr("figures differ"),
        change.references_only and tr("only references follow the renumbering"),
        change.stale_references
        and tr(
            "still cites {stale_references}, since renumbered or removed",
            stale_references=", ".join(change.stale_references),
        ),
    )
    return f"{' → '.join(numbers)}  {', '.join(note for note in notes if note) or tr('same')}"


def print_redline(headline: str, runs: Sequence[Run]) -> None:
    written = Text()
    for run in runs:
        if run.edit is Edit.KEPT:
            written.append(run.text)
        else:
            opening, closing, colour = _MARKS[run.edit]
            words = run.text.rstrip()
            written.append(f"{opening}{words}{closing}", style=colour).append(run.text[len(words) :])
    console().print("", Text(headline, style="bold"), Padding.indent(written, 2), sep="\n")
