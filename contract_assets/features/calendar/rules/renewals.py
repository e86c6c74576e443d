"""The deadlines that follow from a contract's terms: its end, and the last day to stop its renewal."""

from collections.abc import Iterator

from contract_assets.features.calendar.rules.models import EACH_PARTY, Base, Duty, Nature, Proposal, Rhythm
from contract_assets.language.durations import Unit, find_durations
from contract_assets.language.scan import Scan, Wording
from contract_assets.language.text import Span
from contract_assets.prescreen.models import Terms

_AGAIN_AND_AGAIN = Wording(
    r"кажд|кожн|ежегодно|неогранич|не огранич|annually|successive|consecutive"
    r"|year to year|each (?:year|anniv)"
)
_FOR_A_YEAR = Wording(r"(?:следующ|очередн|наступн|кажд|кожн)\w+ (?:кал\w+ )?год\b|year to year|annually")
_EITHER = Wording(r"сторон|бак[оі]|бок|part(?:y|ies)")
_WHAT = {
    "en": ("The term ends", "Last day for notice that stops the renewal"),
    "ru": ("Истекает срок договора", "Последний день для отказа от продления"),
    "be": ("Заканчваецца тэрмін дагавора", "Апошні дзень для адмовы ад падаўжэння"),
}


def from_terms(scan: Scan, terms: Terms) -> Iterator[Proposal]:
    expiry, renewal = _WHAT.get(terms.language or "en", _WHAT["en"])
    end = terms.evidence.get("end_date", ())
    if terms.end_date:
        duty = Duty(nature=Nature.EXPIRY, what=expiry).model_copy(update={"date": terms.end_date})
        yield Proposal(key=Nature.EXPIRY.value, duty=duty, evidence={"what": end})
    if not terms.auto_renewal:
        return
    said, noticed = terms.evidence.get("auto_renewal", ()), terms.evidence.get("renewal_notice_days", ())
    offset, unit = _notice(scan, terms.renewal_notice_days, noticed)
    months = _months_renewed(scan, said[0], noticed) if said else None
    places = [(span.start, span.end) for span in said] + [scan.sentence(span.start) for span in noticed]
    is_mutual = any(scan.search(_EITHER, *place) for place in places)
    duty = Duty(
        nature=Nature.RENEWAL,
        what=renewal,
        debtor=EACH_PARTY if is_mutual else None,
        rhythm=Rhythm.RECURRING if months else Rhythm.ONCE,
        base=Base.DATE if months else None,
        months=months,
        offset=offset,
        unit=unit,
    ).model_copy(update={"date": terms.end_date})
    yield Proposal(key=Nature.RENEWAL.value, duty=duty, evidence={"what": said, "when": noticed, "date": end})


def _notice(scan: Scan, days: int | None, spans: tuple[Span, ...]) -> tuple[int | None, Unit]:
    """Returns the notice period as a negative count and its unit, such as (-3, months).

    The document's own unit is used where it can be found, since a count of days is approximate.
    """
    for span in spans:
        for length in find_durations(scan, span.start, span.end):
            # Terms stored by the first release count a working day as one day.
            if length.days == days or (length.unit is Unit.WORKING_DAY and length.number == days):
                return -length.number, length.unit
    return (None if days is None or days > 999 else -days), Unit.DAY


def _months_renewed(scan: Scan, said: Span, noticed: tuple[Span, ...]) -> int | None:
    """The length of each renewal, if the contract renews more than once."""
    if not scan.search(_AGAIN_AND_AGAIN, said.start, scan.sentence(said.end + 1).end):
        return None
    if scan.search(_FOR_A_YEAR, said.start, said.end):
        return 12
    lengths = {
        length.months
        for length in find_durations(scan, said.start, said.end)
        if length.months is not None and all(length.end != span.end for span in noticed)
    }
    return lengths.pop() if len(lengths) == 1 and 0 < min(lengths) <= 120 else None
