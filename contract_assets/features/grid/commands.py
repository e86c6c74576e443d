"""`contracts grid`, `contracts columns` and `contracts cell`."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from contract_assets.cli.exits import WrongCall
from contract_assets.cli.filter_options import with_filter
from contract_assets.cli.options import Id, Json, On, Reviewer, opened_services
from contract_assets.cli.outputs import check_output, replacing
from contract_assets.cli.words import language, say, shown, tr

if TYPE_CHECKING:
    from sqlalchemy import Connection

    from contract_assets.analysis.kinds import Kind
    from contract_assets.features.grid.rules.models import Column
    from contract_assets.features.search.queries.filters import Filter
    from contract_assets.settings import Settings

app = typer.Typer()
_COLUMN = "A term, a category, a rule, a topic, or a question that ends in ?. May repeat."


@app.command()
@with_filter
def grid(
    which: "Filter",
    file: Annotated[Path, typer.Argument(metavar="FILE", dir_okay=False, help="An .xlsx, .csv or .docx.")],
    names: Annotated[list[str] | None, typer.Option("--column", metavar="NAME", help=_COLUMN)] = None,
    semicolons: Annotated[bool, typer.Option("--semicolons", help="A CSV for a Russian Excel.")] = False,
    as_json: Json = False,
) -> None:
    """Write the matching contracts as a grid: each cell has an answer, the quote and its clause number."""
    from contract_assets.features.grid.acts.questions import ask
    from contract_assets.features.grid.exports.files import MEDIA_TYPES, grid_file
    from contract_assets.features.grid.queries import grids
    from contract_assets.features.grid.rules.models import State
    from contract_assets.ledger.decisions import login_name

    with opened_services() as services:
        with services.ledger.reading() as db:
            check_output(db, file, *(f".{name}" for name in MEDIA_TYPES))
            chosen = _named(db, services.settings, names or [], which.kind)
            due = grids.unasked(db, which, chosen, services.settings.llm_model)
        for at, (key, question) in enumerate(due, 1):
            say(tr("Asking the model, {at} of {all}: {id}", at=at, all=len(due), id=key), file=sys.stderr)
            ask(services, key, question, login_name())
        made = grids.grid_of(services.ledger, which, chosen)
    with replacing(file) as out:
        out.write(grid_file(made, file.suffix.lower()[1:], language(), semicolons=semicolons))
    for row in made.rows if as_json else ():
        print(row.model_dump_json())
    unread = sum(each.state is State.NOT_READ for row in made.rows for each in row.cells)
    said = tr(
        "Wrote {file}. Contracts: {n}. Cells not read: {unread}.", file=file, n=made.total, unread=unread
    )
    say(said, *made.notes, sep="\n", file=sys.stderr)


@app.command()
def columns(as_json: Json = False) -> None:
    """List the columns that a grid of contracts may have."""
    from contract_assets.features.grid.queries.columns import offered

    with opened_services() as services, services.ledger.reading() as db:
        for column in offered(db, services.settings):
            print(column.model_dump_json() if as_json else f"{column.key:46} {shown(column.title)}")


@app.command()
def cell(
    document_id: Id,
    name: Annotated[str, typer.Argument(metavar="COLUMN", help="A column of the grid.")],
    confirm: Annotated[bool, typer.Option("--confirm", help="The answer is right.")] = False,
    answer: Annotated[str | None, typer.Option(metavar="TEXT", help="The right answer.")] = None,
    quote: Annotated[str, typer.Option(metavar="WORDS", help="The document's words for that answer.")] = "",
    not_found: Annotated[bool, typer.Option("--not-found", help="The contract has no such thing.")] = False,
    reset: Annotated[bool, typer.Option("--reset", help="Go back to the machine's answer.")] = False,
    on: On = None,
    reviewer: Reviewer = None,
    as_json: Json = False,
) -> None:
    """Show one cell of the grid, or confirm or correct it."""
    from contract_assets.features.grid.acts import verdicts
    from contract_assets.ledger import documents
    from contract_assets.ledger.columns import today
    from contract_assets.ledger.decisions import login_name

    asked = {"confirm": confirm, "correct": answer is not None, "not_found": not_found, "reset": reset}
    actions, day = [action for action, is_asked in asked.items() if is_asked], on.date() if on else today()
    if len(actions) > 1 or (quote and answer is None):
        raise WrongCall(
            tr("Give one of --confirm, --answer, --not-found and --reset. --quote goes with --answer.")
        )
    with (
        opened_services() as services,
        (services.ledger.writing if actions else services.ledger.reading)() as db,
    ):
        document = documents.find(db, document_id)
        [column] = _named(db, services.settings, [name], document.kind)
        for action in actions:
            said = {"column": column.key, "action": action, "answer": answer or "", "quote": quote, "on": day}
            judgement = verdicts.Judgement.model_validate(said)
            verdicts.judge(db, services.settings, document.id, judgement, reviewer or login_name())
        found = verdicts.cell_of(db, document.id, column, day)
    if as_json:
        print(found.model_dump_json())
        return
    quotes = (
        (tr("§ {number}", number=it.clause_number) + " ") * bool(it.clause_number) + f"«{it.span.quote}»"
        for it in found.quotes
    )
    say(f"{shown(column.title)}: {shown(found.answer)}", *found.remarks, *quotes, sep="\n    ")


def _named(
    db: "Connection", settings: "Settings", names: Sequence[str], kind: "Kind | None"
) -> list["Column"]:
    from contract_assets.features.grid.queries.columns import named
    from contract_assets.ledger.decisions import ReviewRefused

    try:
        return named(db, settings, names, kind)
    except ReviewRefused as refusal:
        raise WrongCall(refusal.message) from None
