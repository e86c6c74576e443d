"""The `contracts compliance` commands. Each imports what it needs when it runs, to keep start-up quick."""

import re
from collections.abc import Callable
from datetime import date
from decimal import Decimal
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

import typer

from contract_assets.cli.exits import WrongCall
from contract_assets.cli.fund_options import Fund, day_option, number_of
from contract_assets.cli.options import Json, Reviewer, opened_ledger
from contract_assets.cli.words import label, say, shown, tr

if TYPE_CHECKING:
    from pydantic import BaseModel

    from contract_assets.features.compliance.rules.models import Promise, Register

app = typer.Typer(no_args_is_help=True, help="What a fund owes to each investor, and what each pays.")
T = TypeVar("T")

Duty = Annotated[str, typer.Argument(metavar="DUTY", help="Its clause, as INVESTOR:NUMBER, or its id.")]
Investor = Annotated[str | None, typer.Argument(metavar="[INVESTOR]", help="Without one, everybody.")]
Quarter = Annotated[str | None, typer.Option(metavar="2026-Q2", help="[default: this quarter]")]


def _register(
    fund: str, investor: str | None, quarter: str | None, first: date | None = None, last: date | None = None
) -> "Register":
    from contract_assets.features.calendar.rules.models import FIRST_DAY, LAST_DAY
    from contract_assets.features.compliance import queries
    from contract_assets.features.compliance.rules.models import QUARTER, Period
    from contract_assets.features.funds.queries.naming import find_investor
    from contract_assets.ledger.columns import today

    if quarter and not re.match(QUARTER, quarter):
        raise WrongCall(tr("{quarter!r} is no quarter. Write it like 2026-Q2.", quarter=quarter))
    period = Period.chosen(quarter, first, last, today())
    if not FIRST_DAY <= period.first_day <= period.last_day <= LAST_DAY:
        raise WrongCall(tr("Give a period between 1970 and 2199 that does not end before it begins."))
    with opened_ledger() as ledger:
        queries.read_letters(ledger, fund)
        with ledger.reading() as db:
            duties = queries.Duties.load(db, fund)
    return duties.register(period, find_investor(duties.fund, investor).id if investor else None)


def _do(act: Callable[..., T], fund: str, reviewer: str | None, given: object) -> T:
    from contract_assets.features.compliance.queries import read_letters
    from contract_assets.ledger.decisions import login_name

    with opened_ledger() as ledger:
        read_letters(ledger, fund)
        with ledger.writing() as db:
            return act(db, fund, reviewer or login_name(), given)


def _checked(model: type["BaseModel"], **values: Any) -> "BaseModel":
    from pydantic import ValidationError

    from contract_assets.messages.validation import cause_of

    try:
        return model(**values)
    except ValidationError as error:
        raise WrongCall(f"{error.errors()[0]['loc'][0]}: {shown(cause_of(error.errors()[0]))}.") from None


def _what(duty: "Promise") -> str:
    return "\n".join(
        filter(
            None,
            (
                duty.words.quote,
                tr("{clause}, id {id}", clause=duty.clause, id=duty.id),
                shown(duty.remark or ""),
            ),
        )
    )


def _figure(value: Decimal | None, unit: str) -> str:
    return "unknown" if value is None else f"{value.normalize():f}{unit}"


@app.command()
def owed(fund: Fund, investor: Investor = None, quarter: Quarter = None, as_json: Json = False) -> None:
    """Show who is owed what in a quarter, with what is still open from before."""
    from contract_assets.cli.tables import print_models, print_rows

    register = _register(fund, investor, quarter)
    if as_json:
        return print_models(register.deliveries)
    rows = (
        (
            it.investor,
            it.due,
            _what(it.duty),
            it.duty.owner,
            label("delivery", it.state)
            + (
                " " + tr("on {delivered_on}\n{note}", delivered_on=it.tick.delivered_on, note=it.tick.note)
                if it.tick
                else ""
            ),
            it.tick and it.tick.id,
        )
        for it in register.deliveries
    )
    say(
        tr(
            "{fund}, {first_day} to {last_day}.",
            fund=register.fund,
            first_day=register.first_day,
            last_day=register.last_day,
        )
    )
    print_rows((tr("Investor"), tr("Due"), tr("Duty"), tr("Owner"), tr("State"), tr("Tick")), rows)
    if undated := sum(bool(it.duty.questions) for it in register.duties):
        say(
            tr(
                "Duties that have no dates until you answer in `contracts obligations`: {undated}.",
                undated=undated,
            )
        )
    return None


