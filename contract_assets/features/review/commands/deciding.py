"""`contracts confirm`, which makes a document's drafts live clauses, `withdraw` and `correct`."""

import sys
from typing import Annotated

import typer

from contract_assets.analysis.kinds import Kind
from contract_assets.cli.exits import WrongCall
from contract_assets.cli.options import Id, Json, Reviewer, opened_ledger, opened_services
from contract_assets.cli.words import say, shown, tr
from contract_assets.features.review.commands import letters
from contract_assets.messages import Message

app = typer.Typer()
app.add_typer(letters.app)


@app.command()
def confirm(
    document: Id,
    reviewer: Annotated[str | None, typer.Option(help="Who decides.  [default: your login name]")] = None,
    reject: Annotated[
        list[str] | None, typer.Option(metavar="DRAFT", help="Leave a draft or a change out. May repeat.")
    ] = None,
    fund: letters.FundSlug = None,
    investor: letters.Investors = None,
    effective_from: letters.EffectiveFrom = None,
    restates: letters.Restates = None,
    alongside: letters.Alongside = False,
    offer: Annotated[
        list[str] | None,
        typer.Option(metavar="CLAUSE", help="A doubtful clause may go on MFN forms. May repeat."),
    ] = None,
    withhold: Annotated[
        list[str] | None, typer.Option(metavar="CLAUSE", help="Other investors never see it. May repeat.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Make a document's drafts live clauses, and apply its changes. Confirming it again changes nothing."""
    from contract_assets.features.review.acts import review
    from contract_assets.ledger import decisions, documents

    with opened_ledger() as ledger, ledger.writing() as db, letters.naming_options():
        found = documents.find(db, document)
        confirmation = review.Confirmation(
            reviewer=reviewer or decisions.login_name(),
            rejected_drafts=tuple(reject or ()),
            offer=tuple(offer or ()),
            withhold=tuple(withhold or ()),
            **dict(letters.choices_of(db, fund, investor, effective_from, restates, alongside)),
        )
        confirmed = review.confirm(db, found.id, confirmation)
    if as_json:
        print(confirmed.model_dump_json())
    elif confirmed.changed:
        assigned = (
            ""
            if found.kind is Kind.CONTRACT
            else " " + tr("Assignments: {assignments}.", assignments=confirmed.assignments)
        )
        say(
            tr(
                "Confirmed {id}. Live clauses: {clauses}.{assigned}",
                id=found.id,
                clauses=confirmed.clauses,
                assigned=assigned,
            )
        )
        if confirmed.amended:
            say(tr("Its changes apply to {amended}.", amended=confirmed.amended))
    else:
        say(tr("{id} was confirmed before. Nothing changed.", id=found.id))
    letters.print_notes(confirmed, as_json=as_json)


@app.command()
def withdraw(
    document: Id,
    reason: Annotated[str, typer.Option(help="Why. It is logged.")],
    yes: Annotated[bool, typer.Option("--yes", help="Go on although elections rest on the letter.")] = False,
    reviewer: Reviewer = None,
) -> None:
    """Undo a confirmation or a rejection. An addendum's changes are undone with it."""
    from contract_assets.features.review.acts import review
    from contract_assets.features.review.queries.elections import touched_by_withdrawal
    from contract_assets.ledger import decisions, documents

    with opened_ledger() as ledger:
        with ledger.reading() as db:
            act = decisions.Act(documents.find(db, document).id, reviewer or decisions.login_name())
            touched = touched_by_withdrawal(db, act.document_id)
        if touched:
            say(*touched, sep="\n", file=sys.stderr)
            if not yes and not (sys.stdin.isatty() and typer.confirm(tr("Withdraw it?"), err=True)):
                raise decisions.ReviewRefused("touches_elections", Message("review.withdraw_with_yes"))
        with ledger.writing() as db:
            review.withdraw(db, act, reason, with_elections=bool(touched))
    say(tr("Withdrew the decision on {document_id}.", document_id=act.document_id))


@app.command()
def correct(
    document: Id,
    field: Annotated[
        str, typer.Argument(help="A term, such as total_amount; or our_side, kind, roles, investor.")
    ],
    value: Annotated[str | None, typer.Argument(help="Such as 1500000,50 or 31.03.2026.")] = None,
    clear: Annotated[bool, typer.Option("--clear", help="The document does not state this term.")] = False,
    undo: Annotated[bool, typer.Option("--undo", help="Go back to the machine's value.")] = False,
    reviewer: Reviewer = None,
    as_json: Json = False,
) -> None:
    """Correct a term, as the review page does. The routing, the findings and the register follow."""
    from contract_assets.cli.screening import finish_and_print
    from contract_assets.features.review.acts import term_edits
    from contract_assets.ledger import decisions, documents
    from contract_assets.pipeline.rebuilding import catch_up

    if (value is not None) + clear + undo != 1:
        raise WrongCall(tr("Give one of these: a value, --clear or --undo."))
    if value and letters.moves(document, field, value, reviewer):
        return
    with opened_services() as services:
        with services.ledger.writing() as db:
            found = documents.find(db, document)
            act = decisions.Act(found.id, reviewer or decisions.login_name())
            try:
                if undo:
                    term_edits.restore(db, act, field, services.settings)
                else:
                    term_edits.correct(db, act, field, value, services.settings)
            except decisions.ReviewRefused as refused:
                if refused.code not in ("invalid_term", "invalid_value"):
                    raise
                raise WrongCall(f"{field}: {shown(refused.message)}") from None
            changed = documents.get(db, found.id).revision != found.revision
        catch_up(services.ledger, services.settings)
        said = (
            tr("Nothing changed.")
            if not changed
            else tr("Restored {field} of {id}.", field=field, id=found.id)
            if undo
            else tr("Corrected {field} of {id}.", field=field, id=found.id)
        )
        say(said, file=sys.stderr if as_json else sys.stdout)
        raise typer.Exit(finish_and_print(services, [found.id], as_json=as_json))
