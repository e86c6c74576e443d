"""Reads the counterparties. `ledger/parties.py` says which spellings and tax ids are one company."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, timedelta
from decimal import Decimal
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, select

from contract_assets.features.calendar.queries import stored
from contract_assets.features.calendar.rules.models import Nature
from contract_assets.features.search.queries import listing
from contract_assets.features.search.queries.filters import Filter, Paged, Words
from contract_assets.in_force.models import ContractStatus
from contract_assets.language.frozen import Frozen
from contract_assets.ledger import parties, records, terms_sql
from contract_assets.ledger.columns import today
from contract_assets.ledger.documents import NotFound
from contract_assets.ledger.records import Record
from contract_assets.ledger.states import Review
from contract_assets.ledger.tables import documents, parties_in_force, terms_in_force
from contract_assets.messages import Message

_party = parties_in_force.c
_RUNNING = (ContractStatus.IN_FORCE, ContractStatus.RENEWED)
_MOST_DEADLINES, _HORIZON = 10, timedelta(366)


class Total(Frozen):
    """The contracts' amounts in one currency. Currencies are never converted."""

    currency: str | None
    amount: Decimal
    running: Decimal  # Of those that are in force today.


class Counterparty(Frozen):
    key: str  # Its tax id, or else a hash of its name.
    name: str
    spellings: tuple[str, ...]
    tax_id: str | None
    is_ours: bool
    contracts: int  # Addenda, acts and rejected documents do not count, here or in the totals.
    running: int
    unpriced: int  # Contracts whose amount is unknown.
    totals: tuple[Total, ...]


class Deadline(Frozen):
    day: date
    what: Message
    document_id: str
    filename: str
    obligation_id: str | None = None  # None for the end of a contract's term.
    overdue: bool = False


class Dossier(Frozen):
    counterparty: Counterparty
    deadlines: tuple[Deadline, ...]
    documents: listing.Found


class CounterpartyFilter(Paged):
    q: Words = None


class CounterpartyPage(Frozen):
    items: tuple[Counterparty, ...]
    total: int


class _Mention(NamedTuple):
    """A party of one document."""

    key: str
    name_key: str
    forms: str
    tax_id: str | None
    document_id: str
    name: str
    is_ours: bool
    is_contract: bool
    total_amount: Decimal | None
    currency: str | None
    status: str | None
    review: str


def listed(db: Connection, words: str | None = None, part: slice = slice(None)) -> CounterpartyPage:
    """Those with the most contracts first. `words` are of a name, or a tax id."""
    day, by_company = today(), defaultdict[str, list[_Mention]](list)
    rows = _rows(db, day)
    company = parties.companies_among({row[:4] for row in rows})
    for row in rows:
        by_company[company[row[0]]].append(row)
    keys = set(by_company)
    if words:
        keys &= {
            company.get(key)
            for key in db.scalars(parties.documents_naming(words, day).with_only_columns(_party.key))
        }
    order = sorted(
        keys,
        key=lambda key: (-len(_contracts(by_company[key])), min(row.name for row in by_company[key]), key),
    )
    return CounterpartyPage(
        items=tuple(_summed(key, by_company[key]) for key in order[part]), total=len(order)
    )


def dossier(db: Connection, key: str, page: Paged) -> Dossier:
    day = today()
    if not (keys := parties.keys_of_company(db, key, day)):
        raise NotFound(Message("counterparties.unknown"))
    rows = _rows(db, day, _party.key.in_(keys))
    duties = list(_duties(db, rows, day))
    in_calendar = {(item.document_id, item.due) for item in duties if item.nature is Nature.EXPIRY}
    ends = (end for end in _ends(db, keys[0]) if (end.document_id, end.day) not in in_calendar)
    deadlines = (*ends, *map(_deadline_of, duties))
    return Dossier(
        counterparty=_summed(keys[0], rows),
        deadlines=tuple(sorted(deadlines, key=lambda each: each.day)[:_MOST_DEADLINES]),
        documents=listing.find(db, Filter(counterparty=keys[0], limit=page.limit, offset=page.offset)),
    )


def key_in(db: Connection, document_id: str, name: str) -> str:
    """The key of the party that a document calls so."""
    own = select(_party.key).where(_party.document_id == document_id, _party.name == name)
    if not (key := db.scalar(own.limit(1))):
        raise NotFound(Message("counterparties.unknown"))
    return str(key)


def _rows(db: Connection, day: date, *conditions: ColumnElement[bool]) -> Sequence[_Mention]:
    rows = db.execute(
        select(
            *parties.IDENTITY,
            *_party["document_id", "name", "is_ours"],
            *terms_in_force.c["is_contract", "total_amount", "currency"],
            terms_sql.status(day).label("status"),
            documents.c.review,
        )
        .join_from(parties_in_force, documents)
        .join(terms_in_force, terms_sql.on_day(day))
        .where(parties.on_day(day), *conditions)
    )
    return list(map(_Mention._make, rows.all()))


def _contracts(rows: Iterable[_Mention]) -> list[_Mention]:
    return list(
        {row.document_id: row for row in rows if row.is_contract and row.review != Review.REJECTED}.values()
    )


def _summed(key: str, rows: Sequence[_Mention]) -> Counterparty:
    contracts, spellings = _contracts(rows), sorted({row.name for row in rows})
    amounts: dict[str | None, list[tuple[Decimal, bool]]] = defaultdict(list)
    for row in contracts:
        if row.total_amount is not None:
            amounts[row.currency].append((row.total_amount, row.status in _RUNNING))
    totals = (
        Total(
            currency=currency,
            amount=sum((amount for amount, _ in amounts[currency]), Decimal()),
            running=sum((amount for amount, is_running in amounts[currency] if is_running), Decimal()),
        )
        for currency in sorted(amounts, key=str)
    )
    return Counterparty(
        key=key,
        name=parties.usual_name(row.name for row in rows) or key,
        spellings=tuple(spellings),
        tax_id=next((row.tax_id for row in rows if row.tax_id), None),
        is_ours=any(row.is_ours for row in rows),
        contracts=len(contracts),
        running=sum(row.status in _RUNNING for row in contracts),
        unpriced=sum(row.total_amount is None for row in contracts),
        totals=tuple(totals),
    )


def _ends(db: Connection, key: str) -> Iterator[Deadline]:
    ids = listing.ids_of(db, Filter(counterparty=key, ends_from=today(), sort="ends"))
    loaded: list[Record] = records.load(db, ids[:_MOST_DEADLINES], text=False, drafts=False)
    for record in loaded:
        if record.review is not Review.REJECTED and (in_force := record.in_force) and in_force.until:
            what = Message("counterparties.renews") if in_force.renewal else Message("counterparties.ends")
            yield Deadline(
                day=in_force.until, what=what, document_id=str(record.id), filename=record.filename
            )


def _duties(db: Connection, rows: Iterable[_Mention], day: date) -> Iterator[stored.Item]:
    """The first open occurrence of each confirmed obligation."""
    for key in sorted({row.document_id for row in rows if row.review == Review.CONFIRMED}):
        yield from {
            item.obligation_id: item for item in reversed(stored.due(db, day + _HORIZON, key))
        }.values()


def _deadline_of(item: stored.Item) -> Deadline:
    return Deadline(
        day=item.due,
        what=Message.verbatim(item.what) if item.what else Message("counterparties.obligation"),
        document_id=item.document_id,
        filename=item.filename,
        obligation_id=item.obligation_id,
        overdue=item.overdue,
    )
