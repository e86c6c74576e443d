"""A filtered and sorted page of the documents. Terms and findings are those in force today."""

from enum import StrEnum
from typing import TYPE_CHECKING, Any, Literal

from pydantic import Field, create_model
from sqlalchemy import ColumnElement, Connection, Select, and_, case, func, or_, select

from contract_assets.analysis.kinds import Kind
from contract_assets.analysis.models import Severity
from contract_assets.features.search.queries import full_text
from contract_assets.features.search.queries.term_filters import FILTERS, SORTABLE, order_by
from contract_assets.in_force.models import ContractStatus
from contract_assets.language.frozen import Frozen
from contract_assets.ledger import records
from contract_assets.ledger.columns import today
from contract_assets.ledger.documents import FUND_SLUG, STANDS_ALONE
from contract_assets.ledger.queue import UNFINISHED
from contract_assets.ledger.records import Record
from contract_assets.ledger.states import FAILED_FOR_GOOD, FINISHED, Mode, Review, Stage, Status
from contract_assets.ledger.tables import documents, prescreen_results, terms_in_force
from contract_assets.ledger.terms_sql import on_day, status, term
from contract_assets.prescreen.models import Decision
from contract_assets.prescreen.values import ContractType


class View(StrEnum):
    """The tabs of the inbox."""

    WAITING = "waiting"  # Waits for a reviewer.
    MOVING = "moving"
    FAILED = "failed"
    CONFIRMED = "confirmed"


_GRAVITY = {severity.value: rank for rank, severity in enumerate(Severity)}
_ORDERS: dict[str, ColumnElement[Any]] = {
    "newest": documents.c.created_at.desc(),
    "oldest": documents.c.created_at.asc(),
    "severity": case(_GRAVITY, value=terms_in_force.c.severity, else_=len(_GRAVITY)),  # The gravest first.
    "confidence": prescreen_results.c.confidence_score.asc().nulls_last(),
    "name": func.lower(documents.c.filename),
}
SORTS = (*_ORDERS, *SORTABLE)
if TYPE_CHECKING:
    Sort = str
else:
    Sort = Literal[SORTS]


# The values that the lists' menus offer.
CHOICES = {
    "status": list(Status),
    "review": list(Review),
    "routing": list(Decision),
    "kind": list(Kind),
    "mode": [Mode.AUTO, Mode.FAST, Mode.FULL],
    "type": list(ContractType),
    "severity": list(Severity),
    "contract_status": list(ContractStatus),
    "sort": list(SORTS),
    "view": list(View),
    "stage": list(Stage),
}


class Paged(Frozen):
    limit: int = Field(50, ge=1, le=200)
    offset: int = Field(0, ge=0, le=10**9)

    @property
    def is_narrowed(self) -> bool:
        """Whether any filter is set, apart from the order and the page's size."""
        return bool(self.model_dump(exclude_defaults=True, exclude={"sort", "limit"}))


class _DocumentFilter(Paged):
    """The list parameters that do not come from the registry of fields."""

    q: str | None = Field(None, max_length=500, description="Words that the text or the file's name has.")
    view: View | None = None
    status: Status | None = None
    review: Review | None = None
    routing: Decision | None = None
    kind: Kind | None = None
    party: str | None = Field(None, max_length=500)
    fund: str | None = Field(None, pattern=f"^{FUND_SLUG}$")
    severity: Severity | None = Field(None, description="The severity of the gravest finding.")
    contract_status: ContractStatus | None = Field(None, description="Today's, by the terms in force.")
    sort: Sort = "newest"


if TYPE_CHECKING:
    Filter = _DocumentFilter
else:
    Filter = create_model(
        "Filter",
        __base__=_DocumentFilter,
        __doc__="Which documents to list, and in what order.",
        **{name: (each.annotation, None) for name, each in FILTERS.items()},
    )

_PENDING = documents.c.review == Review.PENDING
_APPROVED = and_(
    documents.c.routing.is_not_distinct_from(Decision.AUTO_APPROVE), documents.c.mode != Mode.FULL
)
IN_VIEW: dict[View, ColumnElement[bool]] = {
    View.WAITING: and_(documents.c.status.in_(FINISHED), _PENDING, ~_APPROVED),
    View.MOVING: UNFINISHED,
    View.FAILED: documents.c.status.in_(FAILED_FOR_GOOD),
    View.CONFIRMED: documents.c.review == Review.CONFIRMED,
}


