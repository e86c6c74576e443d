"""The commands on one election form: previewing, issuing and voiding it, and recording its answer."""

from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from contract_assets.cli.fund_options import Fund, Investor, On, day_option
from contract_assets.cli.options import Json, Reviewer
from contract_assets.cli.outputs import write_output
from contract_assets.cli.words import say, tr
from contract_assets.features.mfn.commands.options import acting, catalogue, reading
from contract_assets.features.mfn.commands.reports import print_questions

if TYPE_CHECKING:
    from sqlalchemy import Connection

    from contract_assets.features.mfn.rules.issued import Issued

app = typer.Typer()

Form = Annotated[int, typer.Argument(metavar="FORM", help="The form's number.")]
Deadline = Annotated[date | None, day_option("In place of the one that the MFN clause gives.")]
Folder = Annotated[Path, typer.Option(file_okay=False, help="Where the DOCX goes.")]
Received = Annotated[date | None, day_option("[default: today]")]


def save_form(db: "Connection", issued: "Issued", folder: Path) -> Path:
    from contract_assets.features.mfn.exports.documents import form_docx, form_name

    folder.mkdir(parents=True, exist_ok=True)
    write_output(db, path := folder / form_name(issued), ".docx", form_docx(issued.form, catalogue()))
    return path


def noted(form: "Issued") -> str:
    notes = {
        tr("Elected: {numbers}.", numbers=", ".join(map(str, form.effective))): form.effective,
        tr("Voided: {void}", void=form.void and form.void.reason): form.void,
        tr("Items gone with their source: {numbers}.", numbers=", ".join(map(str, form.gone))): form.gone,
        tr("The MFN clause behind an election is gone."): form.unfounded,
    }
    return " ".join(note for note, applies in notes.items() if applies)


@app.command()
def preview(
    fund: Fund, investor: Investor, on: On = None, deadline: Deadline = None, as_json: Json = False
) -> None:
    """Show an investor's election form as it would be issued."""
    from contract_assets.cli.tables import print_models, print_rows
    from contract_assets.features.mfn.queries.election_forms import previewed

    with reading(fund, on) as (db, state):
        shown = previewed(db, state, investor, deadline)
    if as_json:
        return print_models([shown])
    due = shown.form.deadline or tr("on a day to be given")
    say(
        tr(
            "{investor}. Dated {issued_on}, due {due}.",
            investor=shown.form.investor,
            issued_on=shown.form.issued_on,
            due=due,
        )
    )
    rows = ((line.item.number, line.item.wording, line.offer.labels) for line in shown.lines)
    print_rows((tr("No."), tr("The form says"), tr("From (not in the form)")), rows)
    if shown.questions:
        print_questions(fund, shown.questions)
    ready = tr("Ready. Issue it with --seen {code}", code=shown.code)
    return say(
        "\n".join(tr("Not ready: {obstacle}", obstacle=obstacle) for obstacle in shown.obstacles) or ready
    )


@app.command()
def issue(
    fund: Fund,
    investor: Investor,
    seen: Annotated[str, typer.Option(metavar="CODE", help="The code that `preview` printed.")],
    on: On = None,
    deadline: Deadline = None,
    folder: Folder = Path(),
    reviewer: Reviewer = None,
) -> None:
    """Issue an investor's election form, as it was previewed."""
    from contract_assets.features.mfn.acts import issuing

    order = issuing.Issue(investor=investor, seen=seen, on=on, deadline=deadline)
    with acting(fund, reviewer) as desk:
        issued = issuing.issue(desk, order)
        path = save_form(desk.db, issued, folder)
    say(
        tr(
            "Form {id} for {investor}, due {deadline}: {path}",
            id=issued.id,
            investor=issued.form.investor,
            deadline=issued.form.deadline,
            path=path,
        )
    )


@app.command()
def forms(
    fund: Fund,
    folder: Annotated[Path | None, typer.Option(file_okay=False, help="Also write each DOCX here.")] = None,
    as_json: Json = False,
) -> None:
    """List the issued forms, with what was elected."""
    from contract_assets.cli.tables import print_models, print_rows
    from contract_assets.messages import Message

    with reading(fund) as (db, state):
        for form in state.book.forms:
            if folder:
                save_form(db, form, folder)
    rows = (
        (
            it.id,
            it.form.investor,
            it.form.issued_on,
            it.form.deadline,
            Message(f"mfn.progress_{it.progress(state.day)}"),
            noted(it),
        )
        for it in state.book.forms
    )
    titles = (tr("Form"), tr("Investor"), tr("Issued"), tr("Due"), tr("State"), tr("Note"))
    return print_models(state.book.forms) if as_json else print_rows(titles, rows)


@app.command()
def void(
    fund: Fund, form: Form, reason: Annotated[str, typer.Option(help="Why.")], reviewer: Reviewer = None
) -> None:
    """Void a form. It stays on record, takes no election, and its terms can be offered again."""
    from contract_assets.features.mfn.acts import issuing

    with acting(fund, reviewer) as desk:
        issued = issuing.void(desk, form, reason)
    say(tr("Voided form {form} for {investor}.", form=form, investor=issued.form.investor))


@app.command()
def elect(
    fund: Fund,
    form: Form,
    items: Annotated[list[int], typer.Argument(metavar="ITEM...", help="The numbers that were ticked.")],
    received: Received = None,
    effective_from: Annotated[date | None, day_option("[default: when it was received]")] = None,
    accept_late: Annotated[bool, typer.Option("--accept-late", help="Even after the deadline.")] = False,
    reviewer: Reviewer = None,
) -> None:
    """Record what an investor elected on a form."""
    from contract_assets.features.mfn.acts import elections

    election = elections.Election(
        items=tuple(items), received=received, effective_from=effective_from, accept_late=accept_late
    )
    with acting(fund, reviewer) as desk:
        added = elections.elect(desk, form, election)
    say(tr("New assignments: {added}.", added=added))


@app.command()
def decline(fund: Fund, form: Form, received: Received = None, reviewer: Reviewer = None) -> None:
    """Record that an investor elects nothing on a form."""
    from contract_assets.features.mfn.acts import elections

    with acting(fund, reviewer) as desk:
        issued = elections.decline(desk, form, received)
    say(tr("{investor} elects nothing on form {form}.", investor=issued.form.investor, form=form))


@app.command()
def retract(
    fund: Fund,
    form: Form,
    item: Annotated[int | None, typer.Argument(help='Without one, "elects nothing".')] = None,
    reviewer: Reviewer = None,
) -> None:
    """Take back an answer that was recorded by mistake."""
    from contract_assets.features.mfn.acts import elections

    with acting(fund, reviewer) as desk:
        issued = elections.retract(desk, form, item)
    if item is None:
        return say(
            tr(
                "Took back that {investor} elects nothing on form {form}.",
                investor=issued.form.investor,
                form=form,
            )
        )
    clause = desk.book.clauses.get(issued.clauses.get(item, 0))
    named = desk.book.label(clause) if clause else tr("a withdrawn clause")
    return say(
        tr(
            "Took back the election of item {item} on form {form}: {named} for {investor}.",
            item=item,
            form=form,
            named=named,
            investor=issued.form.investor,
        )
    )
