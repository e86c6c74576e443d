"""`contracts funds import` and `contracts funds list`."""

import json
import sys
from collections.abc import Iterator
from datetime import date
from decimal import Decimal
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from contract_assets.cli.fund_options import On, day_option
from contract_assets.cli.options import Json, Reviewer, opened_ledger
from contract_assets.cli.words import label, say, tr
from contract_assets.messages import Message
from contract_assets.messages.failures import Failure

if TYPE_CHECKING:
    from contract_assets.features.funds.acts.importing import Change, Imported

app = typer.Typer(no_args_is_help=True, help="The register of funds and commitments.")


@app.command("import")
def import_funds(
    file: Annotated[Path, typer.Argument(exists=True, dir_okay=False, help="CSV or XLSX.")],
    fund: Annotated[
        str | None, typer.Option(help="The fund's name or slug, if the file has no such column.")
    ] = None,
    on: Annotated[
        date | None, day_option("A changed commitment counts from this day.  [default: today]")
    ] = None,
    yes: Annotated[
        bool, typer.Option("--yes", help="Import although a change looks like a mistake.")
    ] = False,
    reviewer: Reviewer = None,
) -> None:
    """Import funds and commitments. If any row is wrong, nothing is imported."""
    from contract_assets.features.funds.acts.importing import Unconfirmed, import_rows
    from contract_assets.features.funds.rules.register_file import read_register

    register = read_register(file.read_bytes(), default_fund=fund)
    with opened_ledger(create=True) as ledger:
        try:
            with ledger.writing() as db:
                done = import_rows(db, register, lambda _: yes, on=on, reviewer=reviewer)
            _print_report(done)
        except Unconfirmed as stop:
            # Ask outside the transaction, so that other writers are not blocked while the user thinks.
            _print_report(stop.preview)
            _ask(stop)
            answered = stop.questions
            with ledger.writing() as db:
                done = import_rows(
                    db, register, lambda questions: questions == answered, on=on, reviewer=reviewer
                )
    say(
        tr(
            "Funds: {funds}. Commitments: {added} added, {changed} changed, {unchanged} as before.",
            funds=", ".join(done.funds),
            added=done.added,
            changed=done.changed,
            unchanged=done.unchanged,
        )
    )


def _ask(stop: Failure) -> None:
    """Ask on the terminal whether to import anyway. Raises Failure if there is none, or on a no."""
    if not sys.stdin.isatty():
        raise Failure.permanent(stop.code, Message("funds.confirm_with_yes", questions=stop.message))
    say(stop.message, file=sys.stderr)
    if not typer.confirm(tr("Import the file as it is?"), err=True):
        raise Failure.permanent(stop.code, Message("funds.not_imported"))


def _print_report(imported: "Imported") -> None:
    say(*imported.report(), *_change_lines(imported.changes), sep="\n")


def _change_lines(changes: list["Change"]) -> Iterator[str]:
    from contract_assets.features.funds.rules.questions import grouped

    def written(value: object) -> str:
        return grouped(value) if isinstance(value, Decimal) else tr("none") if value is None else str(value)

    for (fund, investor), group in groupby(changes, lambda change: (change.fund, change.investor)):
        own = list(group)
        values = [
            f"{label('register_field', c.field).replace('_', ' ')} {written(c.old)} → {written(c.new)}"
            for c in own
            if c.field != "investor"
        ]
        who = f"{fund}, {investor}" if investor else fund
        added = " " + tr("(new)") if own[0].field == "investor" else ""
        yield f"{who}{added}: {'; '.join(values) or tr('no details')}"


@app.command("list")
def list_funds(on: On = None, as_json: Json = False) -> None:
    """List the funds with their commitments on a day."""
    from rich.text import Text

    from contract_assets.cli.tables import console, money, plain_table
    from contract_assets.features.funds.queries.register import all_funds
    from contract_assets.ledger.columns import today

    with opened_ledger() as ledger, ledger.reading() as db:
        register = all_funds(db, on)
    for fund in register:
        if as_json:
            print(json.dumps(fund.model_dump(mode="json"), ensure_ascii=False))
            continue
        table = plain_table(tr("Investor"), tr("Commitment"), tr("Type"), tr("Affiliates"), tr("Closing"))
        for c in fund.commitments:
            amount = None if c.amount is None else money(c.amount, c.currency)
            amount = amount or " + ".join(money(part, code) for code, part in (c.by_currency or {}).items())
            amount += tr(", in default") * c.in_default
            amount += tr(", not yet admitted") * bool(c.closing_date and c.closing_date > (on or today()))
            cells = (
                c.investor,
                amount,
                c.investor_type and label("investor_type", c.investor_type),
                c.affiliate_group,
                c.closing_date,
            )
            table.add_row(*(Text(str(cell or "")) for cell in cells))
        console().print(
            Text(f"{fund.name or tr('A fund with no name yet')} ({fund.slug})", style="bold"), table, ""
        )
    if not register and not as_json:
        say(tr("No funds. `contracts funds import FILE` adds them."))
