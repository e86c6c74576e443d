"""A contract's status on a day. `ledger/terms_sql.py` says the same in SQL, and a test compares the two."""

from calendar import monthrange
from datetime import date, timedelta
from typing import NamedTuple, Self

from contract_assets.in_force.models import TERMINATED_ON, ContractStatus, Period, Renewal
from contract_assets.prescreen.models import Terms


class Life(NamedTuple):
    """The days that decide a contract's status."""

    start: date | None
    end: date | None
    renewal: Renewal | None
    terminated_on: date | None

    @classmethod
    def of(cls, terms: Terms, period: Period) -> Self:
        """`terms` are those in force in the period."""
        ended = period.amended.get(TERMINATED_ON)
        day = date.fromisoformat(str(ended.value)) if ended else None
        return cls(terms.start_date or terms.contract_date, terms.end_date, period.renewal, day)

    @property
    def last_day(self) -> date | None:
        """The day on which it expires after all its renewals. None if it never does."""
        if not (self.end and self.renewal):
            return self.end
        if self.renewal.once and self.renewal.days:
            return _days_after(self.end, self.renewal.days)
        return (
            months_after(self.end, self.renewal.months) if self.renewal.once and self.renewal.months else None
        )

    def status(self, day: date) -> ContractStatus | None:
        if self.terminated_on and self.terminated_on <= day:
            return ContractStatus.TERMINATED
        if self.start and day < self.start:
            return ContractStatus.NOT_YET_IN_FORCE
        if self.end is None:
            return ContractStatus.IN_FORCE if self.start else None
        if day <= self.end:
            return ContractStatus.IN_FORCE
        return ContractStatus.EXPIRED if self.last_day and self.last_day < day else ContractStatus.RENEWED

    def until(self, day: date) -> date | None:
        """The end of the term that runs on this day, or of the last one. A termination cuts it short."""
        if self.terminated_on and self.terminated_on <= day:
            return self.terminated_on
        return min(filter(None, (self._rolled(day), self.last_day, self.terminated_on)), default=None)

    def _rolled(self, day: date) -> date | None:
        if self.end is None or day <= self.end:
            return self.end
        if self.renewal and self.renewal.days:
            return _days_after(day, (self.end - day).days % self.renewal.days)
        if not (self.renewal and (months := self.renewal.months)):
            return None
        passed = (_month_of(day) - _month_of(self.end)) // months * months
        end = months_after(self.end, passed)
        return end if day <= end else months_after(self.end, passed + months)


def months_after(day: date, months: int) -> date:
    """So many months later. A term that ends with a month is renewed to the end of a month."""
    year, month = divmod(_month_of(day) + months, 12)
    if year > date.max.year:
        return date.max
    length = monthrange(year, month + 1)[1]
    return date(year, month + 1, length if ends_month(day) else min(day.day, length))


def ends_month(day: date) -> bool:
    return day.day == monthrange(day.year, day.month)[1]


def _days_after(day: date, days: int) -> date:
    return day + min(timedelta(days), date.max - day)


def _month_of(day: date) -> int:
    return day.year * 12 + day.month - 1
