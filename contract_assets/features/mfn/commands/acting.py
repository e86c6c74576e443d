"""The MFN commands by which a person enters or decides something."""

from typing import Annotated, Literal

import typer

from contract_assets.cli.exits import WrongCall
from contract_assets.cli.fund_options import Clause, Fund, Investor, in_words
from contract_assets.cli.options import Reviewer
from contract_assets.cli.words import say, shown, tr
from contract_assets.features.mfn.commands import forms, reports, rounds
from contract_assets.features.mfn.commands.options import acting, catalogue
from contract_assets.messages.validation import cause_of

app = typer.Typer(no_args_is_help=True, help="Most-favoured-nation elections in a fund.")
app.add_typer(reports.app)
app.add_typer(forms.app)
app.add_typer(rounds.app, name="round")

Categories = Annotated[str | None, typer.Option(metavar="A,B", help="Categories; '' for none.")]


def _listed(names: str | None) -> list[str] | None:
    return None if names is None else names.replace(",", " ").split()


@app.command()
def accept(fund: Fund, reviewer: Reviewer = None) -> None:
    """Confirm the proposed parameters and statuses, except those with words that were not understood."""
    from contract_assets.features.mfn.acts import entries

    with acting(fund, reviewer) as desk:
        confirmed, left = entries.confirm_proposed(desk)
    say(
        tr(
            "Confirmed: {confirmed}. Left for you to read: {left}.",
            confirmed=confirmed,
            left="; ".join(left) or tr("none"),
        )
    )


@app.command()
def parameters(
    fund: Fund,
    clause: Clause,
    size: Annotated[str | None, typer.Option(metavar="any|same_or_smaller|smaller")] = None,
    size_only_for: Categories = None,
    affiliates: Annotated[str | None, typer.Option(metavar="none|own|both")] = None,
    carved_out: Categories = None,
    only: Categories = None,
    status_carved_out: Annotated[bool | None, typer.Option("--status-carved-out/--status-open")] = None,
    first_closing: Annotated[str | None, typer.Option(metavar="open|given_for_it|given_to_them")] = None,
    days: Annotated[int | None, typer.Option(min=0, max=1000, help="To elect in; 0 for no period.")] = None,
    business_days: Annotated[
        int | None, typer.Option(min=0, max=1000, help="To elect in; 0 for no period.")
    ] = None,
    reviewer: Reviewer = None,
) -> None:
    """Confirm an MFN clause's parameters. Those that you leave out stay as `proposals` shows them."""
    from pydantic import ValidationError

    from contract_assets.features.funds.queries.naming import find_clause
    from contract_assets.features.mfn.acts import entries
    from contract_assets.features.mfn.rules.answers import proposal
    from contract_assets.features.mfn.rules.models import Parameters

    given = {
        "size": size,
        "size_only_for": _listed(size_only_for),
        "affiliates": affiliates,
        "carved_out": _listed(carved_out),
        "only": _listed(only),
        "status_carved_out": status_carved_out,
        "first_closing": first_closing,
    }
    changed: dict[str, object] = {name: value for name, value in given.items() if value is not None}
    if (days, business_days) != (None, None):
        changed |= {"days": days or None, "business_days": business_days or None}
    with acting(fund, reviewer) as desk:
        seen = proposal(desk.book, find_clause(desk.book, clause)).parameters or Parameters()
        try:
            chosen = Parameters.model_validate(dict(seen) | changed)
        except ValidationError as error:
            raise WrongCall(
                f"--{error.errors()[0]['loc'][0]}: {shown(cause_of(error.errors()[0]))}."
            ) from error
        entries.confirm_parameters(desk, clause, chosen, [c.id for c in catalogue().categories])
    say(tr("Confirmed: {parameters}.", parameters=in_words(chosen.model_dump(mode="json"))))


@app.command()
def status(
    fund: Fund,
    clause: Clause,
    statuses: Annotated[str, typer.Argument(metavar="STATUSES", help="Such as insurer,bank; or none.")],
    reviewer: Reviewer = None,
) -> None:
    """Confirm the legal or tax status that a term was given for."""
    from contract_assets.features.mfn.acts import entries

    with acting(fund, reviewer) as desk:
        entries.confirm_statuses(desk, clause, [] if statuses == "none" else _listed(statuses) or [])
    say(tr("Confirmed."))


@app.command()
def offer(
    fund: Fund,
    clauses: Annotated[list[str], typer.Argument(metavar="CLAUSE...", help="As `doubts` lists them.")],
    answer: Literal["yes", "no", "clear"],
    reviewer: Reviewer = None,
) -> None:
    """Say whether other investors may see and elect these terms. It holds for every form."""
    from contract_assets.features.mfn.acts import entries

    with acting(fund, reviewer) as desk:
        entries.offer(desk, clauses, None if answer == "clear" else answer == "yes")
    say(tr("Recorded."))


@app.command()
def decide(
    fund: Fund,
    investor: Investor,
    clause: Clause,
    answer: Literal["yes", "no", "clear"],
    reason: Annotated[str, typer.Option(help="Needed for a yes or a no.")] = "",
    reviewer: Reviewer = None,
) -> None:
    """Decide whether an investor may elect a term, in place of the computed answer."""
    from contract_assets.features.mfn.acts import entries

    with acting(fund, reviewer) as desk:
        entries.rule(desk, investor, clause, None if answer == "clear" else answer == "yes", reason)
    say(tr("Recorded."))


@app.command()
def wording(
    fund: Fund,
    clause: Clause,
    text: Annotated[str | None, typer.Option(help="[default: the redacted wording as it is]")] = None,
    reviewer: Reviewer = None,
) -> None:
    """Approve or edit the wording of a term that other investors are shown."""
    from contract_assets.features.funds.queries.naming import find_clause
    from contract_assets.features.mfn.acts import entries
    from contract_assets.features.mfn.queries import books

    with acting(fund, reviewer) as desk:
        entries.approve_wording(desk, clause, text)
        book = books.load(desk.db, fund)
        seen = books.redactor(desk.db, book).redact(find_clause(book, clause))
    say(tr("Others will see: {text}", text=seen.text))
