"""`Filter`, the one query of the command line, the API and the app: which documents, and in what order."""

from datetime import date, timedelta
from decimal import Decimal
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, create_model, model_validator

from contract_assets.analysis.kinds import Kind
from contract_assets.analysis.models import Severity
from contract_assets.features.search.queries.term_filters import FILTERS, SORTABLE
from contract_assets.in_force.models import ContractStatus
from contract_assets.language.frozen import Frozen
from contract_assets.language.search_terms import LONGEST_QUERY
from contract_assets.language.text import one_line
from contract_assets.ledger.columns import today
from contract_assets.ledger.documents import FUND_SLUG
from contract_assets.ledger.states import Mode, Review, Stage, Status
from contract_assets.messages import Message
from contract_assets.prescreen.models import Decision
from contract_assets.prescreen.value_kinds import DATE
from contract_assets.prescreen.values import ContractType


class View(StrEnum):
    """The tabs of the inbox."""

    WAITING = "waiting"  # Waits for a reviewer.
    MOVING = "moving"
    FAILED = "failed"
    CONFIRMED = "confirmed"


SORTS = ("relevance", "newest", "oldest", "severity", "confidence", "name", "ends", *SORTABLE)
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


def _short(typed: object) -> object:
    if isinstance(typed, str) and len(typed) > LONGEST_QUERY:
        raise ValueError(Message("search.too_long", limit=LONGEST_QUERY))
    return typed


def _or_none(typed: str | None) -> str | None:
    return one_line(typed or "") or None


def _day(typed: object) -> object:
    """A bound may be a day that no contract would state, such as 9999-12-31."""
    if not isinstance(typed, str):
        return typed
    try:
        return date.fromisoformat(typed)
    except ValueError:
        return DATE.parse(typed)


Words = Annotated[str | None, BeforeValidator(_short), AfterValidator(_or_none)]
Day = Annotated[date | None, BeforeValidator(_day)]
_IDS = r"^[\w.-]+(,[\w.-]+)*$"


class Paged(Frozen):
    limit: int = Field(50, ge=1, le=200)
    offset: int = Field(0, ge=0, le=10**9)

    @property
    def is_narrowed(self) -> bool:
        """Whether any filter is set, apart from the order and the page's size."""
        return bool(self.model_dump(exclude_defaults=True, exclude={"sort", "limit"}))


class _DocumentFilter(Paged):
    """The parameters that do not come from the registry of fields."""

    q: Words = Field(None, description='Words of the text or the name, "a phrase", and -words to leave out.')
    view: View | None = None
    status: Status | None = None
    review: Review | None = None
    routing: Decision | None = None
    kind: Kind | None = None
    party: Words = Field(None, description="Words of a party's name, or its tax id.")
    counterparty: str | None = Field(None, pattern=r"^\w{1,32}$", description="A key from /counterparties.")
    fund: str | None = Field(None, pattern=f"^{FUND_SLUG}$")
    severity: Severity | None = Field(None, description="The severity of the gravest finding.")
    rule: str | None = Field(None, max_length=500, pattern=_IDS, description="Rules whose findings stand.")
    category: str | None = Field(
        None, max_length=500, pattern=_IDS, description="Categories that it all has."
    )
    topic: Words = Field(None, description="A taught topic that is confirmed or proposed in it.")
    contract_status: ContractStatus | None = None
    ends_from: Day = Field(None, description="A term ends on this day or later. Renewed terms count.")
    ends_to: Day = Field(None, description="That term ends on this day or earlier.")
    ends_within: int | None = Field(None, ge=0, le=36_500, description="A term ends within so many days.")
    on: Day = Field(None, description="The day of the terms in force. By default today.")
    sort: Sort = Field("relevance", description="Without `q`, relevance is the newest first.")

    @model_validator(mode="after")
    def _has_one_range_of_ends(self) -> Self:
        if self.ends_within is not None and (self.ends_from or self.ends_to):
            raise ValueError(Message("search.two_ranges"))
        if self.ends_from and self.ends_to and self.ends_from > self.ends_to:
            raise ValueError(Message("search.backward_range"))
        return self

    @property
    def day(self) -> date:
        return self.on or today()

    @property
    def ends(self) -> tuple[date, date] | None:
        """The first and the last day on which a term is to end."""
        if self.ends_within is not None:
            return self.day, self.day + min(timedelta(self.ends_within), date.max - self.day)
        return (
            (self.ends_from or date.min, self.ends_to or date.max) if self.ends_from or self.ends_to else None
        )

    @property
    def rules(self) -> list[str]:
        return self.rule.split(",") if self.rule else []

    @property
    def categories(self) -> list[str]:
        return self.category.split(",") if self.category else []

    @property
    def parameters(self) -> dict[str, str]:
        """The filter as an address's query, without its page. `Filter(**parameters)` gives it back."""
        given = self.model_dump(exclude_defaults=True, exclude={"limit", "offset"})
        return {name: _typed(value) for name, value in given.items()}


def _typed(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return f"{value:.2f}" if isinstance(value, Decimal) else str(value)


if TYPE_CHECKING:
    Filter = _DocumentFilter
else:
    Filter = create_model(
        "Filter",
        __base__=_DocumentFilter,
        __doc__="Which documents to list, and in what order.",
        **{name: (each.annotation, None) for name, each in FILTERS.items()},
    )
