"""The output of `contracts show`: each term, finding and draft beside the words that it came from."""

from collections.abc import Sequence
from textwrap import shorten

from rich.console import Console
from rich.text import Text

from contract_assets.amendments.describing import describe
from contract_assets.analysis.models import Checklist
from contract_assets.cli.tables import console, money, plain_table
from contract_assets.features.funds.queries.outlook import Outlook
from contract_assets.features.review.queries.preview import Preview
from contract_assets.in_force.models import InForce
from contract_assets.language.text import Span
from contract_assets.ledger.live import LiveClause
from contract_assets.ledger.records import Analysis, Attempt, Record
from contract_assets.ledger.states import Outcome
from contract_assets.prescreen.fields import CORRECTABLE
from contract_assets.prescreen.models import FIELDS, PrescreenResult
from contract_assets.prescreen.value_kinds import MONEY

_SEVERITY_STYLES = {"high": "bold red", "medium": "yellow", "low": "dim"}


def print_detail(
    record: Record, attempts: Sequence[Attempt], live: Sequence[LiveClause], letter: Preview | None
) -> None:
    out = console()
    out.print(Text(record.filename, style="bold"))
    facts = record.extraction
    about = (record.id, record.kind, record.fund and f"fund {record.fund}", facts and facts.format)
    out.print(", ".join(str(part) for part in about if part))
    out.print(f"Status: {record.status}. Review: {record.review}.")
    if record.error:
        out.print(f"{record.error.code} ({record.error.failure_class}): {record.error.message}", style="red")
    for warning in record.warnings:
        out.print(f"Warning: {warning}", style="yellow")
    if facts and facts.ornaments:
        out.print(
            f"Pictures that were taken for logos, seals or signatures, and not read: {facts.ornaments}."
        )
    for label, ids in (("Attached to", record.attached_to), ("Attachments", record.attachments)):
        if ids:
            out.print(f"{label}: {', '.join(ids)}")
    if record.standing:
        out.print(record.standing)
    _section(
        out,
        ("Kept with it", "File", "Id", "Signer (not verified)"),
        [
            (c.kind, c.filename, c.id, "; ".join(s.named or "unknown" for s in c.signatures))
            for c in record.companions
        ],
    )
    if amends := record.amends:
        out.print(
            f"Belongs to: {amends.document or 'unknown'} (match: {amends.match}). {_quote(amends.spans)}"
        )
    changes = [(c.id, describe(c), str(c.effective or "unknown"), c.state) for c in record.changes]
    _section(out, ("Change", "Does", "From", "State"), changes)
    if terms := record.terms:
        _print_terms(out, terms, record.in_force)
    _section(
        out,
        ("Corrected term", "The machine's value", "Corrected by"),
        [
            (c.field, "unknown" if c.machine_value is None else str(c.machine_value), c.reviewer)
            for c in record.corrections
        ],
    )
    if record.analysis:
        _print_analysis(out, record.analysis)
    _section(
        out,
        ("Draft", "Clause", "Category", "Confidence", "Words"),
        [
            (
                d.id,
                d.clause_number,
                d.category,
                d.state if d.reviewed else f"{d.confidence:.2f}",
                _quote(d.spans),
            )
            for d in record.drafts
        ],
    )
    if letter:
        _print_letter(out, letter, is_live=bool(live))
    else:
        _section(
            out,
            ("Live clause", "Category", "Confirmed by"),
            [(c.clause_number, c.category, c.confirmed_by) for c in live],
        )
    if any(attempt.outcome is not Outcome.SUCCESS for attempt in attempts):
        rows = [
            (f"{a.started_at.astimezone():%Y-%m-%d %H:%M:%S}", a.stage, a.outcome or "open", a.error_code)
            for a in attempts
        ]
        _section(out, ("Attempt", "Stage", "Outcome", "Error"), rows)


