"""The commands that record what happens to a commitment or a holding. `shared` is under `mfn` too."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from contract_assets.cli.fund_options import Clause, Fund, Investor, day_option, number_of
from contract_assets.cli.options import Reviewer, opened_ledger
from contract_assets.cli.words import say, tr

if TYPE_CHECKING:
    from contract_assets.features.funds.acts.desk import Desk

app, shared = typer.Typer(), typer.Typer()
Reason = Annotated[str, typer.Option(help="Why. It is logged.")]


@contextmanager
def acting(fund: str, reviewer: str | None) -> Iterator["Desk"]:
    from contract_assets.features.funds.acts.desk import Desk
    from contract_assets.ledger.decisions import login_name

    with opened_ledger() as ledger, ledger.writing() as db:
        yield Desk.open(db, fund, reviewer or login_name())


@app.command()
def commit(
    fund: Fund,
    investor: Investor,
    amount: Annotated[str, typer.Argument(help="The whole commitment, in its own currency.")],
    on: Annotated[date, day_option("The first day with this amount.")],
    reason: Reason = "",
    reviewer: Reviewer = None,
) -> None:
    """Record that an investor raised or cut its commitment."""
    from contract_assets.features.funds.acts import commitments

    given = commitments.NewAmount(investor=investor, amount=number_of(amount), on=on, reason=reason)
    with acting(fund, reviewer) as desk:
        key = commitments.set_amount(desk, given)
    say(tr("Recorded change {key}.", key=key))


@app.command()
def default(
    fund: Fund,
    investor: Investor,
    on: Annotated[date, day_option("The first day of the default, or the first day after it.")],
    cured: Annotated[bool, typer.Option("--cured", help="The default has ended.")] = False,
    reason: Reason = "",
    reviewer: Reviewer = None,
) -> None:
    """Record that an investor defaulted, or cured its default."""
    from contract_assets.features.funds.acts import commitments

    given = commitments.NewDefault(investor=investor, on=on, cured=cured, reason=reason)
    with acting(fund, reviewer) as desk:
        key = commitments.set_default(desk, given)
    say(tr("Recorded change {key}.", key=key))


@shared.command()
def transfer(
    fund: Fund,
    seller: str,
    buyer: str,
    on: Annotated[date, day_option("The buyer's first day.")],
    with_terms: Annotated[
        bool, typer.Option("--with-terms/--without-terms", help="Whether the seller's clauses pass too.")
    ],
    amount: Annotated[str | None, typer.Option(help="In the seller's currency.  [default: all]")] = None,
    new_buyer: Annotated[bool, typer.Option("--new-buyer", help="Add the buyer to the register.")] = False,
    buyer_type: Annotated[str | None, typer.Option(help="A new buyer's investor type.")] = None,
    reviewer: Reviewer = None,
) -> None:
    """Record that a commitment, or a part of it, passed to another investor."""
    from contract_assets.features.funds.acts import commitments

    change = commitments.NewTransfer(
        seller=seller,
        buyer=buyer,
        on=on,
        with_terms=with_terms,
        amount=None if amount is None else number_of(amount),
        new_buyer=new_buyer,
        buyer_type=buyer_type,
    )
    with acting(fund, reviewer) as desk:
        key = commitments.transfer(desk, change)
    say(tr("Recorded transfer {key}.", key=key))


@shared.command()
def rate(
    fund: Fund,
    currency: str,
    rate: str,
    base: str,
    on: Annotated[date | None, day_option("[default: all time for a first rate, else today]")] = None,
    reviewer: Reviewer = None,
) -> None:
    """Enter an exchange rate: `EUR 1.10 USD` says that one euro is 1.10 dollars."""
    from contract_assets.features.funds.acts import commitments

    with acting(fund, reviewer) as desk:
        day = commitments.set_rate(desk, currency, number_of(rate), base, on)
    equation = f"1 {currency.upper()} = {rate} {base.upper()}"
    say(tr("{equation} from {day}.", equation=equation, day=day) if day else f"{equation}.")


@app.command()
def grant(
    fund: Fund,
    investor: Investor,
    clause: Clause,
    reason: Reason,
    on: Annotated[date | None, day_option("[default: its letter's first day, or a later closing]")] = None,
    reviewer: Reviewer = None,
) -> None:
    """Give a clause to an investor, whatever its condition says."""
    from contract_assets.features.funds.acts import clauses

    with acting(fund, reviewer) as desk:
        key = clauses.grant(desk, clauses.NewGrant(investor=investor, clause=clause, on=on, reason=reason))
    say(tr("Recorded grant {key}.", key=key))


@app.command()
def end(
    fund: Fund,
    investor: Investor,
    clause: Clause,
    on: Annotated[date, day_option("The first day without the clause.")],
    reason: Reason,
    reviewer: Reviewer = None,
) -> None:
    """End a clause for an investor."""
    from contract_assets.features.funds.acts import clauses

    with acting(fund, reviewer) as desk:
        key = clauses.end(desk, clauses.NewAmendment(investor=investor, clause=clause, on=on, reason=reason))
    say(tr("Recorded amendment {key}.", key=key))


@shared.command()
def amend(
    fund: Fund,
    investor: Investor,
    clause: Clause,
    on: Annotated[date, day_option("The first day without the clause.")],
    replacement: Annotated[str | None, typer.Option(metavar="CLAUSE", help="Applies from that day.")] = None,
    reason: Reason = "",
    reviewer: Reviewer = None,
) -> None:
    """Replace an investor's clause by one of an amending letter, or end it."""
    from contract_assets.features.funds.acts import clauses

    change = clauses.NewAmendment(
        investor=investor, clause=clause, on=on, replacement=replacement, reason=reason
    )
    with acting(fund, reviewer) as desk:
        key = clauses.amend(desk, change)
    say(tr("Recorded amendment {key}.", key=key))


@shared.command()
def undo(
    fund: Fund,
    kind: Literal["amendment", "grant", "transfer", "change"],
    number: int,
    reviewer: Reviewer = None,
) -> None:
    """Take back what was recorded by mistake."""
    from contract_assets.features.funds.acts import undoing

    with acting(fund, reviewer) as desk:
        said = undoing.undo(desk, kind, number)
    say(said)
