"""The commands that take a contract from its findings to a протокол разногласий."""

import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, BinaryIO

import typer

from contract_assets.cli.exits import WrongCall
from contract_assets.cli.options import Id, Json, Reviewer, opened_ledger
from contract_assets.cli.outputs import check_output, replacing
from contract_assets.cli.words import say, tr
from contract_assets.messages import Message

if TYPE_CHECKING:
    from sqlalchemy import Connection

    from contract_assets.analysis.models import OurSide
    from contract_assets.features.negotiation.queries.protocols import Protocol
    from contract_assets.ledger.decisions import Act

protocol_app = typer.Typer(
    no_args_is_help=True, help="The протокол разногласий, or in English an issues list."
)

Findings = Annotated[
    list[str],
    typer.Argument(metavar="FINDING...", help="A finding's key, or a rule's id for all its findings."),
]
Clause = Annotated[
    str,
    typer.Argument(
        metavar="CLAUSE", help='A place such as "п. 3.2", "preamble" or "Annex 1", or a row\'s key.'
    ),
]
Docx = Annotated[Path, typer.Argument(dir_okay=False, help="A .docx file.")]


@protocol_app.command()
def show(document: Id, as_json: Json = False) -> None:
    """Show the findings with their keys, the rows, and the particulars."""
    from contract_assets.features.negotiation.commands.protocol_printing import print_protocol

    protocol = protocol_named(document)
    if as_json:
        print(protocol.model_dump_json())
    else:
        print_protocol(protocol)


@protocol_app.command()
def accept(document: Id, findings: Findings, reviewer: Reviewer = None) -> None:
    """Raise these findings with the counterparty."""
    from contract_assets.features.negotiation.commands.protocol_printing import cautions_of_rows

    _decide(document, findings, "accepted", reviewer)
    for caution in cautions_of_rows(protocol_named(document)):
        say(tr("warning: {caution}", caution=caution), file=sys.stderr)


@protocol_app.command()
def dismiss(document: Id, findings: Findings, reviewer: Reviewer = None) -> None:
    """Leave these findings out."""
    _decide(document, findings, "dismissed", reviewer)


@protocol_app.command()
def text(document: Id, clause: Annotated[str | None, typer.Argument(metavar="[CLAUSE]")] = None) -> None:
    """List the contract's places, or print their words for one, to start our wording from."""
    from contract_assets.features.negotiation.commands.protocol_printing import print_places
    from contract_assets.features.negotiation.queries import protocols
    from contract_assets.features.negotiation.rules.places import words_in
    from contract_assets.ledger import documents

    with opened_ledger() as ledger, ledger.reading() as db:
        draft = protocols.draft_of(db, documents.find(db, document))
    if clause is None:
        print_places(draft.text)
    elif place := protocols.target_in(draft, clause, None).place:
        say(words_in(draft.text, place.span))
    else:
        raise WrongCall(Message("negotiation.unknown_clause", name=clause))


@protocol_app.command()
def word(
    document: Id,
    clause: Clause,
    wording: Annotated[str | None, typer.Argument(metavar="[WORDING]")] = None,
    after: Annotated[str | None, typer.Option(metavar="CLAUSE", help="What a new clause follows.")] = None,
    reset: Annotated[bool, typer.Option("--reset", help="Go back to the playbook's wording.")] = False,
    proposed: Annotated[
        bool, typer.Option("--proposed", help="Take the wording that waits for you.")
    ] = False,
    reviewer: Reviewer = None,
) -> None:
    """Write our wording for a place. CLAUSE may be "new", or the next free number, to add a clause."""
    from contract_assets.features.negotiation import acts
    from contract_assets.features.negotiation.queries import protocols
    from contract_assets.ledger import documents

    if reset + proposed + (wording is not None) != 1:
        raise WrongCall(Message("negotiation.wording_or_reset"))
    with acting(document, reviewer) as (db, act):
        worded = (
            acts.take_proposed(db, act, clause) if proposed else acts.reword(db, act, clause, wording, after)
        )
        rows = protocols.draft_of(db, documents.get(db, act.document_id)).rows
    if reset:
        say(Message("negotiation.wording_dropped"))
    else:
        cited = next(row.point.citing for row in rows if row.key == worded.key)
        say(Message("negotiation.wording_kept", key=worded.key, cited=cited))
    if worded.replaced:
        say(Message("negotiation.wording_replaced", wording=worded.replaced.text))


