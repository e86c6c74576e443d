"""`contracts move` and `contracts clause`, which put a side letter right, and what a confirmation prints."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from typing import TYPE_CHECKING, Annotated, Any

import typer

from contract_assets.cli.exits import WrongCall
from contract_assets.cli.fund_options import day_option
from contract_assets.cli.options import Id, Reviewer, opened_ledger, opened_services
from contract_assets.cli.words import say, tr
from contract_assets.messages import Message

if TYPE_CHECKING:
    from sqlalchemy import Connection

    from contract_assets.features.review.acts.review import Confirmed
    from contract_assets.features.review.queries.placement import LetterChoices
    from contract_assets.ledger.drafts import Draft

app = typer.Typer()
FundSlug = Annotated[str | None, typer.Option(metavar="SLUG", help="A side letter's fund.")]
Investors = Annotated[
    list[str] | None, typer.Option(help="Its investor, as the register names it. May repeat.")
]
EffectiveFrom = Annotated[date | None, day_option("[default: the day that the document names]")]
Restates = Annotated[
    list[str] | None, typer.Option(metavar="ID", help="The investor's letter that it replaces.")
]
Alongside = Annotated[bool, typer.Option("--alongside", help="The investor's other letters stay in force.")]


def choices_of(
    db: "Connection",
    fund: str | None,
    investors: list[str] | None,
    day: date | None,
    restates: list[str] | None,
    alongside: bool,
) -> "LetterChoices":
    from contract_assets.features.review.queries.placement import LetterChoices
    from contract_assets.ledger import documents

    if restates and alongside:
        raise WrongCall(tr("Give --restates or --alongside, not both."))
    first, *others = investors or [""]
    return LetterChoices(
        fund=fund,
        investor=first or None,
        co_investors=tuple(others),
        effective_from=day,
        restates=tuple(documents.find(db, key).id for key in restates or ())
        if restates or alongside
        else None,
    )


@contextmanager
def naming_options() -> Iterator[None]:
    """Adds to a question about a letter the option that answers it."""
    from contract_assets.ledger.decisions import ReviewRefused

    try:
        yield
    except ReviewRefused as asked:
        if asked.code == "date_needed":
            raise ReviewRefused(asked.code, Message("review.hint_date", question=asked.message)) from None
        if asked.code == "restatement_needed":
            raise ReviewRefused(asked.code, Message("review.hint_letters", question=asked.message)) from None
        raise


def print_notes(confirmed: "Confirmed", *, as_json: bool = False) -> None:
    if confirmed.effective_from and not as_json:
        whose = (
            " " + tr("to {investors}", investors="; ".join(confirmed.investors))
            if confirmed.investors
            else ""
        )
        say(
            tr(
                "It applies{whose} from {effective_from}.",
                whose=whose,
                effective_from=confirmed.effective_from,
            )
        )
        for condition in confirmed.conditions:
            say(condition)
        for key in confirmed.restated:
            say(tr("It ends {key}.", key=key))
        for election in confirmed.restored:
            say(tr("Applies again: {election}.", election=election))
    for warning in confirmed.warnings:
        say(tr("warning: {warning}", warning=warning), file=sys.stderr)
    for case in confirmed.undecided:
        say(tr("Not assigned: clause {case}. `contracts show` says why.", case=case), file=sys.stderr)
    for doubt in confirmed.doubts.messages:
        say(doubt, file=sys.stderr)
    if confirmed.doubts.bars:
        say(
            tr("`contracts mfn doubts` lists these terms, and `contracts mfn offer` answers."),
            file=sys.stderr,
        )


@app.command()
def move(
    document: Id,
    investor: Investors = None,
    effective_from: Annotated[date | None, day_option("Its first day.")] = None,
    fund: FundSlug = None,
    restates: Restates = None,
    alongside: Alongside = False,
    reviewer: Reviewer = None,
) -> None:
    """Give a confirmed side letter another investor, first day or fund. Its duties and rights go along."""
    from contract_assets.features.review.acts import letter_edits
    from contract_assets.ledger import decisions, documents

    if not (investor or effective_from or fund or restates or alongside):
        raise WrongCall(
            tr("Say what changes: --investor, --effective-from, --fund, --restates or --alongside.")
        )
    with opened_services() as services, services.ledger.writing() as db, naming_options():
        act = decisions.Act(documents.find(db, document).id, reviewer or decisions.login_name())
        choices = choices_of(db, fund, investor, effective_from, restates, alongside)
        confirmed = letter_edits.amend(db, act, choices, services.settings)
    say(tr("Corrected {document_id}.", document_id=act.document_id))
    print_notes(confirmed)


def moves(document: str, field: str, value: str, reviewer: str | None) -> bool:
    """Does what `contracts correct` asks, if that is a confirmed letter's investor, fund or first day."""
    from contract_assets.features.review.acts.typed_values import parse
    from contract_assets.features.review.queries.placement import as_confirmed
    from contract_assets.ledger import documents
    from contract_assets.prescreen.value_kinds import DATE

    if field in ("investor", "fund"):
        move(
            document,
            [value] if field == "investor" else None,
            fund=value if field == "fund" else None,
            reviewer=reviewer,
        )
        return True
    if field not in ("effective_from", "start_date", "contract_date"):
        return False
    with opened_ledger() as ledger, ledger.reading() as db:
        if field != "effective_from" and not as_confirmed(db, documents.find(db, document)):
            return False
    move(document, effective_from=parse(DATE, value), reviewer=reviewer)
    return True


