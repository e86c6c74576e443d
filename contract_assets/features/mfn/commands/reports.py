"""The MFN commands that only read."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from contract_assets.cli.fund_options import Fund, Investor, On, in_words
from contract_assets.cli.options import Json
from contract_assets.cli.outputs import write_output
from contract_assets.features.mfn.commands.options import Deadline, catalogue, reading

if TYPE_CHECKING:
    from pydantic import BaseModel
    from sqlalchemy import Connection

    from contract_assets.features.mfn.queries.election_forms import Issued
    from contract_assets.features.mfn.rules.answers import Proposal
    from contract_assets.holdings.position import Cited, Position
    from contract_assets.language.text import Span

app = typer.Typer()


def _table(titles: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    from rich.text import Text

    from contract_assets.cli.tables import console, plain_table

    table = plain_table(*titles, lines=True)
    for row in rows:
        table.add_row(*(Text("" if cell is None else str(cell)) for cell in row))
    console().print(table)


def _json(records: Iterable["BaseModel"]) -> None:
    for record in records:
        print(record.model_dump_json())


def _where(clause: "Cited") -> str:
    return f"{clause.label}\n{clause.category}, id {clause.id}\n{clause.document_id}"


def _quoted(spans: Iterable["Span"]) -> str:
    return " ".join(f"“{span.quote}”" for span in spans)


def _warn_of_unassigned(position: "Position") -> None:
    if labels := ", ".join(clause.label for clause in position.unassigned):
        print(f"Clauses that are not assigned to it, but may apply: {labels}.")


def save_form(db: "Connection", issued: "Issued", folder: Path) -> Path:
    from contract_assets.features.mfn.exports.documents import form_docx

    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"election-form-{issued.id}.docx"
    write_output(db, path, ".docx", form_docx(issued.form, catalogue()))
    return path


def _proposed(proposal: "Proposal") -> str:
    if proposal.reading is None or proposal.parameters is None:
        words = _quoted(proposal.status_reading.spans if proposal.status_reading else ())
        unnamed = "none" if proposal.confirmed else "not understood"
        return f"status: {', '.join(proposal.statuses or ()) or unnamed}  {words}"
    lines, written = [], proposal.parameters.model_dump(mode="json")
    for name, value in proposal.parameters:
        words = _quoted(proposal.reading.evidence.get(name, ())) or "(the clause is silent)"
        if value != getattr(proposal.reading.parameters, name):
            words = "(set by a person)"
        if value != ():
            lines.append(f"{name}: {in_words(written[name])}  {words}")
    return "\n".join([*lines, *(f"NOT UNDERSTOOD: “{span.quote}”" for span in proposal.reading.unread)])


@app.command()
def proposals(fund: Fund, as_json: Json = False) -> None:
    """Show each MFN clause's parameters and each term's status, beside their words."""
    from contract_assets.features.mfn.rules import answers

    with reading(fund) as (_, state):
        found = answers.proposals(state.book)
    if as_json:
        return _json(found)
    rows = ((_where(p.clause), "confirmed" if p.confirmed else "UNCONFIRMED", _proposed(p)) for p in found)
    return _table(("Clause", "State", "Reading"), rows)


@app.command()
def eligibility(
    fund: Fund,
    investor: Annotated[str | None, typer.Argument(help="Without one, everybody's totals.")] = None,
    on: On = None,
    as_json: Json = False,
) -> None:
    """Show who may elect what, and why."""
    from contract_assets.features.funds.queries.naming import find_investor
    from contract_assets.features.mfn.rules.answers import cases
    from contract_assets.features.mfn.rules.eligibility import Outcome, tally
    from contract_assets.holdings.position import position

    with reading(fund, on) as (_, state):
        investors = state.book.investors
        chosen = (
            [find_investor(state.book, investor).id] if investor else list(filter(state.rights, investors))
        )
    if as_json:
        return _json(case for key in chosen for case in cases(state, key))
    if investor:
        ordered = sorted(cases(state, chosen[0]), key=lambda case: list(Outcome).index(case.outcome))
        rows = (
            (
                _where(c.term),
                c.outcome.replace("_", " "),
                c.reason + " It holds another clause of this category." * c.holds_similar,
            )
            for c in ordered
        )
        _table(("Term", "Answer", "Reason"), rows)
        return _warn_of_unassigned(position(state.book, chosen[0], state.day))
    counts = {key: tally(grounds) for key, grounds in state.table()}
    totals = (
        (investors[key].name, *(count[outcome] for outcome in Outcome)) for key, count in counts.items()
    )
    return _table(("Investor", "Yes", "Needs a decision", "No"), totals)


@app.command()
def compendium(
    fund: Fund,
    file: Annotated[Path | None, typer.Argument(help="A DOCX to circulate, without names.")] = None,
    on: On = None,
    as_json: Json = False,
) -> None:
    """List each distinct term with its holders, or write the version for investors."""
    from contract_assets.features.mfn.exports.documents import compendium_docx
    from contract_assets.features.mfn.queries.election_forms import circular
    from contract_assets.features.mfn.rules import answers

    with reading(fund, on) as (db, state):
        if file:
            content = compendium_docx(state.book.name, state.day, circular(db, state), catalogue())
            write_output(db, file, ".docx", content)
            return print(f"Wrote {file}.")
    entries = answers.compendium(state)
    rows = ((e.number, _where(e.term), e.term.words, "; ".join(e.holders)) for e in entries)
    return _json(entries) if as_json else _table(("No.", "Term", "Wording", "Given to"), rows)


@app.command()
def preview(
    fund: Fund, investor: Investor, on: On = None, deadline: Deadline = None, as_json: Json = False
) -> None:
    """Show an investor's election form as it would be issued."""
    from contract_assets.features.mfn.queries.election_forms import previewed

    with reading(fund, on) as (db, state):
        shown = previewed(db, state, investor, deadline)
    if as_json:
        return _json([shown])
    due = shown.form.deadline or "on a day to be given"
    print(f"{shown.form.investor}. Dated {shown.form.issued_on}, due {due}.")
    rows = ((line.item.number, line.item.wording, _where(line.source)) for line in shown.lines)
    _table(("No.", "The form says", "From (not in the form)"), rows)
    ready = f"Ready. Issue it with --seen {shown.code}"
    return print("\n".join(f"Not ready: {obstacle}" for obstacle in shown.obstacles) or ready)


