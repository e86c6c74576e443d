"""The output of `contracts show`: each term, finding and draft beside the words that it came from."""

from collections.abc import Sequence
from textwrap import shorten

from rich.console import Console
from rich.text import Text

from contract_assets.amendments.describing import describe
from contract_assets.analysis.models import Checklist, Finding
from contract_assets.cli.tables import console, money, plain_table
from contract_assets.cli.words import label, language, shown, tr
from contract_assets.features.funds.queries.outlook import Outlook
from contract_assets.features.review.queries.letters import Addressees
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
    record: Record,
    attempts: Sequence[Attempt],
    live: Sequence[LiveClause],
    letter: Preview | None,
    addressees: Addressees | None,
) -> None:
    out = console()
    out.print(Text(record.filename, style="bold"))
    facts = record.extraction
    about = (
        record.id,
        record.kind and label("kind", record.kind),
        record.fund and tr("fund {fund}", fund=record.fund),
        facts and facts.format,
    )
    out.print(", ".join(str(part) for part in about if part))
    out.print(
        tr(
            "Status: {what}. Review: {other}.",
            what=label("status", record.status),
            other=label("review", record.review),
        )
    )
    if record.error:
        error, sort = record.error, label("failure", record.error.failure_class)
        out.print(f"{error.code} ({sort}): {shown(error.message)}", style="red")
    for warning in record.warnings:
        out.print(tr("Warning: {warning}", warning=warning), style="yellow")
    if facts and facts.ornaments:
        out.print(
            tr(
                "Pictures that were taken for logos, seals or signatures, and not read: {ornaments}.",
                ornaments=facts.ornaments,
            )
        )
    for title, ids in ((tr("Attached to"), record.attached_to), (tr("Attachments"), record.attachments)):
        if ids:
            out.print(f"{title}: {', '.join(ids)}")
    if record.standing:
        out.print(record.standing)
    _section(
        out,
        (tr("Kept with it"), tr("File"), tr("Id"), tr("Signer (not verified)")),
        [
            (
                label("companion", c.kind),
                c.filename,
                c.id,
                "; ".join(s.named or tr("unknown") for s in c.signatures),
            )
            for c in record.companions
        ],
    )
    if amends := record.amends:
        out.print(
            tr(
                "Belongs to: {document} (match: {what}). {spans}",
                document=amends.document or tr("unknown"),
                what=label("match", amends.match),
                spans=_quote(amends.spans),
            )
        )
    changes = [
        (c.id, describe(c), str(c.effective or tr("unknown")), label("draft", c.state))
        for c in record.changes
    ]
    _section(out, (tr("Change"), tr("Does"), tr("From"), tr("State")), changes)
    if (terms := record.terms) and not addressees:  # A side letter has no price or term.
        _print_terms(out, terms, record.in_force)
    _section(
        out,
        (tr("Corrected term"), tr("The machine's value"), tr("Corrected by")),
        [
            (_term(c.field), tr("unknown") if c.machine_value is None else str(c.machine_value), c.reviewer)
            for c in record.corrections
        ],
    )
    if record.analysis:
        _print_analysis(out, record.analysis, addressees)
    _section(
        out,
        (tr("Draft"), tr("Clause"), tr("Category"), tr("Confidence"), tr("Words")),
        [
            (
                d.id,
                d.clause_number,
                d.category,
                label("draft", d.state) if d.reviewed else f"{d.confidence:.2f}",
                _quote(d.spans),
            )
            for d in record.drafts
        ],
    )
    if letter:
        _print_letter(out, letter, is_live=bool(live))
        if live:
            out.print(
                f"{tr('Confirmed by')}: {', '.join(sorted({c.confirmed_by for c in live}))}", markup=False
            )
    else:
        _section(
            out,
            (tr("Live clause"), tr("Category"), tr("Confirmed by"), tr("Amended")),
            [
                (c.clause_number, c.category, c.confirmed_by, c.amended.note if c.amended else None)
                for c in live
            ],
        )
    if any(attempt.outcome is not Outcome.SUCCESS for attempt in attempts):
        rows = [
            (
                f"{a.started_at.astimezone():%Y-%m-%d %H:%M:%S}",
                label("stage", a.stage),
                label("outcome", a.outcome or "open"),
                a.error_code,
            )
            for a in attempts
        ]
        _section(out, (tr("Attempt"), tr("Stage"), tr("Outcome"), tr("Error")), rows)


def _print_letter(out: Console, letter: Preview, *, is_live: bool) -> None:
    def holders(clause: Outlook) -> str:
        lines = [
            it.investor
            + tr(", from {first_day}", first_day=it.first_day)
            * (letter.effective_from not in (None, it.first_day))
            + tr(", until {last_day}", last_day=it.last_day) * bool(it.last_day)
            for it in clause.recipients
        ]
        if clause.question:
            lines.append(
                shown(clause.question)
                + (" " + tr("Not assigned to: {undecided}.", undecided="; ".join(clause.undecided)))
                * clause.is_understood
            )
        return "\n".join(lines) or tr("nobody in the register")

    titles = (
        (tr("Live clause"), tr("Category"), tr("Terms"), tr("Applies to"))
        if is_live
        else (tr("Clause"), tr("Category"), tr("Terms"), tr("Will go to"))
    )
    rows = [
        (
            c.clause_number,
            c.category,
            "; ".join(map(shown, filter(None, (c.condition, *c.traits)))),
            holders(c),
        )
        for c in letter.clauses
    ]
    _section(out, titles, rows)
    if letter.effective_from:
        out.print(
            "\n" + tr("The letter applies from {effective_from}.", effective_from=letter.effective_from)
        )
    for key in letter.restates:
        is_later = (
            letter.effective_from
            and letter.other_letters.get(key, letter.effective_from) > letter.effective_from
        )
        out.print(tr("It is replaced by {key}.", key=key) if is_later else tr("It replaces {key}.", key=key))
    for doubt in letter.doubts.messages:
        out.print(Text(shown(doubt)), style="yellow")
    for question in letter.questions.values():
        out.print(tr("To confirm it: {question}", question=question), style="yellow")


