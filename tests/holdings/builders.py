"""Small funds for the tests of holdings. Days are written as months of 2026."""

from datetime import date
from decimal import Decimal

from contract_assets.analysis.letter_terms import Condition, Traits
from contract_assets.holdings.fund import Fund
from contract_assets.holdings.models import Change, Clause, Investor, Letter, Transfer


def month(number):
    return date(2026, number, 1)


def millions(number):
    return None if number is None else Decimal(number) * 10**6


def investor(key, size=10, currency="USD", closed=1, name=None, **details):
    details |= {"amount": millions(size), "currency": currency, "closing_date": closed and month(closed)}
    return Investor(id=key, name=name or f"Investor {key}", **details)


def size(at_least=None, below=None, **more):
    return Condition(
        min_commitment=millions(at_least), max_commitment=millions(below), currency="USD", **more
    )


def clause(key, *owners, condition=None, letter=None, category="reporting", **traits):
    words = {"category": category, "number": str(key), "wording": "A right.", "digest": str(key), "spans": ()}
    letter = letter or "-".join(map(str, owners)) or "master"
    return Clause(
        id=key, document_id=letter, owners=owners, condition=condition, traits=Traits(**traits), **words
    )


def becomes(key, on, amount=None, **values):
    return Change(on, key, month(on), millions(amount), **values)


def sells(seller, buyer, on, amount=None, terms=False):
    return Transfer(on, seller, buyer, month(on), millions(amount), terms)


def fund(investors, clauses=(), letters=(), **facts):
    """Every letter is of February unless `letters` says otherwise."""
    dated = {c.document_id: Letter(month(2), c.owners) for c in clauses} | dict(letters)
    by_id = ({item.id: item for item in items} for items in (investors, clauses))
    return Fund(
        "alder", "Alder Fund", *by_id, dated, **{name: tuple(listed) for name, listed in facts.items()}
    )
