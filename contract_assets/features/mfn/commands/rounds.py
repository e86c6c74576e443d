"""The commands that run a whole round of elections."""

from collections.abc import Iterable
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from contract_assets.cli.fund_options import Fund, day_option
from contract_assets.cli.options import Json, Reviewer
from contract_assets.cli.words import say, shown, tr
from contract_assets.features.mfn.commands.forms import Folder, noted, save_form
from contract_assets.features.mfn.commands.options import acting, catalogue, reading
from contract_assets.features.mfn.commands.reports import print_questions

if TYPE_CHECKING:
    from contract_assets.features.mfn.rules.rounds import Seat

app = typer.Typer(no_args_is_help=True, help="A round of elections: open it, issue all forms, close it.")

Number = Annotated[int | None, typer.Option("--round", help="[default: the latest]")]
FormsDate = Annotated[date | None, day_option("The forms' date.  [default: the round's]")]


def _say_why_not(seats: Iterable["Seat"]) -> None:
    for seat in seats:
        say(
            tr(
                "Not ready for {investor}: {obstacles}",
                investor=seat.investor,
                obstacles=" ".join(map(shown, seat.outline.obstacles if seat.outline else ())),
            )
        )


@app.command("open")
def open_(
    fund: Fund,
    on: Annotated[date | None, day_option("The date of its forms.  [default: today]")] = None,
    deadline: Annotated[date | None, day_option("For all, in place of each MFN clause's own.")] = None,
    reviewer: Reviewer = None,
) -> None:
    """Open a round."""
    from contract_assets.features.mfn.acts import rounds

    with acting(fund, reviewer) as desk:
        key = rounds.open_round(desk, rounds.Opening(on=on, deadline=deadline))
    say(tr("Opened round {key}. Read its forms with: contracts mfn round preview {fund}", key=key, fund=fund))


@app.command()
def preview(fund: Fund, on: FormsDate = None, as_json: Json = False) -> None:
    """Show each wording of the forms that are yet to be issued, with who is offered it."""
    from contract_assets.cli.tables import print_models, print_rows
    from contract_assets.features.mfn.queries import election_forms
    from contract_assets.features.mfn.rules.issued import Progress

    with reading(fund) as (db, now):
        state = election_forms.state_of(db, now.book, election_forms.find_round(now.book), on)
    if as_json:
        return print_models([state])
    rows = ((it.offer.wording, it.offer.labels, "; ".join(it.investors)) for it in state.offers)
    print_rows((tr("The forms say"), tr("From (not in the forms)"), tr("Offered to")), rows)
    if state.questions:
        print_questions(fund, state.questions)
    _say_why_not(state.seated(Progress.NOT_READY))
    ready = len(state.seated(Progress.READY))
    return say(
        tr("Forms ready: {ready}, dated {on}.", ready=ready, on=state.on)
        + (" " + tr("Issue them with --seen {code}", code=state.code)) * bool(ready)
    )


@app.command()
def issue(
    fund: Fund,
    seen: Annotated[str, typer.Option(metavar="CODE", help="The code that `round preview` printed.")],
    on: FormsDate = None,
    folder: Folder = Path(),
    reviewer: Reviewer = None,
) -> None:
    """Issue every form that is ready, as it was previewed."""
    from contract_assets.features.mfn.acts import rounds

    with acting(fund, reviewer) as desk:
        issued, waiting = rounds.issue_all(desk, rounds.IssueAll(seen=seen, on=on))
        paths = [save_form(desk.db, form, folder) for form in issued]
    for form, path in zip(issued, paths, strict=True):
        say(
            tr(
                "Form {id} for {investor}, due {deadline}: {path}",
                id=form.id,
                investor=form.form.investor,
                deadline=form.form.deadline,
                path=path,
            )
        )
    _say_why_not(waiting)


@app.command()
def show(fund: Fund, number: Number = None, as_json: Json = False) -> None:
    """Show where each investor stands: who has answered, and who is outstanding."""
    from contract_assets.cli.tables import print_models, print_rows
    from contract_assets.features.mfn.queries import election_forms
    from contract_assets.messages import Message

    with reading(fund) as (db, now):
        state = election_forms.state_of(db, now.book, election_forms.find_round(now.book, number))
    if as_json:
        return print_models(state.seats)
    closed = (
        tr("closed on {closed_on}", closed_on=state.round.closed_on)
        if state.round.closed_on
        else tr("still open")
    )
    say(
        tr(
            "Round {id} of {opened_on}, {closed}.",
            id=state.round.id,
            opened_on=state.round.opened_on,
            closed=closed,
        )
    )
    rows = (
        (
            seat.investor,
            Message(f"mfn.progress_{seat.progress}"),
            *(
                (seat.issued.id, seat.issued.form.deadline, noted(seat.issued))
                if seat.issued
                else (None,) * 3
            ),
        )
        for seat in state.seats
    )
    return print_rows((tr("Investor"), tr("State"), tr("Form"), tr("Due"), tr("Note")), rows)


@app.command()
def close(
    fund: Fund,
    on: Annotated[date | None, day_option("[default: today]")] = None,
    without_forms: Annotated[bool, typer.Option("--without-forms", help="Even if some got no form.")] = False,
    reviewer: Reviewer = None,
) -> None:
    """Close the round. What was offered and not elected lapses."""
    from contract_assets.features.mfn.acts import rounds

    with acting(fund, reviewer) as desk:
        closed = rounds.close_round(desk, rounds.Closing(on=on, without_forms=without_forms))
    say(
        tr(
            "Closed round {id}. Write to the investors with: contracts mfn round confirm {fund}",
            id=closed.id,
            fund=fund,
        )
    )


@app.command()
def reopen(fund: Fund, reviewer: Reviewer = None) -> None:
    """Take back the closing of the latest round."""
    from contract_assets.features.mfn.acts import rounds

    with acting(fund, reviewer) as desk:
        reopened = rounds.reopen_round(desk)
    say(tr("Round {id} is open again.", id=reopened.id))


@app.command()
def confirm(fund: Fund, number: Number = None, folder: Folder = Path()) -> None:
    """Write each investor's confirmation of what it elected, as DOCX."""
    from contract_assets.cli.outputs import write_output
    from contract_assets.features.mfn.exports.documents import confirmation_docx, confirmation_name
    from contract_assets.features.mfn.queries import election_forms

    with reading(fund) as (db, now):
        for form in election_forms.forms_in(now.book, election_forms.find_round(now.book, number)):
            if election_forms.is_settled(form):
                folder.mkdir(parents=True, exist_ok=True)
                write_output(
                    db,
                    path := folder / confirmation_name(form),
                    ".docx",
                    confirmation_docx(form, catalogue()),
                )
                say(tr("Confirmation for {investor}: {path}", investor=form.form.investor, path=path))
            else:
                say(
                    tr(
                        "No answer yet from {investor}, due {deadline}.",
                        investor=form.form.investor,
                        deadline=form.form.deadline,
                    )
                )