@app.command()
def forms(
    fund: Fund,
    folder: Annotated[Path | None, typer.Option(file_okay=False, help="Also write each DOCX here.")] = None,
    as_json: Json = False,
) -> None:
    """List the issued forms, with what was elected."""
    from contract_assets.features.mfn.queries.election_forms import issued

    with reading(fund) as (db, state):
        found = issued(db, state.book)
        for form in found:
            if folder:
                save_form(db, form, folder)
    if as_json:
        return _json(found)
    rows = (
        (
            form.id,
            form.form.investor,
            form.form.issued_on,
            form.form.deadline,
            ", ".join(map(str, form.elected)),
            f"Items gone with their source: {form.lapsed}. " * bool(form.lapsed)
            + "The MFN clause behind an election is gone." * bool(form.unfounded),
        )
        for form in found
    )
    return _table(("Form", "Investor", "Issued", "Due", "Elected", "Note"), rows)


@app.command()
def matrix(
    fund: Fund,
    file: Annotated[Path | None, typer.Argument(help="An XLSX to write, with the reasons.")] = None,
    on: On = None,
    as_json: Json = False,
) -> None:
    """Show the investors by clause: who holds what, and who may elect it."""
    from contract_assets.features.mfn.exports.matrix import CELLS, matrix_xlsx
    from contract_assets.features.mfn.rules import answers

    with reading(fund, on) as (db, state):
        if file:
            write_output(db, file, ".xlsx", matrix_xlsx(state))
            return print(f"Wrote {file}.")
    grid = answers.matrix(state)
    if as_json:
        return _json([grid])
    _table(("No.", "Category", "Clause"), ((n, t.category, t.label) for n, t in enumerate(grid.terms, 1)))
    kinds = [kind for kind in CELLS if kind != "no"]
    rows = (
        (name, *(" ".join(str(n) for n, cell in enumerate(cells, 1) if cell == kind) for kind in kinds))
        for name, cells in grid.rows.items()
    )
    return _table(("Investor", *(CELLS[kind].capitalize() for kind in kinds)), rows)