def _print_letter(out: Console, letter: Preview, *, is_live: bool) -> None:
    def holders(clause: Outlook) -> str:
        lines = [
            it.investor
            + f", from {it.first_day}" * (letter.effective_from not in (None, it.first_day))
            + f", until {it.last_day}" * bool(it.last_day)
            for it in clause.recipients
        ]
        if clause.question:
            lines.append(
                clause.question + f" Not assigned to: {'; '.join(clause.undecided)}." * clause.is_understood
            )
        return "\n".join(lines) or "nobody in the register"

    titles = (
        ("Live clause", "Category", "Terms", "Applies to")
        if is_live
        else ("Clause", "Category", "Terms", "Will go to")
    )
    rows = [
        (c.clause_number, c.category, "; ".join(filter(None, (c.condition, *c.traits))), holders(c))
        for c in letter.clauses
    ]
    _section(out, titles, rows)
    if letter.effective_from:
        out.print(f"\nThe letter applies from {letter.effective_from}.")
    for key in letter.restates:
        is_later = (
            letter.effective_from
            and letter.other_letters.get(key, letter.effective_from) > letter.effective_from
        )
        out.print(f"It is replaced by {key}." if is_later else f"It replaces {key}.")
    for question in letter.questions.values():
        out.print(f"To confirm it: {question}", style="yellow")


def _quote(spans: Sequence[Span]) -> str:
    return shorten(" ".join(span.quote for span in spans), 160, placeholder=" …")


def _section(out: Console, titles: Sequence[str], rows: Sequence[Sequence[str | Text | None]]) -> None:
    if rows:
        table = plain_table(*titles)
        for row in rows:
            table.add_row(*(cell if isinstance(cell, Text) else Text(cell or "") for cell in row))
        out.print("", table)


def _value(terms: PrescreenResult, name: str) -> str:
    value = getattr(terms, name)
    if value is None:
        return "unknown"
    shown = money(value, terms.currency) if CORRECTABLE[name].kind is MONEY else str(value)
    mark = " (derived)" if name in terms.derived else " (by the model)" if name in terms.from_model else ""
    return ("yes" if value is True else "no" if value is False else shown) + mark


def _words(terms: PrescreenResult, name: str, in_force: InForce | None) -> str:
    if in_force and (amended := in_force.amended.get(name)):
        return f"{amended.document}: {_quote(amended.spans[:1])}"
    return _quote(terms.evidence.get(name, ())[:1])


def _print_terms(out: Console, terms: PrescreenResult, in_force: InForce | None) -> None:
    if in_force:
        out.print(f"On {in_force.on}: {in_force.standing}.")
    names = (*FIELDS, *(n for n in CORRECTABLE if n not in FIELDS and getattr(terms, n) is not None))
    rows = [(name, _value(terms, name), _words(terms, name, in_force)) for name in names]
    rows += [
        (conflict.field, "in conflict: " + " or ".join(conflict.values), _quote(conflict.spans))
        for conflict in terms.conflicts
    ]
    _section(out, ("Term", "Value", "Words"), rows)
    parts = [(p.kind.replace("_", " "), str(p.page or ""), _quote([p.title])) for p in terms.parts]
    _section(out, ("Part of the file", "Page", "Opens with"), parts)
    out.print(f"\nRouting: {terms.routing_decision}, confidence {terms.confidence_score:.1f}")
    for line in (*terms.reasons, *filter(None, [terms.auto_summary]), *terms.auto_findings):
        out.print(f"  {line}")


def _print_analysis(out: Console, analysis: Analysis) -> None:
    coverage = analysis.coverage
    out.print(
        f"\nEngine: {analysis.engine}. Drafts cover {coverage.covered} of {coverage.paragraphs} paragraphs."
    )
    for label, mention in (
        *(("Investor", it) for it in (analysis.investor, *analysis.co_investors)),
        ("Fund", analysis.fund),
    ):
        if mention:
            out.print(f"{label}: {mention.name} (match in the register: {mention.match})")
    rows = [
        (
            Text(finding.severity, style=_SEVERITY_STYLES[finding.severity]),
            finding.clause_number,
            finding.message,
            _quote(finding.spans)
            or (f"in {finding.amendment.document}" if finding.amendment else "(absent)"),
        )
        for finding in analysis.findings
    ]
    _section(out, ("Severity", "Clause", "Finding", "Words"), rows)
    if analysis.checklist:
        _print_checklist(out, analysis.checklist)


def _print_checklist(out: Console, checklist: Checklist) -> None:
    rows = [("risk", ", ".join(checklist.risk), "see the findings")] if checklist.risk else []
    rows += [("fine", rule, _quote((span,))) for rule, span in checklist.fine.items()]
    if checklist.absent:
        rows.append(("absent", ", ".join(checklist.absent), "nothing of the kind was found"))
    rows += [("not checked", ", ".join(rules), why.message) for why, rules in checklist.not_checked.items()]
    _section(out, ("Checklist", "Rules", "Words or reason"), rows)
