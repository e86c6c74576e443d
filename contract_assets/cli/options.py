"""Options that several commands share, and helpers that open the configured ledger and services."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from contract_assets.ledger.database import Ledger
    from contract_assets.pipeline.services import Services

Json = Annotated[bool, typer.Option("--json", help="Print JSON, one record a line.")]
Id = Annotated[str, typer.Argument(metavar="ID", help="A document's id, or a unique prefix of it.")]
Ids = Annotated[list[str], typer.Argument(metavar="ID", help="Documents' ids, or unique prefixes of them.")]
On = Annotated[
    datetime | None,
    typer.Option(formats=["%Y-%m-%d", "%d.%m.%Y"], metavar="DATE", help="As of this day.  [default: today]"),
]
Reviewer = Annotated[str | None, typer.Option(help="Who decides.  [default: your login name]")]


@contextmanager
def opened_ledger(*, create: bool = False) -> Iterator["Ledger"]:
    from contract_assets.cli.progress_bar import following_update
    from contract_assets.resources.opening import open_ledger
    from contract_assets.settings import load_settings

    with following_update() as show:
        ledger = open_ledger(load_settings(), create=create, show=show)
    with closing(ledger):
        yield ledger


@contextmanager
def opened_services(*, create: bool = False) -> Iterator["Services"]:
    from contract_assets.cli.progress_bar import following_update
    from contract_assets.resources.opening import open_services
    from contract_assets.settings import load_settings

    with following_update() as show:
        services = open_services(load_settings(), create=create, show=show)
    with closing(services):
        yield services


def full_ids(ledger: "Ledger", prefixes: list[str]) -> list[str]:
    from contract_assets.ledger import documents

    with ledger.reading() as db:
        return list(dict.fromkeys(documents.find(db, prefix).id for prefix in prefixes))
