"""The commands for reviewing obligations and working through the calendar."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from contract_assets.cli.exits import WrongCall
from contract_assets.cli.options import Id, Json, Reviewer, opened_ledger
from contract_assets.cli.outputs import write_output
from contract_assets.cli.words import language, say, tr

if TYPE_CHECKING:
    from sqlalchemy import Connection

    from contract_assets.features.calendar.acts import Actor

app = typer.Typer(no_args_is_help=True, help="Duties, renewals and their calendar.")

_LONGEST_TABLE = 500
_QUIET_SECONDS = 2

Key = Annotated[str, typer.Argument(metavar="OBLIGATION", help="Its id, or a unique prefix of it.")]
OfDocument = Annotated[str | None, typer.Option("--document", metavar="ID", help="Of one document only.")]
Changes = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="FIELD=VALUE", help="Such as debtor=Buyer or calendar=RU. May repeat."),
]


@app.command("list")
def list_obligations(
    state: Literal["proposed", "confirmed", "rejected", "withdrawn"] | None = None,
    document: OfDocument = None,
    as_json: Json = False,
) -> None:
    """List the obligations of confirmed documents, with the questions that are open."""
    from contract_assets.features.calendar.commands.printing import print_obligations
    from contract_assets.features.calendar.queries import stored

    chosen = stored.State(state) if state else None
    with _reading(document) as (db, key):
        if as_json:
            sys.stdout.writelines(f"{found.model_dump_json()}\n" for found in stored.listed(db, chosen, key))
            return
        shown, total = stored.page(db, chosen, key, 0, _LONGEST_TABLE)
    print_obligations(shown)
    if total > len(shown):
        say(
            tr("The first {n} of {total}. Give --document, --state or --json.", n=len(shown), total=total),
            file=sys.stderr,
        )


@app.command()
def leftovers(document: Id, as_json: Json = False) -> None:
    """List the dates and periods in a confirmed document that became no obligation."""
    from contract_assets.features.calendar.commands.printing import print_leftovers
    from contract_assets.features.calendar.queries import reading

    with _reading(document) as (db, key):
        print_leftovers(reading.leftovers(db, str(key)), as_json)


@app.command()
def show(obligation: Key, as_json: Json = False) -> None:
    """Show an obligation's fields beside their words, its occurrences and who did what."""
    from contract_assets.features.calendar import proposals
    from contract_assets.features.calendar.commands.printing import print_detail
    from contract_assets.features.calendar.queries import stored

    with opened_ledger() as ledger:
        found = proposals.current(ledger, obligation)
        with ledger.reading() as db:
            history = stored.history(db, found.id)
    if as_json:
        print(found.model_dump_json())
    else:
        print_detail(found, history)


@app.command()
def confirm(
    keys: Annotated[list[str] | None, typer.Argument(metavar="[OBLIGATION]...")] = None,
    document: Annotated[
        str | None, typer.Option(metavar="ID", help="All of this document's that have no open question.")
    ] = None,
    changes: Changes = None,
    reviewer: Reviewer = None,
) -> None:
    """Put obligations on the calendar: all that are named, or none. --set answers their questions."""
    from contract_assets.features.calendar import acts
    from contract_assets.ledger import documents

    if bool(keys) == bool(document):
        raise WrongCall(tr("Name the obligations, or give --document ID."))
    with _acting("", reviewer) as (db, actor):
        confirmed = [
            acts.confirm(db, actor._replace(obligation_id=key), _fields(changes)) for key in keys or ()
        ]
        if document:
            key = documents.find(db, document).id
            confirmed, left = acts.confirm_together(db, key, actor.reviewer, _fields(changes))
            for each in left:
                say(tr("Left {id}. To answer: {questions}.", id=each.id, questions=", ".join(each.questions)))
            if not (confirmed or left):
                say(tr("Nothing awaits review."))
    for obligation in confirmed:
        waits = obligation.duty.rhythm == "event" and not obligation.events
        hint = (
            " " + tr("It gets a date with `contracts obligations event {id} DATE`.", id=obligation.id)
            if waits
            else ""
        )
        say(tr("Confirmed {id}.{hint}", id=obligation.id, hint=hint))


@app.command()
def edit(obligation: Key, changes: Changes = None, reviewer: Reviewer = None) -> None:
    """Change an obligation's fields. An empty value says that the field is unknown."""
    from contract_assets.features.calendar import acts
    from contract_assets.features.calendar.commands.printing import print_obligations

    if not changes:
        raise WrongCall(tr("Say what to change, such as --set offset=45."))
    with _acting(obligation, reviewer) as (db, actor):
        edited = acts.edit(db, actor, _fields(changes))
    print_obligations([edited])


@app.command()
def reject(obligation: Key, reason: str = "", reviewer: Reviewer = None) -> None:
    """Keep an obligation off the calendar. It is not proposed again."""
    from contract_assets.features.calendar import acts

    with _acting(obligation, reviewer) as (db, actor):
        key = acts.reject(db, actor, reason).id
    say(tr("Rejected {key}.", key=key))


@app.command()
def reopen(obligation: Key, reviewer: Reviewer = None) -> None:
    """Take back a confirmation or a rejection."""
    from contract_assets.features.calendar import acts

    with _acting(obligation, reviewer) as (db, actor):
        key = acts.reopen(db, actor).id
    say(tr("{key} is a proposal again.", key=key))


