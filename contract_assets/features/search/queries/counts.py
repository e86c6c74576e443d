"""How many of the documents that pass a filter have each value of the filters that can narrow it."""

from collections import Counter
from collections.abc import Iterable, Set

from sqlalchemy import Connection, func, select

from contract_assets.features.search.queries.filters import Filter
from contract_assets.features.search.queries.selection import Selection
from contract_assets.language.frozen import Frozen
from contract_assets.ledger import parties, terms_sql
from contract_assets.ledger.tables import document_categories, documents, parties_in_force, terms_in_force

_MOST_PARTIES = 20


class Count(Frozen):
    value: str  # As the filter takes it.
    documents: int
    name: str | None = None  # A counterparty's.


class Counts(Frozen):
    total: int
    by: dict[str, tuple[Count, ...]]  # By the filter's name, the commonest value first.


def counts_of(db: Connection, which: Filter) -> Counts:
    row = terms_in_force.c
    columns = {
        "contract_status": terms_sql.status(which.day),
        "type": row.contract_type,
        "severity": row.severity,
        "rule": row.rules,
        "category": document_categories.c.categories,
        "governing_law": row.governing_law,
        "auto_renewal": row.auto_renewal,
        "currency": row.currency,
        "review": documents.c.review,
    }
    rows = Selection(db, which).rows(*columns.values())
    ids, *values = zip(*rows, strict=True) if rows else [()] * (len(columns) + 1)
    by = {"counterparty": _parties(db, which, set(ids))}
    for name, stated in zip(columns, values, strict=True):
        by[name] = _counted(
            " ".join(filter(None, stated)).split() if name in ("rule", "category") else stated
        )
    return Counts(total=len(rows), by=by)


def _counted(values: Iterable[str | bool | None], most: int | None = None) -> tuple[Count, ...]:
    counted = Counter(values)
    del counted[None]
    commonest = sorted(counted.items(), key=lambda pair: (-pair[1], pair[0]))[:most]
    return tuple(
        Count(value=str(value).lower() if isinstance(value, bool) else str(value), documents=count)
        for value, count in commonest
    )


def _parties(db: Connection, which: Filter, ids: Set[str]) -> tuple[Count, ...]:
    party, that_day = parties_in_force.c, parties.on_day(which.day)
    company = parties.companies_among(db.execute(select(*parties.IDENTITY).where(that_day).distinct()).all())
    named = db.execute(select(party.document_id, party.key).where(that_day)).all()
    held = {(document_id, company[key]) for document_id, key in named if document_id in ids}
    counts = _counted((key for _, key in held), _MOST_PARTIES)
    names: dict[str, list[str]] = {count.value: [] for count in counts}
    is_counted = party.key.in_([key for key in company if company[key] in names])
    spellings = select(party.key, party.name, func.count()).where(that_day, is_counted)
    for key, name, mentions in db.execute(spellings.group_by(party.key, party.name)):
        names[company[key]] += [name] * mentions
    return tuple(
        count.model_copy(update={"name": parties.usual_name(names[count.value])}) for count in counts
    )
