"""`contracts counterparties`."""

from typing import Annotated

import typer

from contract_assets.cli.exits import WrongCall
from contract_assets.cli.options import Json, opened_ledger
from contract_assets.cli.words import say, shown, tr

app = typer.Typer()


@app.command()
def counterparties(
    name: Annotated[str | None, typer.Argument(help="Words of a name, or a tax id.")] = None,
    as_json: Json = False,
) -> None:
    """List the contracts' parties with their sums. If only one matches, also its deadlines and documents."""
    from contract_assets.cli.tables import counted, money
    from contract_assets.features.counterparties import queries
    from contract_assets.features.search.queries.filters import Paged
    from contract_assets.language.search_terms import LONGEST_QUERY
    from contract_assets.messages import Message

    if name and len(name) > LONGEST_QUERY:
        raise WrongCall(Message("search.too_long", limit=LONGEST_QUERY))
    with opened_ledger() as ledger, ledger.reading() as db:
        found = queries.listed(db, name).items
        dossier = queries.dossier(db, found[0].key, Paged()) if len(found) == 1 else None
    if as_json:
        print(*(each.model_dump_json() + "\n" for each in found), sep="", end="")
        return
    for each in found:
        sums = (money(total.amount, total.currency) for total in each.totals)
        say(f"{each.key:16}", each.name, counted(each.contracts, "contract"), *sums, sep="  ")
    if not found:
        say(tr("No counterparties."))
    if dossier:
        for deadline in dossier.deadlines:
            say(f"  {deadline.day}  {shown(deadline.what)}  {deadline.filename}")
        for record in dossier.documents.items:
            say(f"  {record.id}  {record.filename}")
        if dossier.documents.total > len(dossier.documents.items):
            say(
                "  "
                + tr(
                    "`contracts find --counterparty {key}` lists all {total}.",
                    key=found[0].key,
                    total=dossier.documents.total,
                )
            )
