"""The MFN commands that only read."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from contract_assets.cli.fund_options import Fund, On, category_names, in_words, named, where
from contract_assets.cli.options import Json
from contract_assets.cli.outputs import write_output
from contract_assets.cli.words import label, say, sheet_words, shown, tr
from contract_assets.features.mfn.commands.options import catalogue, reading

if TYPE_CHECKING:
    from contract_assets.features.mfn.rules.answers import Proposal
    from contract_assets.features.mfn.rules.questions import Question
    from contract_assets.holdings.position import Position
    from contract_assets.language.text import Span

app = typer.Typer()


def _quoted(spans: Iterable["Span"]) -> str:
    return " ".join(f"“{span.quote}”" for span in spans)


def _warn_of_unassigned(position: "Position") -> None:
    if labels := ", ".join(clause.label for clause in position.unassigned):
        say(tr("Clauses that are not assigned to it, but may apply: {labels}.", labels=labels))


def _proposed(proposal: "Proposal") -> str:
    if proposal.reading is None or proposal.parameters is None:
        words = _quoted(proposal.status_reading.spans if proposal.status_reading else ())
        unnamed = tr("none") if proposal.confirmed else tr("not understood")
        return tr(
            "status: {statuses}  {words}",
            statuses=in_words([*proposal.statuses], "status") if proposal.statuses else unnamed,
            words=words,
        )
    lines, written = [], proposal.parameters.model_dump(mode="json")
    for name, value in proposal.parameters:
        words = _quoted(proposal.reading.evidence.get(name, ())) or tr("(the clause is silent)")
        if value != getattr(proposal.reading.parameters, name):
            words = tr("(set by a person)")
        if value != () and (value or name != "business_days"):
            lines.append(f"{named('mfn.parameter', name)}: {in_words(written[name], name)}  {words}")
    return "\n".join(
        [*lines, *(tr("NOT UNDERSTOOD: “{quote}”", quote=span.quote) for span in proposal.reading.unread)]
    )


@app.command()
def proposals(fund: Fund, as_json: Json = False) -> None:
    """Show each MFN clause's parameters and each term's status, beside their words."""
    from contract_assets.cli.tables import print_models, print_rows
    from contract_assets.features.mfn.rules import answers

    with reading(fund) as (_, state):
        found = answers.proposals(state.book)
    if as_json:
        return print_models(found)
    names = category_names()
    rows = (
        (where(p.clause, names), tr("confirmed") if p.confirmed else tr("UNCONFIRMED"), _proposed(p))
        for p in found
    )
    return print_rows((tr("Clause"), tr("State"), tr("Reading")), rows)


def print_questions(fund: str, asked: Sequence["Question"]) -> None:
    from contract_assets.cli.tables import print_rows

    rows = (
        (
            "\n".join(tr("{label}, id {id}", label=it.label, id=it.id) for it in question.clauses),
            _quoted(question.words),
            tr("UNANSWERED") if question.offered is None else in_words(question.offered),
        )
        for question in asked
    )
    print_rows((tr("Term"), tr("Its letter says"), tr("May be offered")), rows)
    if any(question.offered is None for question in asked):
        say(tr("Answer with: contracts mfn offer {fund} CLAUSE... yes|no", fund=fund))


@app.command()
def doubts(fund: Fund, as_json: Json = False) -> None:
    """Show the terms that their letters may keep from other investors. They wait for `offer`."""
    from contract_assets.cli.tables import print_models
    from contract_assets.features.mfn.rules.questions import questions

    with reading(fund) as (_, state):
        found = questions(state.book)
    if as_json:
        return print_models(found)
    return print_questions(fund, found) if found else say(tr("No term is in doubt."))


@app.command()
def eligibility(
    fund: Fund,
    investor: Annotated[str | None, typer.Argument(help="Without one, everybody's totals.")] = None,
    on: On = None,
    as_json: Json = False,
) -> None:
    """Show who may elect what, and why."""
    from contract_assets.cli.tables import print_models, print_rows
    from contract_assets.features.funds.queries.naming import find_investor
    from contract_assets.features.mfn.rules.answers import cases
    from contract_assets.features.mfn.rules.grounds import Outcome, tally
    from contract_assets.holdings.position import position

    with reading(fund, on) as (_, state):
        investors = state.book.investors
        chosen = (
            [find_investor(state.book, investor).id] if investor else list(filter(state.rights, investors))
        )
    if as_json:
        return print_models(case for key in chosen for case in cases(state, key))
    if investor:
        names = category_names()
        ordered = sorted(cases(state, chosen[0]), key=lambda case: list(Outcome).index(case.outcome))
        rows = (
            (
                where(c.term, names),
                label("mfn.state", c.outcome).replace("_", " "),
                shown(c.reason) + (" " + tr("It holds another clause of this category.")) * c.holds_similar,
            )
            for c in ordered
        )
        print_rows((tr("Term"), tr("Answer"), tr("Reason")), rows)
        return _warn_of_unassigned(position(state.book, chosen[0], state.day))
    counts = {key: tally(grounds) for key, grounds in state.table()}
    totals = (
        (investors[key].name, *(count[outcome] for outcome in Outcome)) for key, count in counts.items()
    )
    return print_rows((tr("Investor"), tr("Yes"), tr("Needs a decision"), tr("No")), totals)


@app.command()
def compendium(
    fund: Fund,
    file: Annotated[Path | None, typer.Argument(help="A DOCX to circulate, without names.")] = None,
    on: On = None,
    as_json: Json = False,
) -> None:
    """List each distinct term with its holders, or write the version for investors."""
    from contract_assets.cli.tables import print_models, print_rows
    from contract_assets.features.mfn.exports.documents import compendium_docx
    from contract_assets.features.mfn.queries.election_forms import circular
    from contract_assets.features.mfn.rules import answers

    with reading(fund, on) as (db, state):
        if file:
            content = compendium_docx(state.book.name, state.day, circular(db, state), catalogue())
            write_output(db, file, ".docx", content)
            return say(tr("Wrote {file}.", file=file))
    entries, names = answers.compendium(state), category_names()
    rows = ((e.number, where(e.term, names), e.term.words, "; ".join(e.holders)) for e in entries)
    return (
        print_models(entries)
        if as_json
        else print_rows((tr("No."), tr("Term"), tr("Wording"), tr("Given to")), rows)
    )


@app.command()
def matrix(
    fund: Fund,
    file: Annotated[Path | None, typer.Argument(help="An XLSX to write, with the reasons.")] = None,
    on: On = None,
    as_json: Json = False,
) -> None:
    """Show the investors by clause: who holds what, and who may elect it."""
    from contract_assets.cli.tables import print_models, print_rows
    from contract_assets.features.mfn.exports.matrix import CELLS, matrix_xlsx
    from contract_assets.features.mfn.rules import answers

    with reading(fund, on) as (db, state):
        if file:
            write_output(db, file, ".xlsx", matrix_xlsx(state, sheet_words()))
            return say(tr("Wrote {file}.", file=file))
    grid, names = answers.matrix(state), category_names()
    if as_json:
        return print_models([grid])
    print_rows(
        (tr("No."), tr("Category"), tr("Clause")),
        ((n, names(t.category), t.label) for n, t in enumerate(grid.terms, 1)),
    )
    kinds = [kind for kind in CELLS if kind != "no"]
    rows = (
        (name, *(" ".join(str(n) for n, cell in enumerate(cells, 1) if cell == kind) for kind in kinds))
        for name, cells in grid.rows.items()
    )
    return print_rows(
        (tr("Investor"), *(label("mfn.state", kind, CELLS[kind]).capitalize() for kind in kinds)), rows
    )
