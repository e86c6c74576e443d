"""The commands for whoever runs the system."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from contract_assets.cli.exits import FAILED, WrongCall
from contract_assets.cli.options import Json, opened_services
from contract_assets.cli.words import say, tr
from contract_assets.messages.failures import Failure, FailureClass

app = typer.Typer()
Login = Annotated[bool, typer.Option("--login", help="Refuse to start without users, as behind a proxy.")]


@app.command()
def serve(
    host: Annotated[str, typer.Option(help="The address of the app and API.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=1, max=65535, help="Their port.")] = 8000,
    dagster_port: Annotated[int, typer.Option(min=1, max=65535, help="Dagster's UI, on loopback.")] = 3000,
    dagster: Annotated[
        bool, typer.Option("--dagster/--no-dagster", help="Leave Dagster out where it runs elsewhere.")
    ] = True,
    login: Login = False,
) -> None:
    """Start the app and API, Dagster's UI and its daemon. Ctrl-C stops all of it."""
    from contract_assets.cli.serving import serve_all

    with opened_services(create=True) as services:
        raise typer.Exit(serve_all(services, host, port, dagster_port if dagster else None, login=login))


@app.command()
def dagster_ui(
    workspace: Annotated[
        Path, typer.Option(exists=True, dir_okay=False, help="Dagster's file that names the code server.")
    ],
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=1, max=65535, help="The port.")] = 3000,
    login: Login = False,
) -> None:
    """Start only Dagster's UI, behind the app's login. Use it in place of `dagster-webserver`."""
    from contract_assets.cli.dagster_ui import serve_dagster_ui

    with opened_services() as services:
        serve_dagster_ui(services, workspace, host, port, login=login)


@app.command()
def worker(
    queues: Annotated[
        str | None, typer.Option(help="Some of fresh,bulk,ocr,model,manual. Without it, all it can serve.")
    ] = None,
    runs: Annotated[
        int | None, typer.Option(min=1, max=64, help="Runs at once in each queue. Without it, 1 (fresh: 2).")
    ] = None,
) -> None:
    """Do the runs that Dagster sends through CONTRACTS_CELERY_BROKER_URL. Ctrl-C stops it."""
    from contract_assets.orchestration.celery_config import MANUAL, QUEUES, broker_url
    from contract_assets.settings import load_settings

    names = list(QUEUES) if queues is None else [name.strip() for name in queues.split(",")]
    if unknown := [name for name in names if name not in QUEUES]:
        raise WrongCall(
            tr(
                "--queues: there is no queue {unknown!r}. Choose from {queues}.",
                unknown=unknown[0],
                queues=", ".join(QUEUES),
            )
        )
    broker_url(load_settings())
    from contract_assets.orchestration.celery_worker import work

    # Report a wrong database or bucket now, rather than in every run.
    with opened_services(create=True) as services:
        services.store.check()
    if queues is None and not _reads_scans():
        names = [name for name in names if name not in ("ocr", MANUAL)]
        say(tr("Without Tesseract, this worker leaves the queues ocr and manual to others."), file=sys.stderr)
    work(services.settings, {name: runs or QUEUES[name] for name in names})


def _reads_scans() -> bool:
    from contract_assets.extraction.ocr.tesseract import languages

    try:
        return bool(languages())
    except Failure as failure:
        return failure.failure_class is not FailureClass.ENVIRONMENT


@app.command()
def init(
    after_restore: Annotated[
        bool,
        typer.Option("--after-restore", help="Also end every run under way. Nothing else may be running."),
    ] = False,
) -> None:
    """Create whatever is missing: the ledger's tables, the bucket and Dagster's instance."""
    from contract_assets.cli.preparing import prepare

    with opened_services(create=True) as services:
        say("\n".join(prepare(services, after_restore=after_restore)))


@app.command()
def doctor(as_json: Json = False) -> None:
    """Check the set-up, and audit the ledger against the store."""
    from contract_assets.cli.doctor import examine, print_diagnosis

    diagnosis = examine()
    print_diagnosis(diagnosis, as_json=as_json)
    raise typer.Exit(0 if diagnosis.ok else FAILED)