def _page_of(db: Connection, which: Filter) -> tuple[list[str], int]:
    """The page's ids, and how many documents pass the filter."""
    if which.q or which.party:  # A separate count would run the slow text search twice.
        ids = ids_of(db, which)
        return ids[which.offset : which.offset + which.limit], len(ids)
    unsorted = _ordered(which.model_copy(update={"sort": "newest"})).order_by(None).where(_passes(which))
    page = _ordered(which).where(_passes(which)).offset(which.offset).limit(which.limit)
    return list(db.scalars(page)), db.scalar(select(func.count()).select_from(unsorted.subquery())) or 0


class Page(Frozen):
    items: tuple[Record, ...]
    total: int


class Found(Page):
    excerpts: dict[str, full_text.Excerpt]  # By document id: a passage with the words of `q`.
    unindexed: int  # How many documents `q` could not search, because they are not indexed yet.


def find(db: Connection, which: Filter, *, drafts: bool = False) -> Found:
    """One page of the matching records, without their texts."""
    ids, total = _page_of(db, which)
    return Found(
        items=tuple(records.load(db, ids, text=False, drafts=drafts)),
        total=total,
        excerpts=full_text.excerpts(db, ids, which.q or ""),
        unindexed=full_text.INDEX.count_unindexed(db) if which.q else 0,
    )


def ids_of(db: Connection, which: Filter) -> list[str]:
    """The ids of all documents that pass the filter, whatever the page."""
    return list(db.scalars(_ordered(which).where(_passes(which))))


def next_waiting(db: Connection, which: Filter, after: str) -> str | None:
    """The next document of this list that waits for a person, wrapping around at the end."""
    waiting = and_(_passes(which), IN_VIEW[View.WAITING])
    ids = list(db.scalars(_ordered(which).where(or_(waiting, documents.c.id == after))))
    following = ids[(ids.index(after) + 1) % len(ids)] if after in ids else next(iter(ids), None)
    return None if following == after else following


def view_sizes(db: Connection) -> dict[View | None, int]:
    """How many documents each view has. The key None counts all documents."""
    counts = db.execute(
        select(func.count(), *(func.count(case((it, 1))) for it in IN_VIEW.values())).where(STANDS_ALONE)
    ).one()
    return dict(zip([None, *IN_VIEW], counts, strict=True))


def _ordered(which: Filter) -> Select[tuple[str]]:
    query = select(documents.c.id)
    if which.sort == "confidence":
        query = query.outerjoin(prescreen_results, prescreen_results.c.id == documents.c.prescreen_result_id)
    is_filtered = _terms_asked(which) or which.party or which.severity or which.contract_status
    if is_filtered or which.sort in ("severity", *SORTABLE):
        query = query.outerjoin(terms_in_force, on_day(today()))
    order = _ORDERS[which.sort] if which.sort in _ORDERS else order_by(SORTABLE[which.sort])
    return query.order_by(order, documents.c.created_at.desc(), documents.c.id)


def _terms_asked(which: Filter) -> dict[str, object]:
    return {name: value for name, value in which if name in FILTERS and value is not None}


def _passes(which: Filter) -> ColumnElement[bool]:
    asked = which.model_dump(include={"status", "review", "routing", "kind", "fund"}, exclude_none=True)
    conditions = [documents.c[name] == value for name, value in asked.items()]
    if which.view:
        conditions.append(IN_VIEW[which.view])
    conditions += [FILTERS[name].condition(value) for name, value in _terms_asked(which).items()]
    if which.contract_status:
        conditions.append(status(today()) == which.contract_status)
    if which.severity:
        conditions.append(terms_in_force.c.severity == which.severity)
    for stem in full_text.wanted_by(which.q or ""):
        conditions.append(or_(full_text.in_text(stem), full_text.in_column(documents.c.filename, stem)))
    parties = func.coalesce(term("party_a"), "") + " " + func.coalesce(term("party_b"), "")
    for stem in full_text.wanted_by(which.party or ""):
        # A letter has no preamble to take parties from, so its whole text is searched.
        in_letter = and_(documents.c.kind != Kind.CONTRACT, full_text.in_text(stem))
        conditions.append(or_(full_text.in_column(parties, stem), in_letter))
    return and_(STANDS_ALONE, *conditions)
