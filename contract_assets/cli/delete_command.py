"""`contracts delete`."""

from typing import Annotated

import typer

from contract_assets.cli.options import Ids, full_ids, opened_services

app = typer.Typer()


@app.command()
def delete(
    ids: Ids,
    force: Annotated[bool, typer.Option("--force", help="Also delete live clauses and assignments.")] = False,
) -> None:
    """Remove documents for good: their bytes, text, results, cached answers and partition."""
    from contract_assets.cli.screening import run_to_end
    from contract_assets.orchestration.erasure import erase
    from contract_assets.orchestration.instance import open_instance

    with opened_services() as services:
        keys = full_ids(services.ledger, ids)
        with open_instance(services.settings) as instance:
            neighbours = erase(services, instance, keys, force=force)
        run_to_end(services, neighbours)
    print(f"Deleted: {', '.join(keys)}")
