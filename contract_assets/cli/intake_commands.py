"""The commands that put documents through the graph."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from contract_assets.analysis.kinds import Kind
from contract_assets.cli.exits import WrongCall
from contract_assets.cli.options import Ids, Json, full_ids, opened_services
from contract_assets.cli.words import say, shown, tr
from contract_assets.ledger.states import WORKING_STATUS, Mode, Source, Status

app = typer.Typer()


@app.command()
def screen(
    paths: Annotated[list[Path], typer.Argument(metavar="PATH", help="Files, folders and archives.")],
    fund: Annotated[str | None, typer.Option(metavar="SLUG", help="The fund that they belong to.")] = None,
    kind: Annotated[Kind | None, typer.Option(help="By default it is recognised from the text.")] = None,
    mode: Annotated[
        Mode,
        typer.Option(help="auto follows the routing, fast stops after the prescreen, full overrides it."),
    ] = Mode.AUTO,
    our_side: Annotated[
        str | None, typer.Option(metavar="NAME", help="Our name or tax id in these documents.")
    ] = None,
    join: Annotated[
        bool, typer.Option("--join", help="The files are pictures of one document's pages, in order of name.")
    ] = False,
    as_json: Json = False,
) -> None:
    """Take files through the asset graph, and print the results."""
    from contract_assets.cli.screening import refuse_received_settings, screen_paths
    from contract_assets.ledger.documents import Arrival, check_fund_slug

    if missing := [str(path) for path in paths if not path.exists()]:
        raise WrongCall(tr("No such file or folder: {missing}", missing=", ".join(missing)))
    if fund is not None and (fault := check_fund_slug(fund)):
        raise WrongCall(f"--fund: {shown(fault)}")
    arrival = Arrival(source=Source.CLI, fund=fund, kind=kind, mode=mode, our_side=our_side)
    refuse_received_settings(paths)
    with opened_services(create=True) as services:
        raise typer.Exit(screen_paths(services, paths, arrival, as_json=as_json, join=join))


@app.command("join")
def join_pages(ids: Ids, as_json: Json = False) -> None:
    """Join stored pictures of pages into one document, in order of name. For files, use `screen --join`."""
    from contract_assets.cli.screening import finish_joined
    from contract_assets.pipeline.joining import join_stored

    with opened_services() as services:
        receipts = join_stored(services, full_ids(services.ledger, ids))
        raise typer.Exit(finish_joined(services, receipts, as_json=as_json))


@app.command()
def analyse(ids: Ids, as_json: Json = False) -> None:
    """Send stored documents to deep analysis, whatever their routing. A model reads them, if one is set."""
    from contract_assets.cli.screening import finish_and_print
    from contract_assets.ledger import progress

    with opened_services() as services:
        keys = full_ids(services.ledger, ids)
        with services.ledger.writing() as db:
            for key in keys:
                progress.send_to_analysis(db, key, with_model=bool(services.settings.llm_model))
        raise typer.Exit(finish_and_print(services, keys, as_json=as_json))


@app.command()
def retry(
    ids: Annotated[list[str] | None, typer.Argument(metavar="ID", help="Ids or unique prefixes.")] = None,
    dead_lettered: Annotated[
        bool, typer.Option("--dead-lettered", help="Every dead-lettered document.")
    ] = False,
    failed: Annotated[bool, typer.Option("--failed", help="Every failed document.")] = False,
    wait: Annotated[bool, typer.Option("--wait", help="Run them now, and print the results.")] = False,
    as_json: Json = False,
) -> None:
    """Queue documents again that failed or were dead-lettered."""
    from contract_assets.cli.screening import finish_and_print
    from contract_assets.cli.tables import print_stored
    from contract_assets.ledger import documents

    statuses = [Status.DEAD_LETTERED] * dead_lettered + [Status.FAILED] * failed
    if not ids and not statuses:
        raise WrongCall(tr("Name the documents: ids, --failed or --dead-lettered."))
    with opened_services() as services:
        keys = full_ids(services.ledger, ids or [])
        with services.ledger.writing() as db:
            keys = list(dict.fromkeys(keys + (documents.ids_with(db, statuses) if statuses else [])))
            queued = [key for key in keys if documents.retry(db, key)]
        for key in sorted(set(keys) - set(queued)):
            say(tr("{key} has not failed, and is left as it is.", key=key), file=sys.stderr)
        if wait:
            raise typer.Exit(finish_and_print(services, queued, as_json=as_json))
        if as_json:
            print_stored(services.ledger, queued, as_json=True)
        hint = (
            " " + tr("A running server takes them up; without one, run `contracts resume`.") if queued else ""
        )
        say(
            tr("Queued again: {n}.{hint}", n=len(queued), hint=hint),
            file=sys.stderr if as_json else sys.stdout,
        )


@app.command()
def resume(as_json: Json = False) -> None:
    """Finish every document that is queued or was cut off, and wait."""
    from contract_assets.cli.screening import finish_and_print
    from contract_assets.ledger import documents, outbox

    with opened_services() as services:
        with services.ledger.reading() as db:
            keys = documents.ids_with(db, [Status.QUEUED, *WORKING_STATUS.values()])
            keys = list(dict.fromkeys(keys + outbox.documents_with_unsent(db)))
        raise typer.Exit(finish_and_print(services, keys, as_json=as_json))
