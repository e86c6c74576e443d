"""The JSON API for election forms and rounds."""

from datetime import date

from fastapi import APIRouter, Response

from contract_assets.exports import word_files
from contract_assets.features.mfn.acts import elections, issuing, rounds
from contract_assets.features.mfn.exports import documents
from contract_assets.features.mfn.queries import election_forms
from contract_assets.features.mfn.routes.api import Recorded
from contract_assets.features.mfn.routes.opening import Fund
from contract_assets.features.mfn.rules.forms import Preview
from contract_assets.features.mfn.rules.issued import Issued, Round
from contract_assets.features.mfn.rules.rounds import RoundState
from contract_assets.language.frozen import Frozen
from contract_assets.ledger.decisions import ReviewRefused
from contract_assets.messages import Message
from contract_assets.web.downloads import download
from contract_assets.web.errors import ErrorBody

router = APIRouter(prefix="/funds/{fund}/mfn", tags=["mfn"], responses={"default": {"model": ErrorBody}})
_ZIP = "application/zip"


class Elected(Frozen):
    assignments: int


class Declined(Frozen):
    received: date | None = None


class Reason(Frozen):
    reason: str = ""


class IssuedAll(Frozen):
    issued: list[Issued]
    not_ready: list[str]


@router.get("/preview")
def preview(fund: Fund, investor: str, on: date | None = None, deadline: date | None = None) -> Preview:
    with fund.reading(on) as (db, state):
        return election_forms.previewed(db, state, investor, deadline)


@router.get("/forms")
def forms(fund: Fund) -> list[Issued]:
    return list(fund.on().book.forms)


@router.get("/forms/{form}.docx")
def form_file(fund: Fund, form: int) -> Response:
    issued = election_forms.find(fund.on().book, form)
    content = documents.form_docx(issued.form, fund.catalogue)
    return download(content, documents.form_name(issued), word_files.MEDIA_TYPE)


@router.get("/forms/{form}/confirmation.docx")
def confirmation_file(fund: Fund, form: int) -> Response:
    """The letter that tells the investor what it elected."""
    issued = election_forms.find(fund.on().book, form)
    if not election_forms.is_settled(issued):
        raise ReviewRefused("not_ready", Message("mfn.nothing_to_confirm", number=form))
    content = documents.confirmation_docx(issued, fund.catalogue)
    return download(content, documents.confirmation_name(issued), word_files.MEDIA_TYPE)


@router.post("/forms", status_code=201)
def issue(fund: Fund, given: issuing.Issue) -> Issued:
    return fund.do(issuing.issue, given)


@router.post("/forms/{form}/void", status_code=204)
def void(fund: Fund, form: int, given: Reason) -> None:
    fund.do(issuing.void, form, given.reason)


@router.post("/forms/{form}/elections")
def elect(fund: Fund, form: int, given: elections.Election) -> Elected:
    return Elected(assignments=fund.do(elections.elect, form, given))


@router.post("/forms/{form}/elections/{item}/retract", status_code=204)
def retract(fund: Fund, form: int, item: int) -> None:
    fund.do(elections.retract, form, item)


@router.post("/forms/{form}/decline", status_code=204)
def decline(fund: Fund, form: int, given: Declined) -> None:
    """Record that the investor elects nothing."""
    fund.do(elections.decline, form, given.received)


@router.post("/forms/{form}/decline/retract", status_code=204)
def retract_decline(fund: Fund, form: int) -> None:
    fund.do(elections.retract, form)


@router.get("/rounds")
def list_rounds(fund: Fund) -> list[Round]:
    return list(fund.on().book.rounds)


@router.get("/rounds/{number}")
def round_state(fund: Fund, number: int, on: date | None = None) -> RoundState:
    """Where each investor stands, with the wordings of the forms that are yet to be issued."""
    with fund.reading() as (db, state):
        return election_forms.state_of(db, state.book, election_forms.find_round(state.book, number), on)


@router.get("/rounds/{number}/forms.zip")
def round_forms(fund: Fund, number: int) -> Response:
    book, catalogue = fund.on().book, fund.catalogue
    own = election_forms.forms_in(book, election_forms.find_round(book, number))
    files = {documents.form_name(it): documents.form_docx(it.form, catalogue) for it in own}
    return download(documents.zipped(files), f"round-{number}-forms.zip", _ZIP)


@router.get("/rounds/{number}/confirmations.zip")
def round_confirmations(fund: Fund, number: int) -> Response:
    book, catalogue = fund.on().book, fund.catalogue
    own = filter(
        election_forms.is_settled, election_forms.forms_in(book, election_forms.find_round(book, number))
    )
    files = {documents.confirmation_name(it): documents.confirmation_docx(it, catalogue) for it in own}
    return download(documents.zipped(files), f"round-{number}-confirmations.zip", _ZIP)


@router.post("/rounds", status_code=201)
def open_round(fund: Fund, given: rounds.Opening) -> Recorded:
    return Recorded(id=fund.do(rounds.open_round, given))


@router.post("/rounds/issue", status_code=201)
def issue_all(fund: Fund, given: rounds.IssueAll) -> IssuedAll:
    issued, waiting = fund.do(rounds.issue_all, given)
    return IssuedAll(issued=issued, not_ready=[seat.investor for seat in waiting])


@router.post("/rounds/close", status_code=204)
def close_round(fund: Fund, given: rounds.Closing) -> None:
    fund.do(rounds.close_round, given)


@router.post("/rounds/reopen", status_code=204)
def reopen_round(fund: Fund) -> None:
    fund.do(rounds.reopen_round)
