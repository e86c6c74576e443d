"""The commands that keep the register of funds and commitments."""

import sys
from collections.abc import Iterator
from decimal import Decimal
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from contract_assets.cli.options import Json, opened_ledger
from contract_assets.messages.failures import Failure

if TYPE_CHECKING:
    from contract_assets.features.funds.acts import Change, Imported

app = typer.Typer(no_args_is_help=True, help="The register of funds and commitments.")


@app.command("import")
def import_funds(
    file: Annotated[Path, typer.Argument(exists=True, dir_okay=False, help="CSV or XLSX.")],
    fund: Annotated[
        str | None, typer.Option(help="The fund's name or slug, if the file has no such column.")
    ] = None,
    yes: Annotated[
        bool,
        typer.Option("--yes", help="Accept near-duplicate names, a renamed fund and thousandfold changes."),
    ] = False,
) -> None:
    """Import funds and commitments. If any row is wrong, nothing is imported."""
    from contract_assets.features.funds.acts import Unconfirmed, import_rows
    from contract_assets.features.funds.rules.register_file import read_register

    register = read_register(file.read_bytes(), default_fund=fund)
    with opened_ledger(create=True) as ledger:
        try:
            with ledger.writing() as db:
                done = import_rows(db, register, lambda _: yes)
            _print_account(done)
        except Unconfirmed as stop:
            # The question waits outside the transaction, so that it keeps nobody else from writing.
            _print_account(stop.preview)
            _ask(stop)
            answered = stop.questions
            with ledger.writing() as db:
                done = import_rows(db, register, lambda questions: questions == answered)
    print(
        f"Funds: {', '.join(done.funds)}. "
        f"Commitments: {done.added} added, {done.changed} changed, {done.unchanged} as before."
    )


def _ask(stop: Failure) -> None:
    """Returns only if the user agrees."""
    if not sys.stdin.isatty():
        remedy = "Nothing was imported. Correct the file, or import it as it is with --yes."
        raise Failure.permanent(stop.code, f"{stop.message}\n{remedy}")
    print(stop.message, file=sys.stderr)
    if not typer.confirm("Import the file as it is?", err=True):
        raise Failure.permanent(stop.code, "Nothing was imported.")


def _print_account(imported: "Imported") -> None:
    for line in (*_reading_lines(imported), *_change_lines(imported.changes)):
        print(line)
    sys.stdout.flush()


def _reading_lines(imported: "Imported") -> Iterator[str]:
    for sheet in imported.sheets:
        if len(imported.sheets) > 1:
            yield f"Sheet {sheet.sheet!r}"
        currency = f", {sheet.currency}" if sheet.currency else ""
        source = f" (from {sheet.unit_source!r})" if sheet.unit_source else ""
        yield f"Unit: {sheet.unit_name}{currency}{source}."
        yield f"Skipped columns: {', '.join(map(repr, sheet.skipped_columns)) or 'none'}."
        for row in sheet.skipped_rows:
            yield f"Skipped row {row.row}: {row.text}"
    if imported.skipped_sheets:
        yield f"Skipped sheets: {', '.join(map(repr, imported.skipped_sheets))}."


def _change_lines(changes: list["Change"]) -> Iterator[str]:
    def shown(value: object) -> str:
        if isinstance(value, Decimal):
            return f"{value:,f}".replace(",", " ")
        return "none" if value is None else str(value)

    for (fund, investor), group in groupby(changes, lambda change: (change.fund, change.investor)):
        own = list(group)
        values = [
            f"{c.field.replace('_', ' ')} {shown(c.old)} → {shown(c.new)}"
            for c in own
            if c.field != "investor"
        ]
        who = f"{fund}, {investor}" if investor else fund
        added = " (new)" if own[0].field == "investor" else ""
        yield f"{who}{added}: {'; '.join(values) or 'no details'}"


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
