"""`contracts confirm`, which makes a document's drafts live clauses."""

import sys
from datetime import datetime
from typing import Annotated

import typer

from contract_assets.analysis.kinds import Kind
from contract_assets.cli.options import Id, Json, opened_ledger

app = typer.Typer()


@app.command()
def confirm(
    document: Id,
    reviewer: Annotated[str | None, typer.Option(help="Who decides.  [default: your login name]")] = None,
    reject: Annotated[
        list[str] | None, typer.Option(metavar="DRAFT", help="Leave a draft out. May repeat.")
    ] = None,
    fund: Annotated[str | None, typer.Option(metavar="SLUG", help="A side letter's fund.")] = None,
    investor: Annotated[str | None, typer.Option(help="Its investor, as the register names it.")] = None,
    effective_from: Annotated[
        datetime | None, typer.Option(formats=["%Y-%m-%d"], help="[default: the letter's date, or today]")
    ] = None,
    as_json: Json = False,
) -> None:
    """Make a document's drafts live clauses. Confirming it again changes nothing."""
    from contract_assets.features.review.acts import review
    from contract_assets.ledger import decisions, documents

    confirmation = review.Confirmation(
        reviewer=reviewer or decisions.login_name(),
        rejected_drafts=tuple(reject or ()),
        fund=fund,
        investor=investor,
        effective_from=effective_from.date() if effective_from else None,
    )
    with opened_ledger() as ledger, ledger.writing() as db:
        found = documents.find(db, document)
        confirmed = review.confirm(db, found.id, confirmation)
    if as_json:
        print(confirmed.model_dump_json())
    elif confirmed.changed:
        assigned = "" if found.kind is Kind.CONTRACT else f" Assignments: {confirmed.assignments}."
        print(f"Confirmed {found.id}. Live clauses: {confirmed.clauses}.{assigned}")
    else:
        print(f"{found.id} was confirmed before. Nothing changed.")
    if confirmed.is_undated:
        print(
            "warning: no date was found in the letter, so its clauses are in effect from today.",
            file=sys.stderr,
        )
    for case in confirmed.undecided:
        print(f"Not assigned, since the register says too little: clause {case}.", file=sys.stderr)