def _quote(spans: Sequence[Span], between: str = " ") -> str:
    return shorten(between.join(span.quote for span in spans), 160, placeholder=" …")


def _section(out: Console, titles: Sequence[str], rows: Sequence[Sequence[str | Text | None]]) -> None:
    if rows:
        table = plain_table(*titles)
        for row in rows:
            table.add_row(*(cell if isinstance(cell, Text) else Text(shown(cell or "")) for cell in row))
        out.print("", table)


def _term(name: str) -> str:
    """In Russian the field's code follows its name, since `contracts correct` takes the code."""
    return name if language() == "en" else f"{label('term', name)} ({name})"


def _value(terms: PrescreenResult, name: str) -> str:
    value = getattr(terms, name)
    if value is None:
        return tr("unknown")
    field = CORRECTABLE[name]
    written = money(value, terms.currency) if field.kind is MONEY else str(value)
    if field.kind.choices or name == "governing_law":
        written = label(field.parameter if field.kind.choices else "law", value)
    mark = (
        " " + tr("(derived)")
        if name in terms.derived
        else " " + tr("(by the model)")
        if name in terms.from_model
        else ""
    )
    return (tr("yes") if value is True else tr("no") if value is False else written) + mark


def _words(terms: PrescreenResult, name: str, in_force: InForce | None) -> str:
    if in_force and (amended := in_force.amended.get(name)):
        return f"{amended.document}: {_quote(amended.spans[:1])}"
    return _quote(terms.evidence.get(name, ())[:1])


def _print_terms(out: Console, terms: PrescreenResult, in_force: InForce | None) -> None:
    if in_force:
        out.print(tr("On {on}: {standing}.", on=in_force.on, standing=in_force.standing))
    names = (*FIELDS, *(n for n in CORRECTABLE if n not in FIELDS and getattr(terms, n) is not None))
    rows = [(_term(name), _value(terms, name), _words(terms, name, in_force)) for name in names]
    rows += [
        (
            _term(conflict.field),
            tr("in conflict:") + " " + f" {tr('or')} ".join(conflict.values),
            _quote(conflict.spans),
        )
        for conflict in terms.conflicts
    ]
    _section(out, (tr("Term"), tr("Value"), tr("Words")), rows)
    parts = [
        (label("part", p.kind).replace("_", " "), str(p.page or ""), _quote([p.title])) for p in terms.parts
    ]
    _section(out, (tr("Part of the file"), tr("Page"), tr("Opens with")), parts)
    out.print(
        "\n"
        + tr(
            "Routing: {what}, confidence {confidence_score:.1f}",
            what=label("routing", terms.routing_decision),
            confidence_score=terms.confidence_score,
        )
    )
    for line in (*terms.reasons, *filter(None, [terms.auto_summary]), *terms.auto_findings):
        out.print(f"  {shown(line)}")


def _print_analysis(out: Console, analysis: Analysis, addressees: Addressees | None) -> None:
    coverage = analysis.coverage
    out.print(
        "\n"
        + tr(
            "Engine: {engine}. Drafts cover {covered} of {paragraphs} paragraphs.",
            engine=analysis.engine,
            covered=coverage.covered,
            paragraphs=coverage.paragraphs,
        )
    )
    if addressees:
        _print_addressees(out, addressees)
    rows = [
        (
            Text(label("severity", finding.severity), style=_SEVERITY_STYLES[finding.severity]),
            finding.clause_number,
            finding.message,
            _grounds(finding),
        )
        for finding in analysis.findings
    ]
    _section(out, (tr("Severity"), tr("Clause"), tr("Finding"), tr("Words")), rows)
    if analysis.checklist:
        _print_checklist(out, analysis.checklist)


def _print_addressees(out: Console, addressees: Addressees) -> None:
    for title, mention in (
        *((tr("Investor"), it) for it in (addressees.investor, *addressees.co_investors)),
        (tr("Fund"), addressees.fund_named),
    ):
        if mention:
            out.print(
                tr(
                    "{title}: {name} (match in the register: {what})",
                    title=title,
                    name=mention.name,
                    what=label("match", mention.match),
                )
            )


def _grounds(finding: Finding) -> str:
    """The contract's own words, with a gap wherever an addendum's stand between them."""
    if not finding.amendment:
        return _quote(finding.spans) or tr("(absent)")
    new = tr("New words are in {document}.", document=finding.amendment.document)
    return f"{_quote(finding.spans, ' … ')} {new}".strip()


def _print_checklist(out: Console, checklist: Checklist) -> None:
    rows = [(tr("risk"), ", ".join(checklist.risk), tr("see the findings"))] if checklist.risk else []
    rows += [(tr("fine"), rule, _quote((span,))) for rule, span in checklist.fine.items()]
    if checklist.absent:
        rows.append((tr("absent"), ", ".join(checklist.absent), tr("nothing of the kind was found")))
    rows += [
        (tr("not checked"), ", ".join(rules), why.message) for why, rules in checklist.not_checked.items()
    ]
    _section(out, (tr("Checklist"), tr("Rules"), tr("Words or reason")), rows)
