"""Reads issued election forms, and previews the forms and the compendium that are yet to be sent."""

from collections import defaultdict
from datetime import date

from sqlalchemy import Connection, select

from contract_assets.features.funds.queries.naming import find_investor
from contract_assets.features.mfn.queries import books
from contract_assets.features.mfn.rules.eligibility import Eligibility
from contract_assets.features.mfn.rules.forms import Form, Item, Preview, doubt_of, preview
from contract_assets.features.mfn.rules.models import Book
from contract_assets.features.mfn.tables import form_items, forms
from contract_assets.holdings.holding import holdings
from contract_assets.language.frozen import Frozen
from contract_assets.ledger.decisions import ReviewRefused
from contract_assets.ledger.documents import NotFound
from contract_assets.messages import Message


class Issued(Frozen):
    id: int
    form: Form
    clauses: dict[int, int]  # The id of each item's source clause, by the item's number.
    elected: tuple[int, ...]
    lapsed: int  # How many items have lost their source clause to a withdrawal or a deletion.
    unfounded: tuple[int, ...]  # Elected items whose MFN clause has been withdrawn, moved or deleted.


def previewed(db: Connection, fund: Eligibility, investor: str, deadline: date | None = None) -> Preview:
    who = find_investor(fund.book, investor)
    return preview(fund, books.redactor(db, fund.book), who.id, deadline)


def circular(db: Connection, fund: Eligibility) -> list[Item]:
    """The redacted compendium that investors get. Refused while any wording may name somebody."""
    redactor = books.redactor(db, fund.book)
    redacted = [(term.clause, redactor.redact(term.clause)) for term in fund.terms]
    if doubts := [doubt_of(fund.book.label(clause), text.doubts) for clause, text in redacted if text.doubts]:
        raise ReviewRefused("not_ready", Message.joined(doubts))
    return [
        Item(number=number, category=clause.category, wording=text.text)
        for number, (clause, text) in enumerate(redacted, 1)
    ]


def issued(db: Connection, book: Book, investor: int | None = None) -> list[Issued]:
    """The fund's issued forms, or one investor's, oldest first."""
    chosen = forms.c.commitment_id.in_(book.investors if investor is None else [investor])
    items = defaultdict(list)
    query = select(form_items).join(forms).where(chosen)
    standing = {grant.id for grant in book.grants}
    ever_held = {(holding.investor, holding.clause) for holding in holdings(book)} if standing else set()
    for item in db.execute(query.order_by(form_items.c.number)):
        if item.clause_id in book.clauses:
            items[item.form_id].append(item)
    found = []
    for row in db.execute(select(forms).where(chosen).order_by(forms.c.id)):
        own = items[row.id]
        elected = [item for item in own if item.election_id in standing]
        form = Form(
            fund=book.name,
            investor=book.investors[row.commitment_id].name,
            language=row.language,
            issued_on=row.issued_on,
            deadline=row.deadline,
            items=tuple(
                Item(number=item.number, category=book.clauses[item.clause_id].category, wording=item.wording)
                for item in own
            ),
        )
        found.append(
            Issued(
                id=row.id,
                form=form,
                clauses={item.number: item.clause_id for item in own},
                elected=tuple(item.number for item in elected),
                lapsed=row.offered - len(own),
                unfounded=tuple(
                    item.number for item in elected if (row.commitment_id, item.right_id) not in ever_held
                ),
            )
        )
    return found


def find(db: Connection, book: Book, key: int) -> Issued:
    for form in issued(db, book):
        if form.id == key:
            return form
    raise NotFound(Message("mfn.no_form", number=key))