@protocol_app.command()
def restore(
    document: Id,
    clause: Clause,
    number: Annotated[int, typer.Argument(metavar="[N]", help="As `show` numbers them.")] = 1,
    reviewer: Reviewer = None,
) -> None:
    """Put back a wording that was typed earlier, the latest by default."""
    from contract_assets.features.negotiation import acts

    with acting(document, reviewer) as (db, act):
        wording = acts.restore(db, act, clause, number)
    say(Message("negotiation.wording_restored", wording=wording))


@protocol_app.command("set")
def set_particular(
    document: Id,
    name: Annotated[str, typer.Argument(metavar="FIELD", help="Such as city, date or authority.")],
    value: Annotated[str, typer.Argument(metavar="VALUE", help='"" goes back to the contract\'s words.')],
    party: Annotated[str | None, typer.Option(help="A role, name or number.  [default: ours]")] = None,
    reviewer: Reviewer = None,
) -> None:
    """Edit the city, a date, or who signs for a party and on what authority."""
    from contract_assets.features.negotiation import acts
    from contract_assets.features.negotiation.commands.protocol_printing import print_particulars

    with acting(document, reviewer) as (db, act):
        acts.set_particular(db, act, name, value, our_side(), party)
    print_particulars(protocol_named(document).caption)


@protocol_app.command()
def write(document: Id, file: Docx, reviewer: Reviewer = None) -> None:
    """Write the file for the counterparty."""
    from contract_assets.features.negotiation import acts
    from contract_assets.features.negotiation.commands.protocol_printing import cautions_of
    from contract_assets.features.negotiation.exports.protocol import protocol_docx

    protocol = protocol_named(document)
    for caution in cautions_of(protocol):
        say(tr("warning: {caution}", caution=caution), file=sys.stderr)
    with writing(file) as out:
        out.write(protocol_docx(protocol.heading, protocol.points()))
    with acting(protocol.document_id, reviewer) as (db, act):
        acts.record_sending(db, protocol, act.reviewer)
    say(Message("negotiation.wrote", file=str(file), n=len(protocol.changes)))


@protocol_app.command()
def comment(
    document: Id,
    clause: Clause,
    words: Annotated[str, typer.Argument(metavar="COMMENT", help='"" removes it.')],
    reviewer: Reviewer = None,
) -> None:
    """Give the other side a comment beside a row's change in the redline."""
    from contract_assets.features.negotiation import acts

    with acting(document, reviewer) as (db, act):
        acts.comment(db, act, clause, words)
    say(tr("The comment is kept.") if words.strip() else tr("The comment is removed."))


@protocol_app.command("redline")
def write_redline(
    document: Id,
    file: Docx,
    reviewer: Reviewer = None,
) -> None:
    """Write their contract with our wordings as tracked changes, under the reviewer's name."""
    from contract_assets.features.negotiation.commands.redlining import write_protocol_redline

    write_protocol_redline(document, file, reviewer)


def our_side() -> "OurSide":
    from contract_assets.settings import load_settings

    return load_settings().our_side


def protocol_named(prefix: str) -> "Protocol":
    from contract_assets.features.negotiation.queries import protocols
    from contract_assets.ledger import documents

    with opened_ledger() as ledger, ledger.reading() as db:
        return protocols.protocol_of(db, documents.find(db, prefix).id, our_side())


def writing(file: Path) -> AbstractContextManager[BinaryIO]:
    with opened_ledger() as ledger, ledger.reading() as db:
        check_output(db, file, ".docx")
    return replacing(file)


@contextmanager
def acting(prefix: str, reviewer: str | None) -> Iterator[tuple["Connection", "Act"]]:
    from contract_assets.ledger import documents
    from contract_assets.ledger.decisions import Act, login_name

    with opened_ledger() as ledger, ledger.writing() as db:
        yield db, Act(documents.find(db, prefix).id, reviewer or login_name())


def _decide(prefix: str, names: list[str], verdict: str, reviewer: str | None) -> None:
    from contract_assets.features.negotiation import acts
    from contract_assets.features.negotiation.queries.protocols import Verdict

    with acting(prefix, reviewer) as (db, act):
        changed = acts.decide(db, act, names, Verdict(verdict))
    say(Message(f"negotiation.newly_{verdict}", count=changed))
