"""For how long a contract renews itself, as the words of its renewal clause say."""

from collections.abc import Sequence
from datetime import timedelta

from dateutil.relativedelta import relativedelta

from contract_assets.in_force.models import MOST_RENEWAL_DAYS, Renewal
from contract_assets.language.durations import Duration, Unit, find_durations
from contract_assets.language.scan import Scan, Wording
from contract_assets.language.text import Span
from contract_assets.prescreen.models import Terms

_LONGEST = 1200  # Months.
_RENEWS = Wording(ru="продл|пролонг|возобновл", be="падоўж|падаўж|прадоўж|праланг", en="renew|extend")
_INDEFINITELY = Wording(ru=r"на неопредел", be=r"на нявызнач", en=r"indefinite")
_SAME_TERM = Wording(
    ru=r"(?:тот же|такой же|аналогичн\w+) (?:\w+ )?(?:срок|период)",
    be=r"(?:той жа|такі ж) тэрмін",
    en=r"(?:same|like|equal) (?:term|period|length|duration)",
)
_A_YEAR = Wording(
    ru=r"\bна (?:\w+ ){0,3}?год\b|ежегодно",
    be=r"\bна (?:\w+ ){0,3}?год\b|штогод",
    en=r"year.to.year|annual|(?:each|every|another|further|additional|successive) year",
)
_A_MONTH = Wording(ru=r"\bна (?:\w+ ){0,3}?месяц\b|ежемесячно", en=r"month.to.month|monthly")
_ONCE = Wording(
    ru=r"однократно|\bодин раз",
    be=r"аднаразова",
    en=r"\bonce\b|\bsingle\b|\bone (?:\(1\) )?(?:additional|further|renewal) (?!year|month)",
)
_LEADS_TO_NOTICE = Wording(ru=r"\bза (?:\w+ ){0,3}$|(?:позднее|течение) $", en=r"(?:least|than|within) $")
_ENDS_A_NOTICE = Wording(ru=r" до ", be=r" да ", en=r"['’]?s? (?:prior|before|notice|written|in advance)")


def read_renewal(words: Sequence[Span], terms: Terms) -> Renewal:
    """`words` say that the contract renews. `terms` give its first term, for a renewal «на тот же срок»."""
    scan = Scan(" ".join(span.quote for span in words))
    end = len(scan.folded)
    verb = found.start() if (found := scan.search(_RENEWS, 0, end)) else 0
    once = scan.search(_ONCE, 0, end) is not None
    lengths = [each for each in find_durations(scan, verb, end) if not _is_notice(scan, each)]
    if scan.search(_INDEFINITELY, verb, end):
        months = None
    elif lengths and lengths[0].unit is not Unit.WORKING_DAY and not lengths[0].months:
        return Renewal(days=days if 0 < (days := lengths[0].days) <= MOST_RENEWAL_DAYS else None, once=once)
    elif lengths:
        months = lengths[0].months
    elif scan.search(_SAME_TERM, 0, end):
        months = _first_term(terms)
    else:
        months = 12 if scan.search(_A_YEAR, 0, end) else 1 if scan.search(_A_MONTH, 0, end) else None
    return Renewal(months=months if months and months <= _LONGEST else None, once=once)


def is_indefinite(words: Sequence[Span]) -> bool:
    """Whether these words renew a contract for no fixed term."""
    scan = Scan(" ".join(span.quote for span in words))
    return scan.search(_INDEFINITELY, 0, len(scan.folded)) is not None


def _is_notice(scan: Scan, length: Duration) -> bool:
    return bool(scan.before(_LEADS_TO_NOTICE, length.start) or scan.match(_ENDS_A_NOTICE, length.end))


def _first_term(terms: Terms) -> int | None:
    """Its length in whole months, whether it ends on the anniversary or on the day before."""
    start, end = terms.start_date or terms.contract_date, terms.end_date
    if not (start and end and start < end and end.year < 9999):
        return None
    lengths = (relativedelta(end + timedelta(days), start) for days in (1, 0))
    return next((each.years * 12 + each.months for each in lengths if not each.days), None)
