"""The commands by which a person keeps the fund register and makes drafts live."""

import sys
from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from contract_assets.cli.options import Id, Json, opened_ledger
from contract_assets.kinds import Kind

app = typer.Typer()
funds_app = typer.Typer(no_args_is_help=True, help="The register of funds and commitments.")
app.add_typer(funds_app, name="funds")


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
    from contract_assets.ledger import decisions, documents, review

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


@funds_app.command("import")
def import_funds(
    file: Annotated[Path, typer.Argument(exists=True, dir_okay=False, help="CSV or XLSX.")],
    fund: Annotated[
        str | None, typer.Option(help="The fund's name or slug, if the file has no such column.")
    ] = None,
) -> None:
    """Import funds and commitments. If any row is wrong, nothing is imported."""
    from contract_assets.funds.register_file import read_register
    from contract_assets.ledger import funds

    rows = read_register(file.read_bytes(), default_fund=fund)
    with opened_ledger() as ledger, ledger.writing() as db:
        done = funds.import_rows(db, rows)
    print(
        f"Funds: {', '.join(done.funds)}. "
        f"Commitments: {done.added} added, {done.changed} changed, {done.unchanged} as before."
    )


@funds_app.command("list")
def list_funds(as_json: Json = False) -> None:
    """List the funds with their commitments."""
    import json

    from rich.text import Text

    from contract_assets.cli.tables import console, money, plain_table
    from contract_assets.ledger import funds

    with opened_ledger() as ledger, ledger.reading() as db:
        register = [(slug, name, funds.commitments_of(db, slug)) for slug, name in funds.names(db).items()]
    for slug, name, commitments in register:
        if as_json:
            listed = [commitment.model_dump(mode="json") for commitment in commitments]
            print(json.dumps({"slug": slug, "name": name, "commitments": listed}, ensure_ascii=False))
            continue
        table = plain_table("Investor", "Commitment", "Type", "Affiliates", "Closing")
        for c in commitments:
            amount = None if c.amount is None else money(c.amount, c.currency)
            cells = (c.investor, amount, c.investor_type, c.affiliate_group, c.closing_date)
            table.add_row(*(Text(str(cell or "")) for cell in cells))
        console().print(Text(f"{name or 'A fund with no name yet'} ({slug})", style="bold"), table, "")
    if not register and not as_json:
        print("No funds. `contracts funds import FILE` adds them.")