def _text(metavar: str, help: str) -> Any:
    return typer.Option(metavar=metavar, help=help)


def _flag(names: str, help: str) -> Any:
    return typer.Option(names, help=help, show_default=False)


@app.command()
def clause(
    document: Id,
    number: Annotated[str, typer.Argument(metavar="CLAUSE", help="Its number, or its draft's id.")],
    category: Annotated[str | None, typer.Option(help="Such as fee_discount.")] = None,
    everyone: Annotated[bool, _flag("--everyone", "It has no condition.")] = False,
    at_least: Annotated[str, _text("SUM", "The smallest commitment.")] = "",
    more_than: Annotated[str, _text("SUM", "A commitment above this.")] = "",
    at_most: Annotated[str, _text("SUM", "The largest commitment.")] = "",
    less_than: Annotated[str, _text("SUM", "A commitment below this.")] = "",
    currency: Annotated[str, _text("CODE", "The currency of those sums.")] = "",
    share: Annotated[str, _text("PERCENT", "At least this share of all commitments.")] = "",
    largest: Annotated[int | None, typer.Option(min=1, max=100_000, help="Among this many largest.")] = None,
    with_affiliates: Annotated[bool, _flag("--with-affiliates", "Sizes count affiliates.")] = False,
    first_closing: Annotated[bool, _flag("--first-closing", "Admitted at the first closing.")] = False,
    closed_by: Annotated[date | None, day_option("Admitted by this day.")] = None,
    type: Annotated[list[str] | None, typer.Option(help="Of this type, such as bank. May repeat.")] = None,
    investor: Annotated[list[str] | None, typer.Option(help="This investor. May repeat.")] = None,
    any_test: Annotated[bool, _flag("--any", "Any one of the tests above is enough.")] = False,
    except_type: Annotated[list[str] | None, typer.Option(help="Never of this type. May repeat.")] = None,
    except_investor: Annotated[list[str] | None, typer.Option(help="Never this one. May repeat.")] = None,
    trait: Annotated[
        list[str] | None, _text("NAME=VALUE", "Such as personal=yes or transfer_allowed=1/3. May repeat.")
    ] = None,
    reviewer: Reviewer = None,
) -> None:
    """Correct a clause's category, condition or traits. A confirmed side letter stays confirmed."""
    from contract_assets.analysis.catalogues import load_catalogue
    from contract_assets.analysis.kinds import Kind
    from contract_assets.features.review.acts import draft_edits, letter_edits
    from contract_assets.features.review.acts.typed_terms import TypedCondition, with_traits
    from contract_assets.features.review.queries.placement import LetterChoices, as_confirmed, register_names
    from contract_assets.ledger import decisions, documents, drafts

    if (at_least and more_than) or (at_most and less_than):
        raise WrongCall(tr("Give one lower bound and one upper bound at most."))
    with opened_services() as services, services.ledger.writing() as db:
        found = documents.find(db, document)
        draft = _draft(drafts.drafts_of(db, [found.id])[found.id], number)
        condition = TypedCondition(
            min_commitment=at_least or more_than,
            min_inclusive=not more_than,
            max_commitment=at_most or less_than,
            max_inclusive=bool(at_most),
            currency=currency,
            min_share=share,
            largest=largest,
            with_affiliates=with_affiliates,
            first_closing=first_closing,
            closed_by=closed_by,
            investor_types=type or [],
            investors=register_names(db, found, investor or []),
            any_test=any_test,
            excluded_types=except_type or [],
            excluded_investors=register_names(db, found, except_investor or []),
        ).condition
        if (everyone and condition) or not (category or everyone or condition or trait):
            raise WrongCall(
                tr("Say what changes: --category, --trait, and a condition's tests or --everyone.")
            )

        def change(act: decisions.Act) -> None:
            catalogue = load_catalogue(found.kind or Kind.CONTRACT, services.settings.rules_folder)
            draft_edits.amend(db, act, draft.id, catalogue, category=category)
            if everyone or condition:
                draft_edits.set_condition(db, act, draft.id, condition)
            if trait:
                draft_edits.set_traits(db, act, draft.id, with_traits(draft.traits, trait))

        act = decisions.Act(found.id, reviewer or decisions.login_name())
        if as_confirmed(db, found):
            letter_edits.amend(db, act, LetterChoices(), services.settings, change)
        else:
            change(act)
    say(tr("Corrected clause {number} of {id}.", number=number, id=found.id))


def _draft(drafts: list["Draft"], number: str) -> "Draft":
    found = [draft for draft in drafts if number in (draft.id, draft.clause_number)]
    if len(found) == 1:
        return found[0]
    if found:
        listed = ", ".join(f"{draft.id} ({draft.category})" for draft in found)
        raise WrongCall(
            tr(
                "Several drafts have the number {number}. Give one of the ids {listed}.",
                number=number,
                listed=listed,
            )
        )
    raise WrongCall(
        tr("The document has no clause {number}. `contracts show` lists its drafts.", number=number)
    )
