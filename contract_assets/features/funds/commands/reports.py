"""The commands that show holdings and a fund's log. `shared` is under `mfn` too."""

from collections.abc import Callable
from datetime import date
from typing import TYPE_CHECKING, Annotated

import typer

from contract_assets.cli.fund_options import Fund, Investor, On, category_names, in_words, named, where
from contract_assets.cli.options import Json, opened_ledger
from contract_assets.cli.words import say, shown, tr

if TYPE_CHECKING:
    from contract_assets.holdings.position import Applied

app, shared = typer.Typer(), typer.Typer()


def _row(held: "Applied", names: Callable[[str], str], *, with_words: bool) -> list[object]:
    clause = held.clause
    why = " ".join(
        filter(
            None,
            (shown(held.reason), held.end_reason and tr("Then: {end_reason}", end_reason=held.end_reason)),
        )
    )
    return [where(clause, names), held.first_day, held.last_day, why, *[clause.words] * with_words]


def _print_positions(slug: str, name: str | None, on: date | None, *, as_json: bool, history: bool) -> None:
    from contract_assets.cli.tables import print_rows
    from contract_assets.features.funds.queries.register import positions
    from contract_assets.holdings.reasons import why_undecided
    from contract_assets.ledger import holdings
    from contract_assets.ledger.columns import today

    with opened_ledger() as ledger, ledger.reading() as db:
        fund = holdings.load(db, slug)
    standing, names = fund.on(on or today()), category_names()
    for held in positions(fund, name, standing.day):
        if as_json:
            print(held.model_dump_json())
            continue
        state = (" " + tr("In default.")) * held.in_default
        say(
            tr(
                "{investor} on {on}. Commitment: {commitment}.{state}",
                investor=held.investor,
                on=held.on,
                commitment=standing.written(held.commitment),
                state=state,
            )
        )
        periods = (*held.clauses, *(held.other_periods if history else ()))
        titles = (tr("Clause"), tr("From"), tr("Last day"), tr("Why"), *[tr("Wording")] * bool(name))
        print_rows(titles, (_row(period, names, with_words=bool(name)) for period in periods))
        for clause in held.unassigned:
            why = why_undecided(fund.clauses[clause.id].condition)
            say(tr("Not assigned, but may apply: {label}. {why}", label=clause.label, why=why))


@app.command()
def holdings(
    fund: Fund,
    investor: Annotated[str | None, typer.Argument(help="Without one, everybody's.")] = None,
    on: On = None,
    history: Annotated[
        bool, typer.Option("--history", help="Also what ended before, or starts later.")
    ] = False,
    as_json: Json = False,
) -> None:
    """Show who holds which clause on a day, and why."""
    _print_positions(fund, investor, on, as_json=as_json, history=history)


@shared.command()
def applied(fund: Fund, investor: Investor, on: On = None, as_json: Json = False) -> None:
    """Show what applied to one investor on a day, and why."""
    _print_positions(fund, investor, on, as_json=as_json, history=False)


@shared.command()
def log(fund: Fund, as_json: Json = False) -> None:
    """List who did what, and when. The log of a merged or removed fund stays under its slug."""
    from contract_assets.cli.tables import print_models, print_rows
    from contract_assets.features.funds.queries.log import acts_in
    from contract_assets.ledger.holdings import load_register

    with opened_ledger() as ledger, ledger.reading() as db:
        if not (acts := acts_in(db, fund)):
            load_register(db, fund)
    if as_json:
        print_models(acts)
        return
    rows = (
        (
            f"{a.acted_at.astimezone():%Y-%m-%d %H:%M}",
            a.reviewer,
            named("mfn.act", a.action),
            named("mfn.subject", a.subject)
            if a.action == "undo" or a.action.endswith("_round")
            else a.subject,
            "\n".join(
                f"{named('mfn.detail', name)}: {in_words(value, a.action)}" for name, value in a.shown.items()
            ),
        )
        for a in acts
    )
    print_rows((tr("When"), tr("Who"), tr("Act"), tr("Subject"), tr("Detail")), rows)
