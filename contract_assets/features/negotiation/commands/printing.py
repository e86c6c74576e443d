"""Printing comparisons and redlines. A document's words go in `Text`, so Rich reads no markup."""

from collections.abc import Sequence

from pydantic import JsonValue
from rich.padding import Padding
from rich.text import Text

from contract_assets.cli.tables import console, plain_table
from contract_assets.features.negotiation.queries.earlier_versions import Resembling
from contract_assets.features.negotiation.queries.nearest_wordings import Redline
from contract_assets.features.negotiation.rules.models import ClauseChange, Comparison, Edit, Run, Status
from contract_assets.language.text import Span

# The brackets are those of `git diff --word-diff`, and keep a redline readable without colour.
_MARKS = {Edit.DELETED: ("[-", "-]", "red"), Edit.INSERTED: ("{+", "+}", "green")}
_FINDINGS = {Status.ADDED: "new", Status.REMOVED: "gone", Status.CHANGED: "changed"}


def print_comparison(comparison: Comparison, *, everything: bool) -> None:
    out = console()
    for label, side in (("Old", comparison.old), ("New", comparison.new)):
        state = "confirmed" if side.confirmed else "unconfirmed"
        out.print(Text(f"{label}: {side.name} ({side.document_id or 'a file'}, {state})", style="bold"))
        for pages, fate in (
            (side.unread_pages, "not read, so not compared"),
            (side.ocr_pages, "read by OCR"),
        ):
            if pages:
                out.print(Text(f"  Pages {', '.join(map(str, pages))} were {fate}.", style="yellow"))
        for warning in side.warnings:
            out.print(Text(f"  {warning}", style="yellow"))
    out.print("Paragraphs: " + ", ".join(f"{count} {name}" for name, count in comparison.counts) + ".")
    if comparison.terms:
        table = plain_table("Term", "Old", "New")
        for term in comparison.terms:
            table.add_row(term.field, _term(term.old, term.old_spans), _term(term.new, term.new_spans))
        out.print("", table)
    if comparison.findings:
        table = plain_table("Finding", "Severity", "Clause", "")
        for change in comparison.findings:
            finding = change.latest
            clause = finding.clause_number or ("" if finding.spans else "absent")
            table.add_row(_FINDINGS[change.status], finding.severity, Text(clause), Text(finding.message))
        out.print("", table)
    for clause_change in comparison.clauses:
        if everything or clause_change.is_notable:
            print_redline(_headline(clause_change), clause_change.redline)


def print_resembling(found: Sequence[Resembling]) -> None:
    table = plain_table("Id", "File", "Shared", "Is")
    for item in found:
        kind = "an earlier version" if item.is_version else "the same form, with another number or party"
        table.add_row(item.document_id, Text(item.filename), f"{item.resemblance:.0%}", kind)
    console().print(table if found else "No earlier document resembles it.")


def print_redlines(redlines: Sequence[Redline]) -> None:
    for entry in redlines:
        own = f"{entry.draft.clause_number or '—'} {entry.draft.category}"
        nearest = entry.nearest and f"against {entry.nearest.document_id} {entry.nearest.clause_number or ''}"
        state = "" if entry.confirmed else " (unconfirmed)"
        print_redline(f"{own}{state}: {nearest or 'no live wording is near'}", entry.redline)
    if not redlines:
        print("The letter has no drafts. `contracts analyse` makes them.")


def _term(value: JsonValue, spans: Sequence[Span]) -> Text:
    if isinstance(value, dict):
        value = ", ".join(f"{name} {part}" for name, part in value.items() if part is not None)
    if isinstance(value, bool):
        value = "yes" if value else "no"
    written = Text("not stated" if value is None else str(value))
    if spans and spans[0].quote != value:
        quote = Text(spans[0].quote, style="dim")
        quote.truncate(100, overflow="ellipsis")
        written.append("\n").append(quote)
    return written


def _headline(change: ClauseChange) -> str:
    numbers = dict.fromkeys(side.number or "—" for side in (change.old, change.new) if side)
    notes = (
        change.status is not Status.SAME and change.status.value,
        change.moved and "moved",
        change.figures_changed and "figures differ",
        change.references_only and "only references follow the renumbering",
        change.stale_references
        and f"still cites {', '.join(change.stale_references)}, since renumbered or removed",
    )
    return f"{' → '.join(numbers)}  {', '.join(note for note in notes if note) or 'same'}"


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
