"""The commands that rename, merge, remove and restore investors and funds."""

from typing import Annotated

import typer

from contract_assets.cli.fund_options import Fund
from contract_assets.cli.options import Reviewer, opened_ledger
from contract_assets.cli.words import say
from contract_assets.features.funds.commands.recording import acting

app = typer.Typer()
Whom = Annotated[
    str | None,
    typer.Argument(metavar="[INVESTOR]", help="Without one, the command is about the fund itself."),
]


@app.command()
def rename(
    fund: Fund,
    to: Annotated[str, typer.Option(metavar="NAME", help="The new name.")],
    investor: Whom = None,
    reviewer: Reviewer = None,
) -> None:
    """Rename an investor, or the fund. Imports and conditions still know an investor's former name."""
    from contract_assets.features.funds.acts import tidying

    with acting(fund, reviewer) as desk:
        said = tidying.rename(desk, investor, to)
    say(said)


@app.command()
def merge(
    fund: Fund,
    into: Annotated[str, typer.Option(help="The investor, or the slug of the fund, that stays.")],
    investor: Whom = None,
    reviewer: Reviewer = None,
) -> None:
    """Merge an investor or a fund that is in the register twice. The amounts are not added up."""
    from contract_assets.features.funds.acts import tidying

    with acting(fund, reviewer) as desk:
        said = tidying.merge(desk, investor, into)
    say(said)


@app.command()
def remove(fund: Fund, investor: Whom = None, reviewer: Reviewer = None) -> None:
    """Remove an investor or a fund that was entered by mistake, if nothing rests on it."""
    from contract_assets.features.funds.acts import tidying

    with acting(fund, reviewer) as desk:
        said = tidying.remove(desk, investor)
    say(said)


@app.command()
def restore(
    fund: Fund,
    number: Annotated[int, typer.Argument(help="The number that the fund's log gives it.")],
    reviewer: Reviewer = None,
) -> None:
    """Take back a merger or a removal."""
    from contract_assets.features.funds.acts import restoring
    from contract_assets.ledger.decisions import login_name

    with opened_ledger() as ledger, ledger.writing() as db:
        said = restoring.take_back(db, fund, number, reviewer or login_name())
    say(said)
