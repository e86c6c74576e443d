"""The JSON API for MFN elections. Investors and clauses are named as on the command line."""

from datetime import date
from decimal import Decimal

from fastapi import APIRouter, Response

from contract_assets.exports import word_files
from contract_assets.exports.sheets import XLSX_MEDIA_TYPE
from contract_assets.features.funds.acts import clauses, commitments, undoing
from contract_assets.features.funds.acts.clauses import NewAmendment
from contract_assets.features.funds.acts.commitments import NewTransfer
from contract_assets.features.funds.queries import log
from contract_assets.features.funds.queries.naming import find_investor
from contract_assets.features.mfn.acts import entries
from contract_assets.features.mfn.exports import documents
from contract_assets.features.mfn.exports.matrix import matrix_xlsx
from contract_assets.features.mfn.queries import books, election_forms
from contract_assets.features.mfn.routes.opening import Fund
from contract_assets.features.mfn.rules import answers
from contract_assets.features.mfn.rules.models import Parameters
from contract_assets.features.mfn.rules.questions import Question, questions
from contract_assets.holdings.position import Position, position
from contract_assets.language.frozen import Frozen
from contract_assets.web.dependencies import InLanguage
from contract_assets.web.downloads import download
from contract_assets.web.errors import ErrorBody

router = APIRouter(prefix="/funds/{fund}/mfn", tags=["mfn"], responses={"default": {"model": ErrorBody}})


class Overview(Frozen):
    electors: list[str]  # The investors with an MFN clause.
    base_currency: str | None
    rates: dict[str, Decimal]
    unconfirmed_letters: int


class Rate(Frozen):
    currency: str
    rate: Decimal
    base: str
    on: date | None = None


class Statuses(Frozen):
    statuses: tuple[str, ...] = ()


class Wording(Frozen):
    text: str | None = None


class Decision(Frozen):
    investor: str
    clause: str
    allowed: bool | None = None
    reason: str = ""


class Offering(Frozen):
    clauses: tuple[str, ...] = ()
    offered: bool | None = None


class Accepted(Frozen):
    confirmed: int
    left: list[str]


class Recorded(Frozen):
    id: int


@router.get("")
def mfn_overview(fund: Fund, on: date | None = None) -> Overview:
    with fund.reading(on) as (db, state):
        return Overview(
            electors=[investor.name for key, investor in state.book.investors.items() if state.rights(key)],
            base_currency=state.sizes.base,
            rates=state.sizes.rates,
            unconfirmed_letters=books.unconfirmed_letters(db, fund.fund),
        )


@router.get("/proposals")
def proposals(fund: Fund) -> list[answers.Proposal]:
    return answers.proposals(fund.on().book)


@router.get("/doubts")
def doubts(fund: Fund) -> list[Question]:
    """The terms that their letters may keep from other investors, with any answer."""
    return questions(fund.on().book)


@router.get("/eligibility")
def eligibility(fund: Fund, investor: str, on: date | None = None) -> list[answers.Case]:
    state = fund.on(on)
    return answers.cases(state, find_investor(state.book, investor).id)


@router.get("/applied")
def applied(fund: Fund, investor: str, on: date | None = None) -> Position:
    state = fund.on(on)
    return position(state.book, find_investor(state.book, investor).id, state.day)


@router.get("/compendium")
def compendium(fund: Fund, on: date | None = None) -> list[answers.CompendiumEntry]:
    return answers.compendium(fund.on(on))


@router.get("/compendium.docx")
def compendium_file(fund: Fund, on: date | None = None) -> Response:
    """The compendium to send to investors, with names and commitments redacted."""
    with fund.reading(on) as (db, state):
        items = election_forms.circular(db, state)
    content = documents.compendium_docx(state.book.name, state.day, items, fund.catalogue)
    return download(content, f"compendium-{state.day}.docx", word_files.MEDIA_TYPE)


@router.get("/matrix")
def matrix(fund: Fund, on: date | None = None) -> answers.Matrix:
    return answers.matrix(fund.on(on))


@router.get("/matrix.xlsx")
def matrix_file(fund: Fund, words: InLanguage, on: date | None = None) -> Response:
    state = fund.on(on)
    return download(matrix_xlsx(state, words), f"matrix-{state.day}.xlsx", XLSX_MEDIA_TYPE)


@router.get("/log")
def mfn_acts(fund: Fund) -> list[log.Act]:
    with fund.reading() as (db, _):
        return log.acts_in(db, fund.fund)


@router.post("/rates", status_code=204)
def set_rate(fund: Fund, given: Rate) -> None:
    fund.do(commitments.set_rate, given.currency, given.rate, given.base, given.on)


@router.post("/proposals/accept")
def accept(fund: Fund) -> Accepted:
    confirmed, left = fund.do(entries.confirm_proposed)
    return Accepted(confirmed=confirmed, left=left)


@router.post("/clauses/{clause}/parameters", status_code=204)
def confirm_parameters(fund: Fund, clause: str, given: Parameters) -> None:
    fund.do(entries.confirm_parameters, clause, given, [c.id for c in fund.catalogue.categories])


@router.post("/clauses/{clause}/statuses", status_code=204)
def confirm_statuses(fund: Fund, clause: str, given: Statuses) -> None:
    fund.do(entries.confirm_statuses, clause, given.statuses)


@router.post("/clauses/{clause}/wording", status_code=204)
def approve_wording(fund: Fund, clause: str, given: Wording) -> None:
    """Approve the wording that other investors see. Without `text`, the redacted wording is approved."""
    fund.do(entries.approve_wording, clause, given.text)


@router.post("/offers", status_code=204)
def offer(fund: Fund, given: Offering) -> None:
    """Say whether other investors may see and elect these terms. No `offered` takes the answer back."""
    fund.do(entries.offer, given.clauses, given.offered)


@router.post("/decisions", status_code=204)
def decide(fund: Fund, given: Decision) -> None:
    """Override the computed eligibility. Without `allowed`, an earlier decision is taken back."""
    fund.do(entries.rule, given.investor, given.clause, given.allowed, given.reason)


@router.post("/amendments", status_code=201)
def amend(fund: Fund, given: NewAmendment) -> Recorded:
    return Recorded(id=fund.do(clauses.amend, given))


@router.post("/transfers", status_code=201)
def transfer(fund: Fund, given: NewTransfer) -> Recorded:
    return Recorded(id=fund.do(commitments.transfer, given))


@router.post("/undo/{kind}/{number}", status_code=204)
def undo(fund: Fund, kind: undoing.Undoable, number: int) -> None:
    fund.do(undoing.undo, kind, number)
