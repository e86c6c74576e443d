"""The commands that keep the register of funds and commitments."""

from pathlib import Path
from typing import Annotated

import typer

from contract_assets.cli.options import Json, opened_ledger

app = typer.Typer(no_args_is_help=True, help="The register of funds and commitments.")


@app.command("import")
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
    with opened_ledger(create=True) as ledger, ledger.writing() as db:
        done = funds.import_rows(db, rows)
    print(
        f"Funds: {', '.join(done.funds)}. "
        f"Commitments: {done.added} added, {done.changed} changed, {done.unchanged} as before."
    )


@app.command("list")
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