@app.command()
def add(
    document: Id,
    quote: Annotated[str, typer.Option(help="The document's words that state it.")],
    changes: Changes = None,
    reviewer: Reviewer = None,
) -> None:
    """Propose an obligation that was missed."""
    from contract_assets.features.calendar import acts
    from contract_assets.features.calendar.commands.printing import print_obligations
    from contract_assets.ledger import documents

    with _acting("", reviewer) as (db, actor):
        added = acts.add(db, documents.find(db, document).id, actor.reviewer, quote)
        added = acts.edit(db, actor._replace(obligation_id=added.id), _fields(changes))
    print_obligations([added])


@app.command()
def event(
    obligation: Key,
    day: Annotated[str, typer.Argument(metavar="DATE", help="When it happened.")],
    retract: Annotated[bool, typer.Option("--retract", help="Take the date back.")] = False,
    reviewer: Reviewer = None,
) -> None:
    """Record the event that an obligation is counted from, each time that it happens."""
    from contract_assets.features.calendar import acts
    from contract_assets.features.calendar.commands.printing import print_items
    from contract_assets.features.calendar.queries import stored

    with _acting(obligation, reviewer) as (db, actor):
        changed = acts.record_event(db, actor, day, happened=not retract)
    print_items(stored.items_of(changed), as_json=False)


@app.command()
def done(
    obligation: Key,
    occurrence: Annotated[
        str | None, typer.Argument(help="Its key or due date.  [default: the first open]")
    ] = None,
    note: str = "",
    earlier: Annotated[bool, typer.Option("--and-earlier", help="Also all before it.")] = False,
    reviewer: Reviewer = None,
) -> None:
    """Mark an occurrence done."""
    from contract_assets.features.calendar import acts

    with _acting(obligation, reviewer) as (db, actor):
        marked = acts.mark_done(db, actor, occurrence, note, earlier=earlier)
    say(
        tr("Done: {marked}.", marked=", ".join(str(item.due) for item in marked))
        if marked
        else tr("It was done before.")
    )


@app.command()
def undo(obligation: Key, occurrence: str, reviewer: Reviewer = None) -> None:
    """Take the mark off an occurrence."""
    from contract_assets.features.calendar import acts

    with _acting(obligation, reviewer) as (db, actor):
        item = acts.mark_open(db, actor, occurrence)
    say(tr("Open: {due}.", due=item.due))


@app.command()
def due(
    days: Annotated[int, typer.Option(min=0, max=3660, help="How far to look ahead.")] = 30,
    document: OfDocument = None,
    as_json: Json = False,
) -> None:
    """List what is overdue or falls due soon."""
    from contract_assets.features.calendar.commands.printing import print_items
    from contract_assets.features.calendar.queries import stored
    from contract_assets.ledger.columns import today

    with _reading(document) as (db, key):
        print_items(stored.due(db, today() + timedelta(days=days), key), as_json)
        waiting = stored.count_to_review(db, key)
    if waiting:
        say(
            tr("Still to review: {waiting}. See `contracts obligations list`.", waiting=waiting),
            file=sys.stderr,
        )


@app.command()
def export(
    file: Annotated[Path, typer.Argument(dir_okay=False, help="An .ics file.")], document: OfDocument = None
) -> None:
    """Write the calendar for Outlook, Google Calendar or another calendar program."""
    from contract_assets.features.calendar.exports import to_ics
    from contract_assets.features.calendar.queries import stored
    from contract_assets.settings import load_settings

    with _reading(document) as (db, key):
        items = stored.calendar(stored.listed(db, stored.State.CONFIRMED, key))
        write_output(db, file, ".ics", to_ics(items, load_settings().reminder_days, language()))
    say(tr("Wrote {file}. Events: {n}.", file=file, n=len(items)))


@contextmanager
def _reading(document: str | None) -> Iterator[tuple["Connection", str | None]]:
    from contract_assets.features.calendar import proposals
    from contract_assets.ledger import documents

    with opened_ledger() as ledger:
        with ledger.reading() as db:
            key = documents.find(db, document).id if document else None
        if unread := proposals.refresh(ledger, _QUIET_SECONDS, key):
            say(tr("Reading {unread} more confirmed documents, once.", unread=unread), file=sys.stderr)
            if failed := proposals.refresh(ledger, None, key):
                say(
                    tr("Confirmed documents whose obligations could not be read: {failed}.", failed=failed),
                    file=sys.stderr,
                )
        with ledger.reading() as db:
            yield db, key


@contextmanager
def _acting(obligation: str, reviewer: str | None) -> Iterator[tuple["Connection", "Actor"]]:
    from contract_assets.features.calendar.acts import Actor
    from contract_assets.ledger.decisions import login_name

    with opened_ledger() as ledger, ledger.writing() as db:
        yield db, Actor(obligation, reviewer or login_name())


def _fields(changes: list[str] | None) -> dict[str, str]:
    from contract_assets.features.calendar.rules.models import Duty

    fields = {}
    for change in changes or ():
        name, equals, value = change.partition("=")
        if not equals or (name := name.strip().replace("-", "_")) not in Duty.model_fields:
            raise WrongCall(
                tr(
                    "--set takes FIELD=VALUE. The fields are: {model_fields}.",
                    model_fields=", ".join(Duty.model_fields),
                )
            )
        fields[name] = value
    return fields
