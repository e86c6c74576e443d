"""Finds an issued form or a round, and previews the forms and the compendium that are yet to be sent."""

from datetime import date

from sqlalchemy import Connection

from contract_assets.features.funds.queries.naming import find_investor
from contract_assets.features.mfn.queries import books
from contract_assets.features.mfn.rules.eligibility import Eligibility
from contract_assets.features.mfn.rules.forms import Drafter, Preview, doubt_of, may_be_barred
from contract_assets.features.mfn.rules.issued import Issued, Item, Progress, Round
from contract_assets.features.mfn.rules.models import Book
from contract_assets.features.mfn.rules.rounds import RoundState, round_state
from contract_assets.ledger.columns import today
from contract_assets.ledger.decisions import ReviewRefused
from contract_assets.ledger.documents import NotFound
from contract_assets.messages import Message


def previewed(db: Connection, fund: Eligibility, investor: str, deadline: date | None = None) -> Preview:
    who, current = find_investor(fund.book, investor), fund.book.open_round
    drafter = Drafter(fund, books.redactor(db, fund.book))
    return drafter.preview(who.id, deadline or (current.deadline if current else None))


def circular(db: Connection, fund: Eligibility) -> list[Item]:
    """The redacted compendium that investors get. Refused while a term may be secret or name somebody."""
    if in_doubt := [
        key
        for term in fund.terms
        if not term.disclosable(fund.offers)
        for key in fund.offers.in_doubt(term.clause)
    ]:
        raise ReviewRefused("not_ready", may_be_barred(fund.book, list(dict.fromkeys(in_doubt))))
    redactor = books.redactor(db, fund.book)
    shown = filter(None, (term.disclosable(fund.offers) for term in fund.terms))
    redacted = [(clause, redactor.redact(clause)) for clause in shown]
    if doubts := [doubt_of(fund.book.label(clause), text.doubts) for clause, text in redacted if text.doubts]:
        raise ReviewRefused("not_ready", Message.joined(doubts))
    return [
        Item(number=number, category=clause.category, wording=text.text)
        for number, (clause, text) in enumerate(redacted, 1)
    ]


def find(book: Book, key: int) -> Issued:
    for form in book.forms:
        if form.id == key:
            return form
    raise NotFound(Message("mfn.no_form", number=key))


def find_round(book: Book, key: int | None = None) -> Round:
    """By default the latest."""
    if found := [it for it in book.rounds if key in (None, it.id)]:
        return found[-1]
    raise NotFound(Message("mfn.no_round") if key is None else Message("mfn.no_such_round", number=key))


def drafter_for(db: Connection, book: Book, round_: Round, on: date | None = None) -> Drafter:
    """The forms that are yet to be issued bear the round's date, unless `on` gives another."""
    return Drafter(Eligibility(book, on or round_.opened_on), books.redactor(db, book))


def state_of(db: Connection, book: Book, round_: Round, on: date | None = None) -> RoundState:
    return round_state(drafter_for(db, book, round_, on), round_, today())


def forms_in(book: Book, round_: Round) -> list[Issued]:
    return [form for form in book.forms if form.round == round_ and not form.void]


def is_settled(form: Issued) -> bool:
    """Whether there is an answer to confirm, or the time for one is over."""
    return form.progress(today()) not in (Progress.OUTSTANDING, Progress.VOID)
