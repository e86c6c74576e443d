"""The MFN pages. Their forms post to the routes in `actions`."""

from datetime import date
from decimal import Decimal
from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse
from pydantic import Field

from contract_assets.analysis.kinds import Kind
from contract_assets.features.funds.queries.log import acts_in, restorable
from contract_assets.features.mfn.queries import books, election_forms
from contract_assets.features.mfn.routes.opening import Fund
from contract_assets.features.mfn.rules import answers
from contract_assets.features.mfn.rules.eligibility import Eligibility
from contract_assets.features.mfn.rules.grounds import Outcome, tally
from contract_assets.features.mfn.rules.questions import questions
from contract_assets.features.mfn.rules.reading import STATUSES
from contract_assets.holdings.models import Investor
from contract_assets.holdings.position import position
from contract_assets.language.frozen import Frozen
from contract_assets.ledger import funds
from contract_assets.ledger.columns import today
from contract_assets.ledger.documents import NotFound
from contract_assets.messages import Message
from contract_assets.web.categories import CategoryNames
from contract_assets.web.dependencies import AppServices
from contract_assets.web.filters import filter_in
from contract_assets.web.language import translator_for
from contract_assets.web.rendering import render

router = APIRouter(prefix="/app/mfn", include_in_schema=False)
_PAGE = 40


class View(Frozen):
    on: date | None = None
    deadline: date | None = None
    round: int | None = None
    offset: Annotated[int, Field(ge=0)] = 0


def _page(request: Request, fund: Fund, state: Eligibility, name: str, **context: Any) -> Response:
    with fund.services.ledger.reading() as db:
        waiting = books.unconfirmed_letters(db, fund.fund)
    shared = {
        "book": state.book,
        "day": state.day,
        "standing": state.sizes,
        "here": f"/app/mfn/{fund.fund}",
        "api": f"/funds/{fund.fund}/mfn",
        "waiting": waiting,
        "categories": CategoryNames(fund.services, translator_for(request).language, Kind.ISL),
        "view": filter_in(request, View),
        "limit": _PAGE,
        "statuses": STATUSES,
        "today": today(),
        "Message": Message,
    }
    return render(request, f"mfn/{name}.html", 200, **shared | context)


def _investor(state: Eligibility, key: int) -> Investor:
    if key not in state.book.investors:
        raise NotFound(Message("funds.no_investor_id"))
    return state.book.investors[key]


@router.get("")
def choose_fund(request: Request, services: AppServices) -> Response:
    with services.ledger.reading() as db:
        names = funds.names(db)
    if len(names) == 1:
        return RedirectResponse(f"/app/mfn/{next(iter(names))}")
    return render(request, "mfn/funds.html", funds=names)


@router.get("/{fund}")
def investors(request: Request, fund: Fund) -> Response:
    state = fund.on(filter_in(request, View).on)
    forms = {form.investor_id: form for form in state.book.forms if not form.void}
    counts = {key: tally(grounds) for key, grounds in state.table()}
    return _page(request, fund, state, "investors", counts=counts, sizes=state.sizes.alone, forms=forms)


@router.get("/{fund}/proposals")
def proposals(request: Request, fund: Fund) -> Response:
    state = fund.on()
    found = sorted(answers.proposals(state.book), key=lambda proposal: proposal.confirmed)
    return _page(request, fund, state, "proposals", proposals=found, questions=questions(state.book))


@router.get("/{fund}/rounds")
def rounds(request: Request, fund: Fund) -> Response:
    view, shown = filter_in(request, View), None
    with fund.reading() as (db, state):
        if state.book.rounds:
            chosen = election_forms.find_round(state.book, view.round)
            shown = election_forms.state_of(db, state.book, chosen, view.on)
    return _page(request, fund, state, "rounds", round=shown)


@router.get("/{fund}/compendium")
def compendium(request: Request, fund: Fund) -> Response:
    view = filter_in(request, View)
    with fund.reading(view.on) as (db, state):
        redactor = books.redactor(db, state.book)
    terms = state.terms[view.offset : view.offset + _PAGE]
    shown = {term.clause.id: redactor.redact(it) for term in terms if (it := term.disclosable(state.offers))}
    entries = answers.compendium(state)
    return _page(request, fund, state, "compendium", entries=entries, shown=shown)


@router.get("/{fund}/matrix")
def matrix(request: Request, fund: Fund) -> Response:
    state = fund.on(filter_in(request, View).on)
    return _page(request, fund, state, "matrix", matrix=answers.matrix(state))


@router.get("/{fund}/log")
def log(request: Request, fund: Fund) -> Response:
    with fund.reading() as (db, state):
        logged = {"acts": acts_in(db, fund.fund)[::-1], "restorable": restorable(db, fund.fund)}
        return _page(request, fund, state, "log", date=date, Decimal=Decimal, **logged)


@router.get("/{fund}/investors/{key}")
def investor(request: Request, fund: Fund, key: int) -> Response:
    state = fund.on(filter_in(request, View).on)
    who, forms = _investor(state, key), [form for form in state.book.forms if form.investor_id == key]
    cases = answers.cases(state, key) if state.rights(key) else []
    order = (Outcome.NEEDS_DECISION, Outcome.YES, Outcome.NO)
    cases.sort(key=lambda case: order.index(case.outcome))
    held = position(state.book, key, state.day)
    return _page(request, fund, state, "investor", who=who, cases=cases, position=held, forms=forms)


@router.get("/{fund}/investors/{key}/preview")
def preview(request: Request, fund: Fund, key: int) -> Response:
    view = filter_in(request, View)
    with fund.reading(view.on) as (db, state):
        who = _investor(state, key)
        shown = election_forms.previewed(db, state, who.name, view.deadline)
    return _page(request, fund, state, "preview", who=who, preview=shown)
