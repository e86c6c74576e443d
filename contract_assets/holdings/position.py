"""What applies to one investor, with the reason for each clause."""

from datetime import date
from decimal import Decimal

from contract_assets.holdings.fund import Fund
from contract_assets.holdings.holding import Holdings
from contract_assets.holdings.models import Clause, Holding, Origin
from contract_assets.holdings.reasons import why, why_ended
from contract_assets.language.frozen import Frozen
from contract_assets.language.text import Span
from contract_assets.messages import Message


class Cited(Frozen):
    """A reference to a clause, with the quotes that matter for the answer."""

    id: int
    label: str
    category: str
    document_id: str
    spans: tuple[Span, ...]

    @property
    def words(self) -> str:
        return "\n".join(span.quote for span in self.spans)


class Applied(Frozen):
    clause: Cited
    origin: Origin
    first_day: date
    last_day: date | None
    passed_by: str | None
    reason: Message
    end_reason: Message | None


class Position(Frozen):
    investor: str
    on: date
    commitment: dict[str, Decimal] | None  # By currency.
    in_default: bool
    clauses: tuple[Applied, ...]
    unassigned: tuple[Cited, ...]  # Those whose condition was not understood, or the register cannot settle.
    other_periods: tuple[Applied, ...]  # What it held earlier, or will hold later.


def cite(fund: Fund, clause: Clause, spans: tuple[Span, ...] = ()) -> Cited:
    return Cited(
        id=clause.id,
        label=fund.label(clause),
        category=clause.category,
        document_id=clause.document_id,
        spans=spans or clause.spans,
    )


def position(fund: Fund, investor: int, day: date, found: Holdings | None = None) -> Position:
    """An investor's commitment and clauses on a day. Pass the fund's holdings when asking about many."""
    found, standing = found or Holdings(fund), fund.on(day)
    own = sorted(
        (it for it in found.held if it.investor == investor), key=lambda it: (it.first_day, it.clause)
    )
    undecided = (it.clause for it in found.undecided if it.investor == investor and it.covers(day))
    return Position(
        investor=fund.investors[investor].name,
        on=day,
        commitment=standing.state(investor).size if standing.has_closed(investor) else {},
        in_default=standing.state(investor).in_default,
        clauses=tuple(_applied(fund, it) for it in own if it.covers(day)),
        unassigned=tuple(cite(fund, fund.clauses[key]) for key in undecided),
        other_periods=tuple(_applied(fund, it) for it in own if not it.covers(day)),
    )


def _applied(fund: Fund, holding: Holding) -> Applied:
    return Applied(
        clause=cite(fund, fund.clauses[holding.clause]),
        origin=holding.origin,
        first_day=holding.first_day,
        last_day=holding.last_day,
        passed_by=None if holding.passed_by is None else fund.investors[holding.passed_by].name,
        reason=why(fund, holding),
        end_reason=why_ended(fund, holding),
    )
