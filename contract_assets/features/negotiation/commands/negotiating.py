"""The commands that compare versions, and take a contract from its findings to a протокол разногласий."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from contract_assets.cli.exits import WrongCall
from contract_assets.cli.options import Id, Json, Reviewer, full_ids, opened_ledger
from contract_assets.cli.outputs import check_output, replacing

if TYPE_CHECKING:
    from sqlalchemy import Connection

    from contract_assets.features.negotiation.queries.protocols import Protocol
    from contract_assets.ledger.decisions import Act

app = typer.Typer()
protocol_app = typer.Typer(
    no_args_is_help=True, help="The протокол разногласий, or in English an issues list."
)
app.add_typer(protocol_app, name="protocol")

Findings = Annotated[
    list[str],
    typer.Argument(metavar="FINDING...", help="A finding's key, or a rule's id for all its findings."),
]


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


@protocol_app.command()
def show(document: Id, as_json: Json = False) -> None:
    """Show the findings with their keys, and the rows that the accepted ones make."""
    from contract_assets.features.negotiation.commands.printing import print_protocol

    protocol = _protocol(document)
    if as_json:
        print(protocol.model_dump_json())
    else:
        print_protocol(protocol)


@protocol_app.command()
def accept(document: Id, findings: Findings, reviewer: Reviewer = None) -> None:
    """Raise these findings with the counterparty."""
    _decide(document, findings, "accepted", reviewer)


@protocol_app.command()
def dismiss(document: Id, findings: Findings, reviewer: Reviewer = None) -> None:
    """Leave these findings out."""
    _decide(document, findings, "dismissed", reviewer)


@protocol_app.command()
def word(
    document: Id,
    clause: Annotated[str, typer.Argument(metavar="CLAUSE", help="A clause's number, or a row's key.")],
    wording: Annotated[str | None, typer.Argument(metavar="[WORDING]")] = None,
    reset: Annotated[bool, typer.Option("--reset", help="Go back to the playbook's wording.")] = False,
    reviewer: Reviewer = None,
) -> None:
    """Write our wording for a clause, whether or not it has a finding."""
    from contract_assets.features.negotiation import acts

    if reset == (wording is not None):
        raise WrongCall("Give either a wording or --reset.")
    with _acting(document, reviewer) as (db, act):
        acts.reword(db, act, clause, wording)
    print("Our wording is dropped." if reset else "Our wording is kept.")


@protocol_app.command()
def write(document: Id, file: Annotated[Path, typer.Argument(dir_okay=False, help="A .docx file.")]) -> None:
    """Write the file for the counterparty."""
    from contract_assets.features.negotiation.commands.printing import cautions_of
    from contract_assets.features.negotiation.exports.protocol import protocol_docx

    with opened_ledger() as ledger, ledger.reading() as db:
        check_output(db, file, ".docx")
    protocol = _protocol(document)
    with replacing(file) as out:
        out.write(protocol_docx(protocol.caption, protocol.points()))
    print(f"Wrote {file}. Rows: {len(protocol.rows)}.")
    for caution in cautions_of(protocol):
        print(f"warning: {caution}", file=sys.stderr)


@protocol_app.command()
def comment(
    document: Id,
    clause: Annotated[str, typer.Argument(metavar="CLAUSE", help="A clause's number, or a row's key.")],
    words: Annotated[str, typer.Argument(metavar="COMMENT", help='"" removes it.')],
    reviewer: Reviewer = None,
) -> None:
    """Give the other side a comment beside a row's change in the redline."""
    from contract_assets.features.negotiation import acts

    with _acting(document, reviewer) as (db, act):
        acts.comment(db, act, clause, words)
    print("The comment is kept." if words.strip() else "The comment is removed.")


@protocol_app.command("redline")
def write_redline(
    document: Id,
    file: Annotated[Path, typer.Argument(dir_okay=False, help="A .docx file.")],
    reviewer: Reviewer = None,
) -> None:
    """Write their contract with our wordings as tracked changes, under the reviewer's name."""
    from contract_assets.features.negotiation.commands.redlining import write_protocol_redline

    write_protocol_redline(document, file, reviewer)


def _protocol(prefix: str) -> "Protocol":
    from contract_assets.features.negotiation.queries import protocols
    from contract_assets.ledger import documents
    from contract_assets.settings import load_settings

    with opened_ledger() as ledger, ledger.reading() as db:
        return protocols.protocol_of(db, documents.find(db, prefix).id, load_settings().our_side)


def _decide(prefix: str, names: list[str], verdict: str, reviewer: str | None) -> None:
    from contract_assets.features.negotiation import acts
    from contract_assets.features.negotiation.queries.protocols import Verdict

    with _acting(prefix, reviewer) as (db, act):
        changed = acts.decide(db, act, names, Verdict(verdict))
    print(f"Findings newly {verdict}: {changed}.")


@contextmanager
def _acting(prefix: str, reviewer: str | None) -> Iterator[tuple["Connection", "Act"]]:
    from contract_assets.ledger import documents
    from contract_assets.ledger.decisions import Act, login_name

    with opened_ledger() as ledger, ledger.writing() as db:
        yield db, Act(documents.find(db, prefix).id, reviewer or login_name())
