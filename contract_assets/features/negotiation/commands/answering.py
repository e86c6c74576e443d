"""The commands that take the counterparty's answer to a протокол согласования."""

import sys
from typing import TYPE_CHECKING, Annotated

import typer

from contract_assets.cli.exits import WrongCall
from contract_assets.cli.options import Id, Json, Reviewer, opened_ledger, opened_services
from contract_assets.cli.words import say, tr
from contract_assets.features.negotiation.commands.protocol import Clause, Docx, acting, our_side, writing
from contract_assets.messages import Message

if TYPE_CHECKING:
    from contract_assets.features.negotiation.queries.answers import Answer

app = typer.Typer()


@app.command()
def answer(
    document: Id,
    version: Annotated[str | None, typer.Argument(metavar="[ANSWER]", help="A file, or an id.")] = None,
    as_json: Json = False,
    reviewer: Reviewer = None,
) -> None:
    """Read the version that they sent back against our points. Without ANSWER, show the last one."""
    from contract_assets.features.negotiation import acts
    from contract_assets.features.negotiation.commands.protocol_printing import print_answer
    from contract_assets.features.negotiation.commands.versions import version_named
    from contract_assets.features.negotiation.queries.redlining import marks_of

    if version is not None:
        with opened_services() as services:
            theirs = version_named(services, version)
            marks = marks_of(services, document, theirs)
        with acting(document, reviewer) as (db, act):
            acts.record_answer(db, act, theirs, marks, our_side())
    if as_json:
        say(_answer(document).model_dump_json())
    else:
        print_answer(_answer(document))


@app.command()
def settle(
    document: Id,
    clause: Clause,
    wording: Annotated[str | None, typer.Argument(metavar="[WORDING]", help="A compromise.")] = None,
    ours: Annotated[bool, typer.Option("--ours", help="Keep our wording, or undo a quiet change.")] = False,
    theirs: Annotated[bool, typer.Option("--theirs", help="Agree to their answer.")] = False,
    leave_out: Annotated[bool, typer.Option("--leave-out", help="Do not mention it in the file.")] = False,
    reviewer: Reviewer = None,
) -> None:
    """Choose the agreed wording of one of our points, or of a change that they made quietly."""
    from contract_assets.features.negotiation import acts
    from contract_assets.features.negotiation.rules.agreement import Choice

    given = {
        Choice.OWN: wording is not None,
        Choice.OURS: ours,
        Choice.THEIRS: theirs,
        Choice.LEFT_OUT: leave_out,
    }
    if len(chosen := [choice for choice in given if given[choice]]) != 1:
        raise WrongCall(Message("negotiation.one_choice"))
    with acting(document, reviewer) as (db, act):
        acts.settle(db, act, clause, chosen[0], wording, our_side())
    say(Message("negotiation.settled", count=sum(point.is_open for point in _answer(document).points)))


@app.command()
def agreement(document: Id, file: Docx) -> None:
    """Write the протокол согласования, or in English an agreed issues list."""
    from contract_assets.features.negotiation.commands.protocol_printing import cautions_of_caption
    from contract_assets.features.negotiation.exports.protocol import agreement_docx

    found = _answer(document)
    with writing(file) as out:
        out.write(agreement_docx(found.caption, found.agreed()))
    say(Message("negotiation.wrote", file=str(file), n=len(found.agreed())))
    for caution in (*found.cautions, *cautions_of_caption(found.caption)):
        say(tr("warning: {caution}", caution=caution), file=sys.stderr)


def _answer(prefix: str) -> "Answer":
    from contract_assets.features.negotiation.queries import answers
    from contract_assets.ledger import documents

    with opened_ledger() as ledger, ledger.reading() as db:
        return answers.required_answer(db, documents.find(db, prefix).id, our_side())
