"""The arguments that the MFN commands share, and opening a fund to read or change it."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import date
from decimal import Decimal
from typing import TYPE_CHECKING, Annotated, Any

import typer

from contract_assets.cli.exits import WrongCall
from contract_assets.cli.options import opened_ledger

if TYPE_CHECKING:
    from sqlalchemy import Connection

    from contract_assets.analysis.models import Catalogue
    from contract_assets.features.mfn.acts.desk import Desk
    from contract_assets.features.mfn.rules.eligibility import Eligibility


def _day(typed: str) -> date:
    from contract_assets.language.dates import parse_date

    with suppress(ValueError):  # Any year will do here, such as 9999 for the latest state.
        return date.fromisoformat(typed)
    try:
        return parse_date(typed)
    except ValueError:
        raise typer.BadParameter(f"{typed!r} is no date. Write it like 2026-03-31.") from None


def day_option(help: str) -> Any:
    return typer.Option(parser=_day, metavar="DATE", help=help)


Fund = Annotated[str, typer.Argument(metavar="FUND", help="The fund's slug.")]
Investor = Annotated[str, typer.Argument(metavar="INVESTOR", help="Its name, or a part that no other has.")]
Clause = Annotated[str, typer.Argument(metavar="CLAUSE", help="INVESTOR:NUMBER, master:NUMBER or an id.")]
Form = Annotated[int, typer.Argument(metavar="FORM", help="The form's number.")]
On = Annotated[date | None, day_option("As of this date.  [default: today]")]
Deadline = Annotated[date | None, day_option("In place of the one that the MFN clause gives.")]


def number_of(written: str) -> Decimal:
    """Parses a rate or an amount without a currency. "1,500" is ambiguous and is refused."""
    from contract_assets.language.money import AmountError, parse_amount

    with suppress(AmountError):
        number = parse_amount(written, decimal_mark=None if "," in written else ".")
        if not number.currency:
            return number.value
    raise WrongCall(f"{written!r} is no number. Write it without commas, as in 1.10 or 5000000.")


def catalogue() -> "Catalogue":
    from contract_assets.analysis.catalogues import load_catalogue
    from contract_assets.analysis.kinds import Kind
    from contract_assets.settings import load_settings

    return load_catalogue(Kind.ISL, load_settings().rules_folder)


@contextmanager
def reading(fund: str, on: date | None = None) -> Iterator[tuple["Connection", "Eligibility"]]:
    from contract_assets.features.mfn.queries import books

    with opened_ledger() as ledger, ledger.reading() as db:
        yield db, books.eligibility(db, fund, on)
        if waiting := books.unconfirmed_letters(db, fund):
            typer.echo(f"Unconfirmed side letters, which this leaves out: {waiting}.", err=True)


@contextmanager
def acting(fund: str, reviewer: str | None) -> Iterator["Desk"]:
    from contract_assets.features.mfn.acts.desk import Desk
    from contract_assets.ledger.decisions import login_name

    with opened_ledger() as ledger, ledger.writing() as db:
        yield Desk.open(db, fund, reviewer or login_name())
