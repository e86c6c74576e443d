"""The parties of each period of a contract's life, kept so that a company is found however it is spelt."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from functools import lru_cache
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, and_, bindparam, false, or_, select

from contract_assets.analysis.models import ContractSide
from contract_assets.in_force.models import Period
from contract_assets.language.legal_forms import plain_words, split_forms
from contract_assets.language.names import may_be_one_party, split_name
from contract_assets.language.search_keys import keys_of
from contract_assets.ledger.results import digest_of
from contract_assets.ledger.tables import parties_in_force
from contract_assets.prescreen.models import Terms
from contract_assets.prescreen.values import Party

_row = parties_in_force.c
_DROP, _ADD = parties_in_force.delete().where(_row.document_id == bindparam("key")), parties_in_force.insert()
IDENTITY = (_row.key, _row.name_key, _row.forms, _row.tax_id)
Stated = tuple[Period, Terms, Sequence[ContractSide]]


def replace(db: Connection, document_id: str, periods: Sequence[Stated], as_read: Sequence[Party]) -> None:
    """`as_read` are the parties before any correction or amendment."""
    db.execute(_DROP, {"key": document_id})
    rows = [
        {"document_id": document_id, "first_day": period.first, "last_day": period.last, "position": position}
        | _values(party, as_read)
        | {"is_ours": any(side.is_ours and side.name == party.name for side in sides)}
        for period, terms, sides in periods
        for position, party in _in_order(terms)
    ]
    if rows:
        db.execute(_ADD, rows)


def _in_order(terms: Terms) -> Iterator[tuple[int, Party]]:
    """`party_a` is 0 and `party_b` is 1."""
    by_name, first = {party.name: party for party in terms.parties}, (terms.party_a, terms.party_b)
    for position, name in enumerate((*first, *(name for name in by_name if name not in first))):
        if name:
            yield position, by_name.get(name) or Party(name=name)


def _values(party: Party, as_read: Sequence[Party]) -> dict[str, object]:
    # A corrected name may be another company's. One that an amendment gives has no spans, and its own ids.
    is_as_read = any(each.name == party.name or may_be_one_party(each.name, party.name) for each in as_read)
    if party.spans and not is_as_read:
        party = Party(name=party.name)
    name_key, forms, words = _parts(party.name)
    tax_id = party.inn if party.inn_valid else party.unp if party.unp_valid else None
    return {
        "name": party.name,
        "tax_id": tax_id,
        "key": tax_id or digest_of(name_key, forms),
        "name_key": name_key,
        "forms": forms,
        "words": words + keys_of(" | ".join(filter(None, (party.inn, party.unp, party.ogrn)))),
    }


@lru_cache(maxsize=1000)
def _parts(name: str) -> tuple[str, str, str]:
    """A name without its legal forms as one word; those forms, each between spaces; and its search keys."""
    parts, (rest, _) = split_name(name), split_forms(plain_words(name))
    name_key = "|".join(["".join(parts.words), *parts.numbers, *sorted(parts.vehicle)])
    return name_key, "".join(f" {form} " for form in sorted(parts.forms)), keys_of(rest)


def on_day(day: date) -> ColumnElement[bool]:
    return (_row.first_day <= day) & (_row.last_day >= day)


def documents_naming(typed: str, day: date, position: int | None = None) -> Select[tuple[str]]:
    """The documents with a party that has these words or this tax id, and no other legal form."""
    _, forms, words = _parts(typed)
    conditions = [_row.words.contains(f" {key} ", autoescape=True) for key in words.split()]
    if forms:
        has_form = or_(*(_row.forms.contains(f" {form} ", autoescape=True) for form in forms.split()))
        conditions.append(has_form | (_row.forms == "") if conditions else has_form)
    found = select(_row.document_id).where(on_day(day), and_(*conditions) if conditions else false())
    return found if position is None else found.where(_row.position == position)


def companies_among(identities: Iterable[Sequence[Any]]) -> dict[str, str]:
    """The company of each party's key, itself a key, given rows of the columns `IDENTITY`.

    A tax id is one company. A name without one joins its namesake, if there is only one that it can be.
    """
    namesakes: dict[str, list[tuple[str, str, str | None]]] = defaultdict(list)
    for key, name_key, forms, tax_id in identities:
        namesakes[name_key].append((key, forms, tax_id))
    return {
        key: key if tax_id or len(group) == 1 else _namesake(forms, group) or key
        for group in namesakes.values()
        for key, forms, tax_id in group
    }


def _companies_like(db: Connection, key: str, day: date) -> dict[str, str]:
    is_namesake = _row.name_key.in_(select(_row.name_key).where(_row.key == key))
    return companies_among(db.execute(select(*IDENTITY).where(on_day(day), is_namesake).distinct()).tuples())


def _namesake(forms: str, group: Sequence[tuple[str, str, str | None]]) -> str | None:
    stated = {theirs for _, theirs, _ in group if theirs}
    if not forms and len(stated) > 1:
        return None
    alike = [each for each in group if not forms or each[1] == forms or (not each[1] and len(stated) == 1)]
    keys = {key for key, _, tax_id in alike if tax_id} or {key for key, theirs, _ in alike if theirs}
    return keys.pop() if len(keys) == 1 else None


def usual_name(mentions: Iterable[str]) -> str | None:
    """The name that is mentioned most, in its shortest spelling that has a legal form."""
    spellings, names = Counter(mentions), Counter[str]()
    for spelling, count in spellings.items():
        names[_parts(spelling)[0]] += count
    return min(
        spellings, key=lambda it: (-names[_parts(it)[0]], not _parts(it)[1], len(it), it), default=None
    )


def name_of(db: Connection, key: str, day: date) -> str | None:
    return usual_name(db.scalars(select(_row.name).where(_row.key.in_(keys_of_company(db, key, day)))))


def keys_of_company(db: Connection, key: str, day: date) -> list[str]:
    """All the keys of the company that has this one, its own first. Empty if no party has it."""
    if not (company := _companies_like(db, key, day).get(key)):
        return []
    return [
        company,
        *(own for own, its in _companies_like(db, company, day).items() if its == company != own),
    ]
