"""The commands that compare versions, with the group for the протокол разногласий."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from contract_assets.cli.options import Id, Json, Reviewer, full_ids, opened_ledger
from contract_assets.features.negotiation.commands import answering
from contract_assets.features.negotiation.commands.protocol import protocol_app

app = typer.Typer()
protocol_app.add_typer(answering.app)
app.add_typer(protocol_app, name="protocol")


@app.command()
def compare(
    versions: Annotated[
        list[str], typer.Argument(metavar="[OLD] NEW", help="Files, or documents' ids or names.")
    ],
    our_side: Annotated[str | None, typer.Option(help="Our name, tax id or role, for the findings.")] = None,
    everything: Annotated[bool, typer.Option("--all", help="Also the clauses that are the same.")] = False,
    docx: Annotated[
        Path | None, typer.Option(metavar="FILE", dir_okay=False, help="Also write it as tracked changes.")
    ] = None,
    reviewer: Reviewer = None,
    as_json: Json = False,
) -> None:
    """Compare two versions, or a template and a contract. With one id, its earlier version is found."""
    from contract_assets.features.negotiation.commands.printing import print_comparison
    from contract_assets.features.negotiation.commands.versions import compare_named

    comparison = compare_named(versions, our_side, docx, reviewer)
    if as_json:
        print(comparison.model_dump_json())
    else:
        print_comparison(comparison, everything=everything)


@app.command("versions")
def list_versions(document: Id, as_json: Json = False) -> None:
    """List the earlier documents that this one resembles."""
    from contract_assets.features.negotiation.commands.printing import print_resembling
    from contract_assets.features.negotiation.commands.versions import find_earlier

    with opened_ledger() as ledger:
        found = find_earlier(ledger, full_ids(ledger, [document])[0]).items
    if as_json:
        sys.stdout.writelines(f"{item.model_dump_json()}\n" for item in found)
    else:
        print_resembling(found)


@app.command()
def redline(document: Id, as_json: Json = False) -> None:
    """Show each clause of a side letter against the nearest live wording."""
    from contract_assets.features.negotiation.commands.printing import print_redlines
    from contract_assets.features.negotiation.queries import nearest_wordings
    from contract_assets.ledger import documents

    with opened_ledger() as ledger, ledger.reading() as db:
        redlines = nearest_wordings.redlines_of(db, documents.find(db, document).id)
    if as_json:
        sys.stdout.writelines(f"{entry.model_dump_json()}\n" for entry in redlines)
    else:
        print_redlines(redlines)