@app.command()
def duties(fund: Fund, investor: Investor = None, quarter: Quarter = None, as_json: Json = False) -> None:
    """List every duty with its holders: the dated ones, and then the others by what triggers them."""
    from contract_assets.cli.tables import print_models, print_rows

    listed = _register(fund, investor, quarter).duties
    rows = (
        (
            f"{shown(it.duty.occasion)}\n{shown(it.duty.when or '')}",
            _what(it.duty),
            "; ".join(dict.fromkeys(holder.investor for holder in it.holders)),
            it.duty.owner,
        )
        for it in listed
    )
    return (
        print_models(listed)
        if as_json
        else print_rows((tr("When"), tr("Duty"), tr("Owed to"), tr("Owner")), rows)
    )


@app.command()
def fees(
    fund: Fund,
    investor: Investor = None,
    on: Annotated[date | None, day_option("[default: today]")] = None,
    as_json: Json = False,
) -> None:
    """Show each investor's management fee and carried interest, with a warning where discounts stack."""
    from contract_assets.cli.tables import print_models, print_rows

    register = _register(fund, investor, None, on, on)
    if as_json:
        return print_models(register.economics)
    rows = (
        (
            it.investor,
            _figure(it.fee_reduction, " " + tr("bp")),
            _figure(it.fee, "%"),
            _figure(it.carry, "%"),
            "\n".join([*(term.clause for term in it.terms), *map(shown, it.warnings)]),
        )
        for it in register.economics
    )
    print_rows((tr("Investor"), tr("Off the fee"), tr("Fee"), tr("Carry"), tr("Under")), rows)
    if None in dict(register.standard).values():
        say(
            tr(
                "Enter the fund's standard rates: contracts compliance rates {fund} --fee 2 --carry 20",
                fund=fund,
            )
        )
    return None


@app.command()
def rates(
    fund: Fund,
    fee: Annotated[str | None, typer.Option(help="Per cent a year.")] = None,
    carry: Annotated[str | None, typer.Option(help="Per cent.")] = None,
    reviewer: Reviewer = None,
) -> None:
    """Enter the fee and the carry of an investor that has no side letter."""
    from contract_assets.features.compliance import acts

    if not (given := {name: it for name, it in (("fee", fee), ("carry", carry)) if it}):
        raise WrongCall(tr("Give --fee, --carry or both."))
    numbers = {name: number_of(written.removesuffix("%")) for name, written in given.items()}
    _do(acts.set_rates, fund, reviewer, _checked(acts.NewRates, **numbers))
    say(tr("Recorded."))


@app.command()
def deliver(
    fund: Fund,
    duty: Duty,
    investors: Annotated[list[str] | None, typer.Argument(help="[default: all who are owed it]")] = None,
    due: Annotated[date | None, day_option("Which delivery.  [default: the earliest open one]")] = None,
    on: Annotated[date | None, day_option("When it was delivered.  [default: today]")] = None,
    note: str = "",
    reviewer: Reviewer = None,
) -> None:
    """Tick a duty as delivered."""
    from contract_assets.features.compliance import acts

    given = _checked(acts.NewDelivery, duty=duty, investors=investors or (), due=due, on=on, note=note)
    say(tr("Delivered to {investors}", investors="; ".join(_do(acts.deliver, fund, reviewer, given))))


@app.command()
def undo(fund: Fund, tick: int, reviewer: Reviewer = None) -> None:
    """Take back a tick, by the number that `owed` shows."""
    from contract_assets.features.compliance import acts

    _do(acts.take_back, fund, reviewer, tick)
    say(tr("Took back tick {tick}.", tick=tick))


@app.command()
def owner(
    fund: Fund,
    duty: Duty,
    name: Annotated[str, typer.Argument(help="Who answers for it; '' for nobody.")],
    reviewer: Reviewer = None,
) -> None:
    """Give a duty, or each duty of a clause, an owner."""
    from contract_assets.features.compliance import acts

    changed = _do(acts.set_owner, fund, reviewer, _checked(acts.NewOwner, duty=duty, owner=name))
    say(tr("Duties changed: {changed}.", changed=changed))


@app.command()
def export(
    fund: Fund,
    file: Annotated[Path, typer.Argument(help="The XLSX to write.")],
    quarter: Quarter = None,
    first: Annotated[date | None, day_option("The period's first day.", "--from")] = None,
    last: Annotated[date | None, day_option("Its last day.", "--to")] = None,
) -> None:
    """Write a quarter's register, or any period's, for an auditor."""
    from contract_assets.analysis.catalogues import load_catalogue
    from contract_assets.analysis.kinds import Kind
    from contract_assets.cli.outputs import write_output
    from contract_assets.features.compliance.exports import register_xlsx
    from contract_assets.settings import load_settings

    names = {it.id: it.name for it in load_catalogue(Kind.ISL, load_settings().rules_folder).categories}
    content = register_xlsx(_register(fund, None, quarter, first, last), names)
    with opened_ledger() as ledger, ledger.reading() as db:
        write_output(db, file, ".xlsx", content)
    say(tr("Wrote {file}.", file=file))
