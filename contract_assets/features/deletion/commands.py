"""`contracts delete`: asks, deletes the documents, and says what stays."""

import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from contract_assets.cli.exits import FAILED, WrongCall
from contract_assets.cli.options import full_ids, opened_services
from contract_assets.cli.words import say, shown, tr

if TYPE_CHECKING:
    from contract_assets.pipeline.services import Services

app = typer.Typer()


@app.command()
def delete(
    ids: Annotated[
        list[str] | None, typer.Argument(metavar="ID", help="Documents' ids, or unique prefixes of them.")
    ] = None,
    force: Annotated[
        bool, typer.Option("--force", help="Also delete what people have confirmed or entered.")
    ] = False,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask on a terminal.")] = False,
    leftovers: Annotated[
        bool, typer.Option("--leftovers", help="With no ID: only clear what earlier deletions left behind.")
    ] = False,
) -> None:
    """Remove documents for good: their bytes, text, results, reviews and history."""
    from contract_assets.features.deletion.acts import deletion
    from contract_assets.features.deletion.queries import persons_work
    from contract_assets.ledger import companions, documents

    if bool(ids) == leftovers:
        raise WrongCall(tr("Give the ids of the documents to delete, or --leftovers alone."))
    with opened_services() as services:
        keys = full_ids(services.ledger, ids or [])
        with services.ledger.reading() as db:
            keys = companions.with_companions(db, keys)
        if keys and not yes and sys.stdin and sys.stdin.isatty():
            with services.ledger.reading() as db:
                found = documents.get_many(db, keys)
                deletion.check_deletable(db, found, force=force)
                named = [
                    "  ".join((d.id, d.filename, ", ".join(map(shown, persons_work(db, d))))).rstrip()
                    for d in found
                ]
            _ask(named)
        _erase(services, keys, force=force)


def _ask(named: Sequence[str]) -> None:
    say(*named, sep="\n", file=sys.stderr)
    several = tr("Delete these {n} documents for good?", n=len(named))
    if not typer.confirm(tr("Delete this document for good?") if len(named) == 1 else several, err=True):
        say(tr("Nothing was deleted."), file=sys.stderr)
        raise typer.Exit(FAILED)


def _erase(services: "Services", keys: list[str], *, force: bool) -> None:
    from contract_assets.features.deletion.acts.erasure import compact, erase
    from contract_assets.features.deletion.queries import out_of_reach
    from contract_assets.jobs.documents import report_again
    from contract_assets.orchestration.instance import open_instance

    with open_instance(services.settings) as instance:
        try:
            erased = erase(services, instance, keys, force=force)
            say(
                tr("Deleted: {keys}", keys=", ".join(keys))
                if keys
                else tr("Cleared what earlier deletions left in the history.")
            )
            for key, sentences in erased.stays.items():
                for sentence in sentences:
                    say(f"{key}: {shown(sentence)}")
            report_again(services, instance, erased.neighbours)
            compact(services, instance)
        except BaseException:
            _say_how_to_finish(services, keys)
            raise
    say(*out_of_reach(services.settings))


def _say_how_to_finish(services: "Services", keys: list[str]) -> None:
    """After an interruption, print the command that finishes. The first would now fail on deleted ids."""
    from contract_assets.ledger import documents

    with services.ledger.reading() as db:
        left = [document.id for document in documents.get_many(db, keys)]
    if len(left) < len(keys):
        rest = " ".join(left) or "--leftovers"
        say(
            tr(
                "The deletion is not complete. Run `contracts delete {rest}`, then `contracts resume`.",
                rest=rest,
            ),
            file=sys.stderr,
        )
